#pragma once

#include <cstdint>
#include <string_view>

namespace fulcrum {

/// SplitMix64. The standard library's distributions differ between vendors, and grades must not.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint64_t next();
    /// In [0, 1).
    double uniform();
    /// In 0..bound-1, without bias. `bound` is at least 1.
    std::uint64_t below(std::uint64_t bound);
    /// Mean 0, standard deviation 1.
    double normal();

    /// How many numbers have been drawn.
    std::uint64_t draws() const { return m_draws; }

private:
    std::uint64_t m_state;
    std::uint64_t m_draws = 0;
};

/// The seed of an independent stream for `purpose`. Not a cryptographic hash.
std::uint64_t deriveSeed(std::uint64_t seed, std::string_view purpose);

} // namespace fulcrum
