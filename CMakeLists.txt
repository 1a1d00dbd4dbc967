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

fulcrum_layer(engine/core USES fmt::fmt PRIVATE ICU::uc)
fulcrum_layer(engine/mission USES fulcrum_core)
fulcrum_layer(engine/ai USES fulcrum_core)
fulcrum_layer(engine/sim USES fulcrum_mission PRIVATE box2d::box2d)

file(RELATIVE_PATH course_from_program ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
set_source_files_properties(engine/core/disk.cpp PROPERTIES
    COMPILE_DEFINITIONS FULCRUM_COURSE_FROM_PROGRAM="${course_from_program}")
