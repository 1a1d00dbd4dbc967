# Rules are untrusted, so our copy of CLIPS allocates and evaluates through engine/rules/cage.cpp, and has no way to a
# file or to the end of the process.
find_library(CLIPS_LIBRARY NAMES libclips.a REQUIRED)
set(caged_clips ${PROJECT_BINARY_DIR}/libcaged-clips.a)
set(renamings --redefine-sym malloc=fulcrumClipsAllocate --redefine-sym free=fulcrumClipsFree)
foreach(symbol exit fopen remove rename)
    list(APPEND renamings --redefine-sym ${symbol}=fulcrumClipsRefuse_${symbol})
endforeach()
execute_process(COMMAND ${CMAKE_OBJCOPY} ${renamings} ${CLIPS_LIBRARY} ${caged_clips}.new COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE ${caged_clips}.new ${caged_clips} ONLY_IF_DIFFERENT)
add_library(clips INTERFACE)
target_link_libraries(clips INTERFACE ${caged_clips})
foreach(symbol EvaluateExpression FactJNCompVars1 FactJNCompVars2 FactPNCompVars1 FactPNConstant2 FactSlotLength
        MergePartialMatches)
    target_link_options(clips INTERFACE -Wl,--wrap=${symbol})
endforeach()
