cmake_minimum_required(VERSION 3.22)
project(Fulcrum VERSION 0.1.0 LANGUAGES CXX)

option(FULCRUM_WINDOW "Build the window, which needs SFML" ON)
option(FULCRUM_TESTS "Build the tests and benchmarks" OFF)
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

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

fulcrum_layer(engine/core USES fmt::fmt PRIVATE Threads::Threads ICU::uc tomlplusplus::tomlplusplus ${CSV_LIBRARY})
fulcrum_layer(engine/mission USES fulcrum_core)
fulcrum_layer(engine/ai USES fulcrum_core PRIVATE Boost::headers ${CLIPPER_LIBRARY})
fulcrum_layer(engine/sim USES fulcrum_mission PRIVATE box2d::box2d)
fulcrum_layer(engine/script USES fulcrum_core angelscript)
fulcrum_layer(engine/api USES fulcrum_script fulcrum_sim fulcrum_ai)
fulcrum_layer(engine/net USES fulcrum_core)
fulcrum_layer(engine/server USES fulcrum_net fulcrum_sim)
fulcrum_layer(engine/client USES fulcrum_net)
fulcrum_layer(engine/replay USES fulcrum_client PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::sodium)
fulcrum_layer(engine/launch USES fulcrum_api fulcrum_client PRIVATE fulcrum_server nlohmann_json::nlohmann_json)
if(FULCRUM_WINDOW)
    fulcrum_layer(engine/view USES fulcrum_client PRIVATE sfml-graphics sfml-window sfml-system)
    target_compile_definitions(fulcrum_view PRIVATE
        FULCRUM_FONT="${FULCRUM_FONT}" FULCRUM_BOLD_FONT="${FULCRUM_BOLD_FONT}")
endif()

fulcrum_layer(autograder/protocol USES fulcrum_core)
fulcrum_layer(autograder/sandbox USES fulcrum_core PRIVATE ${SECCOMP_LIBRARY})
fulcrum_layer(autograder/harness USES fulcrum_protocol fulcrum_api PRIVATE fulcrum_replay fulcrum_server)
fulcrum_layer(autograder/assignment USES fulcrum_protocol PRIVATE fulcrum_api)
fulcrum_layer(autograder/intake USES fulcrum_assignment PRIVATE LibArchive::LibArchive)
fulcrum_layer(autograder/runner USES fulcrum_intake fulcrum_sandbox
    PRIVATE PkgConfig::sodium nlohmann_json::nlohmann_json)
fulcrum_layer(autograder/report USES fulcrum_runner PRIVATE fulcrum_replay nlohmann_json::nlohmann_json)
fulcrum_layer(autograder/verify USES fulcrum_assignment PRIVATE fulcrum_report)
fulcrum_layer(autograder/workspace USES fulcrum_assignment fulcrum_launch PRIVATE fulcrum_intake)

add_executable(fulcrum-worker autograder/worker/main.cpp)
target_link_libraries(fulcrum-worker PRIVATE fulcrum_harness fulcrum_sandbox)
target_link_options(fulcrum-worker PRIVATE -Wl,--as-needed)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(fulcrum ${cli_sources})
target_link_libraries(fulcrum PRIVATE fulcrum_workspace fulcrum_verify fulcrum_report fulcrum_harness fulcrum_replay
    CLI11::CLI11)
add_dependencies(fulcrum fulcrum-worker)
if(FULCRUM_WINDOW)
    target_link_libraries(fulcrum PRIVATE fulcrum_view)
    target_compile_definitions(fulcrum PRIVATE FULCRUM_WINDOW)
endif()

foreach(target fulcrum fulcrum_report)
    target_compile_definitions(${target} PRIVATE FULCRUM_VERSION="${PROJECT_VERSION}")
endforeach()
file(RELATIVE_PATH course_from_program ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(fulcrum_core PRIVATE FULCRUM_COURSE_FROM_PROGRAM="${course_from_program}")

if(FULCRUM_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
