// fulcrum-fuzz: libFuzzer on the target that FULCRUM_FUZZ_TARGET names. tests/fuzz/run starts it.

#include "../targets.hpp"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace fulcrum::fuzz;
    static const char* const name = std::getenv("FULCRUM_FUZZ_TARGET");
    static const Target target = targets.at(name ? name : "");
    accepts(target, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
