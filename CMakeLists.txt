cmake_minimum_required(VERSION 3.22)
project(Fulcrum VERSION 1.0.0 DESCRIPTION "A game-AI course in one program" LANGUAGES CXX)

option(FULCRUM_WINDOW "Build the window, which needs SFML" ON)
option(FULCRUM_TESTS "Build the tests and benchmarks" OFF)
option(FULCRUM_SANITIZE "Build with AddressSanitizer and UBSan, and build the fuzzers" OFF)
option(FULCRUM_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Every program sits beside the worker, which it finds relative to itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds differently, and a grade must not depend on the processor.
add_compile_options(-Wall -Wextra -ffp-contract=off $<$<BOOL:${FULCRUM_WERROR}>:-Werror>)

if(FULCRUM_SANITIZE)
    include(cmake/Sanitizers.cmake)
endif()
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

fulcrum_layer(engine/core USES fmt::fmt PRIVATE Threads::Threads ICU::uc tomlplusplus::tomlplusplus ${CSV_LIBRARY})
fulcrum_layer(engine/mission USES fulcrum_core
              PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::sodium ${ZSTD_LIBRARY})
fulcrum_layer(engine/ai USES fulcrum_core PRIVATE Boost::headers ${CLIPPER_LIBRARY} ${RECAST_LIBRARY} PkgConfig::cminpack)
fulcrum_layer(engine/rules USES fulcrum_core PRIVATE clips)
fulcrum_layer(engine/textworld USES fulcrum_rules)
fulcrum_layer(engine/sim USES fulcrum_mission PRIVATE box2d::box2d)
fulcrum_layer(engine/script USES fulcrum_core angelscript PRIVATE asmjit::asmjit)
fulcrum_layer(engine/api USES fulcrum_script fulcrum_sim fulcrum_ai PRIVATE fulcrum_rules)
fulcrum_layer(engine/net USES fulcrum_core)
fulcrum_layer(engine/transport USES fulcrum_net PRIVATE PkgConfig::enet PkgConfig::sodium)
fulcrum_layer(engine/database USES fulcrum_core PRIVATE SQLite::SQLite3)
fulcrum_layer(engine/server USES fulcrum_net fulcrum_sim)
fulcrum_layer(engine/client USES fulcrum_net fulcrum_mission)
fulcrum_layer(engine/ui USES fulcrum_client)
fulcrum_layer(engine/frontend USES fulcrum_ui fulcrum_api)
fulcrum_layer(engine/replay USES fulcrum_client PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::sodium)
fulcrum_layer(engine/launch USES fulcrum_frontend fulcrum_server PRIVATE nlohmann_json::nlohmann_json)
fulcrum_layer(engine/online USES fulcrum_launch fulcrum_transport fulcrum_database PRIVATE PkgConfig::sodium)
fulcrum_layer(engine/editor USES fulcrum_mission PRIVATE fulcrum_sim fulcrum_ui)
fulcrum_layer(engine/debug USES fulcrum_script PRIVATE nlohmann_json::nlohmann_json)
if(FULCRUM_WINDOW)
    fulcrum_layer(engine/view USES fulcrum_ui fulcrum_editor
        PRIVATE sfml-audio sfml-graphics sfml-window sfml-system PkgConfig::imgui)
    target_compile_definitions(fulcrum_view PRIVATE
        FULCRUM_FONT="${FULCRUM_FONT}" FULCRUM_BOLD_FONT="${FULCRUM_BOLD_FONT}" FULCRUM_CODE_FONT="${FULCRUM_CODE_FONT}")
endif()

fulcrum_layer(autograder/protocol USES fulcrum_core)
fulcrum_layer(autograder/sandbox USES fulcrum_core PRIVATE ${SECCOMP_LIBRARY})
fulcrum_layer(autograder/harness USES fulcrum_protocol fulcrum_api PRIVATE fulcrum_replay fulcrum_server)
fulcrum_layer(autograder/assignment USES fulcrum_protocol PRIVATE fulcrum_api)
fulcrum_layer(autograder/intake USES fulcrum_assignment PRIVATE LibArchive::LibArchive)
fulcrum_layer(autograder/runner USES fulcrum_intake fulcrum_sandbox
    PRIVATE PkgConfig::sodium nlohmann_json::nlohmann_json)
fulcrum_layer(autograder/report USES fulcrum_runner nlohmann_json::nlohmann_json PRIVATE fulcrum_replay pugixml::pugixml)
fulcrum_layer(autograder/workspace USES fulcrum_assignment fulcrum_launch
    PRIVATE fulcrum_intake nlohmann_json::nlohmann_json)
fulcrum_layer(autograder/verify USES fulcrum_assignment PRIVATE fulcrum_report fulcrum_workspace)
fulcrum_layer(autograder/lms USES fulcrum_intake PRIVATE ${CSV_LIBRARY})
fulcrum_layer(autograder/store USES fulcrum_runner fulcrum_database PRIVATE fulcrum_script ZLIB::ZLIB PkgConfig::sodium)
fulcrum_layer(autograder/classroom USES fulcrum_lms fulcrum_store PRIVATE fulcrum_report fulcrum_replay)
fulcrum_layer(autograder/similar USES fulcrum_assignment PRIVATE fulcrum_lms fulcrum_api fulcrum_report fulcrum_replay)
fulcrum_layer(autograder/tournament USES fulcrum_intake PRIVATE fulcrum_lms fulcrum_report fulcrum_replay)
fulcrum_layer(autograder/package USES fulcrum_assignment PRIVATE fulcrum_store fulcrum_workspace LibArchive::LibArchive)

add_executable(fulcrum-worker autograder/worker/main.cpp)
target_link_libraries(fulcrum-worker PRIVATE fulcrum_harness fulcrum_sandbox)
target_link_options(fulcrum-worker PRIVATE -Wl,--as-needed)

set(grading_sources command.cpp grade.cpp program.cpp)
list(TRANSFORM grading_sources PREPEND ${PROJECT_SOURCE_DIR}/cli/)
add_library(cli_grading OBJECT ${grading_sources})
target_link_libraries(cli_grading PUBLIC fulcrum_report fulcrum_launch CLI11::CLI11)

add_executable(fulcrum-grader cli/grader/main.cpp)
target_link_libraries(fulcrum-grader PRIVATE cli_grading)
target_link_options(fulcrum-grader PRIVATE -Wl,--as-needed)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/usage/*.cpp)
list(REMOVE_ITEM cli_sources ${grading_sources})
add_executable(fulcrum ${cli_sources})
target_link_libraries(fulcrum PRIVATE cli_grading fulcrum_workspace fulcrum_verify fulcrum_harness fulcrum_replay
    fulcrum_classroom fulcrum_similar fulcrum_tournament fulcrum_package fulcrum_online fulcrum_debug fulcrum_editor
    fulcrum_textworld ${EDIT_LIBRARY})
set_target_properties(fulcrum PROPERTIES UNITY_BUILD ${FULCRUM_SANITIZE} UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(fulcrum fulcrum-worker fulcrum-grader)
if(FULCRUM_WINDOW)
    target_link_libraries(fulcrum PRIVATE fulcrum_view)
    target_compile_definitions(fulcrum PRIVATE FULCRUM_WINDOW)
endif()

foreach(target fulcrum cli_grading fulcrum_launch fulcrum_report fulcrum_store fulcrum_classroom fulcrum_similar fulcrum_tournament)
    target_compile_definitions(${target} PRIVATE FULCRUM_VERSION="${PROJECT_VERSION}")
endforeach()
file(RELATIVE_PATH course_from_program ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(fulcrum_core PRIVATE FULCRUM_COURSE_FROM_PROGRAM="${course_from_program}")

include(cmake/Install.cmake)

if(FULCRUM_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
