find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(box2d REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Boost REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(asmjit REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(cminpack REQUIRED IMPORTED_TARGET cminpack)

# A worker starts once per test, and every shared library that it loads adds to that.
find_library(ANGELSCRIPT_LIBRARY NAMES libangelscript.a REQUIRED)
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)
find_library(RECAST_LIBRARY NAMES libRecast.a Recast REQUIRED)
find_library(EDIT_LIBRARY NAMES edit REQUIRED)

add_library(angelscript INTERFACE)
target_link_libraries(angelscript INTERFACE ${ANGELSCRIPT_LIBRARY} Threads::Threads)
target_compile_definitions(angelscript INTERFACE AS_USE_NAMESPACE)
# See vm/decimals.cpp, vm/counters.cpp and heap/heap.cpp in engine/script. Wrapping works only on the static library.
foreach(symbol
        _ZN11AngelScript18asStringScanDoubleEPKcPm
        _ZNK11AngelScript9asCAtomic3getEv _ZN11AngelScript9asCAtomic3setEj
        _ZN11AngelScript9asCAtomic9atomicIncEv _ZN11AngelScript9asCAtomic9atomicDecEv
        _ZN11AngelScript19asCGarbageCollector19AddScriptObjectToGCEPvPNS_13asCObjectTypeE)
    target_link_options(angelscript INTERFACE -Wl,--wrap=${symbol},--undefined=__wrap_${symbol})
endforeach()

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

if(FULCRUM_WINDOW)
    find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
    find_file(FULCRUM_FONT Inter-Medium.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    find_file(FULCRUM_BOLD_FONT Inter-Bold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    find_file(FULCRUM_CODE_FONT DejaVuSansMono.ttf PATHS /usr/share/fonts/truetype/dejavu REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui stb)
endif()
