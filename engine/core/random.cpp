#include "core/random.hpp"

#include "core/vec2.hpp"

namespace fulcrum {

std::uint64_t Random::next() {
    ++m_draws;
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = m_state;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

double Random::uniform() {
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

std::uint64_t Random::below(std::uint64_t bound) {
    const std::uint64_t firstFair = -bound % bound;
    std::uint64_t bits = next();
    while (bits < firstFair) bits = next();
    return bits % bound;
}

double Random::normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * pi * uniform());
}

std::uint64_t deriveSeed(std::uint64_t seed, std::string_view purpose) {
    seed = Random(seed).next(); // Or else seed 1 for "2" would be seed 2 for "1".
    for (const char letter : purpose) seed = Random(seed ^ static_cast<unsigned char>(letter)).next();
    return seed;
}

} // namespace fulcrum
