#pragma once

#include "ai/learning/genome.hpp"
#include "core/random.hpp"

namespace fulcrum::ai {

// Each operator chooses evenly among what it can do, and among the three bonds. One that can do nothing, or would make
// too large a genome, returns its first parent.

/// Bonds a chromosome of the pool to a free output.
Genome addition(const Genome& parent, Random& random);
/// Breaks a bond, and drops all below it.
Genome deletion(const Genome& parent, Random& random);
/// Bonds a copy of one of its own chromosomes to a free output.
Genome duplication(const Genome& parent, Random& random);
/// Bonds one of the donor's chromosomes to a free output.
Genome insertion(const Genome& parent, const Genome& donor, Random& random);
/// Swaps what hangs from a bond of each, and keeps one of the two.
Genome translocation(const Genome& first, const Genome& second, Random& random);

enum class Selection : int { Proportionate, Universal, Tournament, Truncation };

/// Shares of the sum; equal ones if that is 0. Throws InputError for none, or one that is negative or not finite.
std::vector<double> normalized(std::vector<double> fitness);
/// The places of `count` parents. A tournament has `entrants`, and truncation keeps the best `keptShare`.
std::vector<int> select(Selection method, const std::vector<double>& fitness, int count, int entrants, double keptShare,
                        Random& random);

} // namespace fulcrum::ai
