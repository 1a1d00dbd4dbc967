find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

option(FULCRUM_UNITY_TESTS "Compile each folder of tests as one file, which is quicker from cold" ON)

set(patience 600) # Seconds.
if(FULCRUM_SANITIZE)
    set(patience 3600)
    # A sanitizer needs /proc, which the platforms' bare roots lack.
    set(classroom_apart Platforms.Gradescope*:Platforms.Autolab*:Platforms.PrairieLearnGets*:Platforms.Classroom50*)
    # AngelScript drops some objects when it catches an error or is stopped, so these are not checked for leaks.
    set(jit_leaky *GeneratedScripts*)
    set(script_leaky Memory.WhateverGrows*)
endif()

# GoogleTest's headers take longer to compile than most of the tests that include them.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC fulcrum_core GTest::gmock GTest::gmock_main rapidcheck)
target_compile_options(test_support PUBLIC -O0)

# fulcrum_tests(FOLDER libraries...) makes the program <folder>_tests from one folder.
function(fulcrum_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${FULCRUM_UNITY_TESTS} UNITY_BUILD_BATCH_SIZE 0)
    set(discovery DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${patience} ENVIRONMENT RC_PARAMS=seed=1 ${${folder}_properties})
    gtest_discover_tests(${folder}_tests TEST_FILTER -${${folder}_apart}:${${folder}_leaky} ${discovery})
    if(${folder}_leaky)
        gtest_discover_tests(${folder}_tests TEST_FILTER ${${folder}_leaky} ${discovery}
            ENVIRONMENT_MODIFICATION ASAN_OPTIONS=set:detect_leaks=0)
    endif()
endfunction()

add_library(test_scripting STATIC scripting/script_run.cpp)
target_link_libraries(test_scripting PUBLIC test_support fulcrum_api)

foreach(layer core mission ai sim net client editor)
    fulcrum_tests(${layer} fulcrum_${layer})
endforeach()
fulcrum_tests(script test_scripting)
fulcrum_tests(rules fulcrum_textworld)
fulcrum_tests(jit test_scripting)
fulcrum_tests(api test_scripting)
fulcrum_tests(replay fulcrum_replay ZLIB::ZLIB)
fulcrum_tests(launch fulcrum_launch)
fulcrum_tests(online fulcrum_online)
fulcrum_tests(autograder fulcrum_verify fulcrum_report fulcrum_workspace nlohmann_json::nlohmann_json LibArchive::LibArchive)
add_dependencies(autograder_tests fulcrum-worker)
fulcrum_tests(cli nlohmann_json::nlohmann_json fulcrum_launch fulcrum_harness)
add_dependencies(cli_tests fulcrum)
fulcrum_tests(classroom fulcrum_classroom fulcrum_package fulcrum_similar fulcrum_tournament fulcrum_script
    nlohmann_json::nlohmann_json)
target_sources(classroom_tests PRIVATE autograder/sample.cpp cli/program.cpp)
set_source_files_properties(autograder/sample.cpp cli/program.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(classroom_tests fulcrum)

# It takes longer than all the others together, so it is no part of ./test; .ci/run runs it.
add_executable(course_tests course/both_ways_test.cpp cli/program.cpp)
target_link_libraries(course_tests PRIVATE test_support fulcrum_verify fulcrum_report)
add_dependencies(course_tests fulcrum)

fulcrum_tests(server fulcrum_server fulcrum_client)

fulcrum_tests(fuzz fulcrum_lms fulcrum_replay fulcrum_rules fulcrum_server ZLIB::ZLIB)
if(FULCRUM_SANITIZE)
    add_executable(fulcrum-fuzz fuzz/program/main.cpp fuzz/files.cpp fuzz/messages.cpp fuzz/submission.cpp)
    target_link_libraries(fulcrum-fuzz PRIVATE $<TARGET_PROPERTY:fuzz_tests,LINK_LIBRARIES> -fsanitize=fuzzer)
endif()

# node_tests(FOLDER SUITE) runs each file of one folder as the test SUITE.<file>.
function(node_tests folder suite)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.test.mjs)
    foreach(file ${files})
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${suite}.${name} COMMAND node --test ${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${suite}.${name} PROPERTIES TIMEOUT ${patience} ENVIRONMENT FULCRUM=$<TARGET_FILE:fulcrum>)
    endforeach()
endfunction()

node_tests(web Pages)
node_tests(release Release)
node_tests(abuse Abuse)
node_tests(workbench Workbench)
set_tests_properties(Workbench.window PROPERTIES RESOURCE_LOCK display)
if(NOT FULCRUM_WINDOW)
    set_tests_properties(Workbench.window PROPERTIES DISABLED TRUE)
endif()
if(FULCRUM_WINDOW)
    set(view_properties RESOURCE_LOCK display) # They share one mouse and one keyboard.
    fulcrum_tests(view fulcrum_view fulcrum_launch sfml-graphics)
endif()
