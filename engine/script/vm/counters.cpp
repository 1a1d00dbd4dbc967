// AngelScript counts references with locked instructions, and Debian's build asserts that no count reaches a million.
// One thread at a time uses an engine, and a town may have a million residents, so the linker sends its calls here
// instead; see AngelScript.cmake.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

unsigned __wrap__ZNK11AngelScript9asCAtomic3getEv(const unsigned* count) {
    return *count;
}

void __wrap__ZN11AngelScript9asCAtomic3setEj(unsigned* count, unsigned value) {
    *count = value;
}

unsigned __wrap__ZN11AngelScript9asCAtomic9atomicIncEv(unsigned* count) {
    return ++*count;
}

unsigned __wrap__ZN11AngelScript9asCAtomic9atomicDecEv(unsigned* count) {
    return --*count;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
