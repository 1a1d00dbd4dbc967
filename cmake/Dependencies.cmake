find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(box2d REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# A worker starts once per test, and every shared library that it loads adds to that.
find_library(ANGELSCRIPT_LIBRARY NAMES libangelscript.a angelscript REQUIRED)
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)

add_library(angelscript INTERFACE)
target_link_libraries(angelscript INTERFACE ${ANGELSCRIPT_LIBRARY} Threads::Threads)
target_compile_definitions(angelscript INTERFACE AS_USE_NAMESPACE)

if(FULCRUM_WINDOW)
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
    find_file(FULCRUM_FONT Inter-Medium.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    find_file(FULCRUM_BOLD_FONT Inter-Bold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
endif()
