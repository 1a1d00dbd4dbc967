# fulcrum_layer(FOLDER [USES layers and libraries in its headers] [PRIVATE those only in its sources])
#
# Makes the static library fulcrum_<name> from one folder. Its include path holds nothing but a link
# to that folder, so including a layer that is not listed here fails to compile.
function(fulcrum_layer folder)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)

    set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${include_root})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_root}/${name} SYMBOLIC)

    add_library(fulcrum_${name} STATIC ${sources})
    target_include_directories(fulcrum_${name} PUBLIC ${include_root})
    target_link_libraries(fulcrum_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    if(FULCRUM_SANITIZE)
        # Each folder as one file, which is far quicker. Other builds keep them apart, so that the worker stays lean.
        set_target_properties(fulcrum_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        foreach(source ${sources})
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endif()
    if(name IN_LIST fuzzed_layers)
        target_compile_options(fulcrum_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()
