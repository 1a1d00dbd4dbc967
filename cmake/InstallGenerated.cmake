# Runs at install time, and installs what the built program has to write. Install.cmake sets component, fulcrum and source.

# Not in the build folder, where root's files would be left in a user's way.
execute_process(COMMAND mktemp -d OUTPUT_VARIABLE stage OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(share "${CMAKE_INSTALL_PREFIX}/share")

function(install_described form folder name)
    execute_process(COMMAND "${fulcrum}" describe ${form} OUTPUT_FILE "${stage}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    if(form STREQUAL man)
        execute_process(COMMAND gzip -9n "${stage}/${name}" COMMAND_ERROR_IS_FATAL ANY)
        string(APPEND name .gz)
    endif()
    file(INSTALL "${stage}/${name}" DESTINATION "${share}/${folder}")
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

# The program alone decides what a student may have. All the rest of assignments/ is the instructor's.
execute_process(COMMAND "${fulcrum}" package --for students --out "${stage}/course" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
if(component STREQUAL student)
    file(INSTALL "${stage}/course/assignments" DESTINATION "${share}/fulcrum")
    file(CREATE_LINK ../libexec/fulcrum/fulcrum "${stage}/link" SYMBOLIC)
    file(INSTALL "${stage}/link" DESTINATION "${CMAKE_INSTALL_PREFIX}/bin" TYPE FILE RENAME fulcrum)
    install_described(man man/man1 fulcrum.1)
    install_described(bash bash-completion/completions fulcrum)
    install_described(zsh zsh/vendor-completions _fulcrum)
else()
    file(GLOB_RECURSE paths RELATIVE "${source}" "${source}/assignments/*")
    # Neither the course secret nor a report that a check has left.
    list(FILTER paths EXCLUDE REGEX "/\\.|/report\\.html$")
    foreach(path IN LISTS paths)
        if(NOT EXISTS "${stage}/course/${path}")
            cmake_path(GET path PARENT_PATH folder)
            file(INSTALL "${source}/${path}" DESTINATION "${share}/fulcrum/${folder}")
        endif()
    endforeach()
endif()
file(REMOVE_RECURSE "${stage}")
