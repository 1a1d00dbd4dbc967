#include "api/topics.hpp"
#include "core/vec2.hpp"
#include "script/host.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

Random& stream() {
    return script::Host::current().random();
}

int below(int bound) {
    if (bound < 1) throw InputError(fmt::format("there is no whole number from 0 to below {}", bound));
    return static_cast<int>(stream().below(bound));
}

int between(int low, int high) {
    if (high < low) throw InputError(fmt::format("there is no whole number from {} to {}", low, high));
    return static_cast<int>(low + stream().below(std::int64_t{high} - low + 1));
}

} // namespace

void bindRandom(script::Catalog& catalog) {
    catalog.begin("random", "random");
    catalog.function("int below(int bound)", "From 0 to bound - 1.", below);
    catalog.function("int between(int low, int high)", "From low to high, both included.", between);
    catalog.function("double uniform(double low = 0, double high = 1)", "From low up to high.",
                     [](double low, double high) { return low + (high - low) * stream().uniform(); });
    catalog.function("double normal(double mean = 0, double deviation = 1)", "From the bell curve.",
                     [](double mean, double deviation) { return mean + deviation * stream().normal(); });
    catalog.function("bool chance(double probability)", "True that often, from 0 to 1.",
                     [](double probability) { return stream().uniform() < probability; });
    catalog.function("Vec2 direction()", "A vector of length 1.",
                     [] { return Vec2::fromAngle(2 * pi * stream().uniform()); });
    catalog.function("void restart(int64 seed)",
                     "Starts this script's numbers again. The run's seed starts them at first.",
                     [](std::int64_t seed) { stream() = Random(seed); });
}

} // namespace fulcrum::api
