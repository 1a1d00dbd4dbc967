# What `cmake --install` copies, in the components `student` and `instructor`, and the .deb of each.
# The folders are fixed, because the programs find the course relative to themselves; see isInstalled.
set(programs libexec/fulcrum)
set(course share/fulcrum)

install(TARGETS fulcrum fulcrum-worker DESTINATION ${programs} COMPONENT student)
install(DIRECTORY docs lecture_demos scripts web DESTINATION ${course} COMPONENT student
        REGEX "/docs/reference$" EXCLUDE)
install(DIRECTORY templates/demo templates/editor templates/game DESTINATION ${course}/templates COMPONENT student)
install(FILES LICENSE README.md DESTINATION ${course} COMPONENT student)
install(FILES LICENSE DESTINATION share/doc/fulcrum RENAME copyright COMPONENT student)

install(TARGETS fulcrum-grader DESTINATION ${programs} COMPONENT instructor)
install(DIRECTORY platforms DESTINATION ${course} USE_SOURCE_PERMISSIONS COMPONENT instructor PATTERN __pycache__ EXCLUDE)
# The course for students comes without it.
install(DIRECTORY templates/assignment DESTINATION ${course}/templates OPTIONAL COMPONENT instructor)
install(FILES LICENSE DESTINATION share/doc/fulcrum-instructor RENAME copyright COMPONENT instructor)

foreach(component student instructor)
    install(CODE "
        set(component ${component})
        set(fulcrum \"$<TARGET_FILE:fulcrum>\")
        set(source \"${PROJECT_SOURCE_DIR}\")
        include(\"${PROJECT_SOURCE_DIR}/cmake/InstallGenerated.cmake\")" COMPONENT ${component})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Fulcrum authors")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_STUDENT_PACKAGE_NAME fulcrum)
set(CPACK_DEBIAN_STUDENT_DESCRIPTION "The engine, the demos, the manual, and each assignment's handout, starter
and public tests.")
if(FULCRUM_WINDOW)
    set(CPACK_DEBIAN_STUDENT_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core")
endif()

set(CPACK_DEBIAN_INSTRUCTOR_PACKAGE_NAME fulcrum-instructor)
set(CPACK_DEBIAN_INSTRUCTOR_DESCRIPTION "Solutions, hidden tests, and the grader for grading platforms.
Keep this package from students.")
set(CPACK_DEBIAN_INSTRUCTOR_PACKAGE_DEPENDS "fulcrum (= ${PROJECT_VERSION})")
include(CPack)
