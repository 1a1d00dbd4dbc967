# Debian's AngelScript, with a few of its functions replaced by ours.

# See vm/compiler_mends.cpp in engine/script. The callers of these are in their own object file, where --wrap does not
# reach. So in a copy of that file each is made weak, and is given a second name by which ours can call it.
set(mending ${PROJECT_BINARY_DIR}/mending)
set(in_mending WORKING_DIRECTORY ${mending} COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${mending})
file(COPY_FILE ${ANGELSCRIPT_LIBRARY} ${mending}/draft.a)
execute_process(COMMAND ${CMAKE_AR} x draft.a as_compiler.o ${in_mending})
execute_process(COMMAND ${CMAKE_NM} as_compiler.o OUTPUT_VARIABLE symbols ${in_mending})
add_library(angelscript INTERFACE)
foreach(name CompileCondition PrepareArgument PrepareFunctionCall PrepareTemporaryVariable)
    if(NOT symbols MATCHES "([0-9a-f]+) T (_ZN11AngelScript11asCCompiler[0-9]+${name}E[^\n]*)")
        message(FATAL_ERROR "${ANGELSCRIPT_LIBRARY} is not AngelScript 2.35.1 as Debian 12 builds it")
    endif()
    execute_process(COMMAND ${CMAKE_OBJCOPY} --weaken-symbol=${CMAKE_MATCH_2}
        --add-symbol stock${name}=.text:0x${CMAKE_MATCH_1},global,function as_compiler.o ${in_mending})
    target_link_options(angelscript INTERFACE -Wl,--undefined=${CMAKE_MATCH_2})
endforeach()
execute_process(COMMAND ${CMAKE_AR} rD draft.a as_compiler.o ${in_mending})
file(COPY_FILE ${mending}/draft.a ${mending}/libangelscript.a ONLY_IF_DIFFERENT)

target_link_libraries(angelscript INTERFACE ${mending}/libangelscript.a Threads::Threads)
target_compile_definitions(angelscript INTERFACE AS_USE_NAMESPACE)
# See vm/decimals.cpp, vm/counters.cpp and heap/heap.cpp in engine/script. Wrapping works only on the static library.
foreach(symbol
        _ZN11AngelScript18asStringScanDoubleEPKcPm
        _ZNK11AngelScript9asCAtomic3getEv _ZN11AngelScript9asCAtomic3setEj
        _ZN11AngelScript9asCAtomic9atomicIncEv _ZN11AngelScript9asCAtomic9atomicDecEv
        _ZN11AngelScript19asCGarbageCollector19AddScriptObjectToGCEPvPNS_13asCObjectTypeE)
    target_link_options(angelscript INTERFACE -Wl,--wrap=${symbol},--undefined=__wrap_${symbol})
endforeach()
