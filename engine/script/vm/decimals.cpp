// AngelScript reads a decimal literal digit by digit, and rounds at each, so that its 0.3 is more than 3.0 / 10. A
// share of three in ten would then miss a threshold of 0.3. The linker sends its calls here instead; see
// AngelScript.cmake.

#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" double __wrap__ZN11AngelScript18asStringScanDoubleEPKcPm(const char* text, std::size_t* length) {
    char* end = nullptr;
    const double number = std::strtod(text, &end); // Nothing here sets LC_NUMERIC.
    if (length) *length = end - text;
    return number;
}
