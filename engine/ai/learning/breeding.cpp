#include "ai/learning/breeding.hpp"

#include "ai/limits.hpp"
#include "core/diagnostic.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fulcrum::ai {
namespace {

int anyBelow(std::size_t count, Random& random) {
    return static_cast<int>(random.below(count));
}

Genome withChromosome(const Genome& parent, const Genome& added, Random& random) {
    std::vector<std::pair<int, int>> free;
    for (int part = 0; part < parent.size(); ++part) {
        for (int output = 0; output < parent.outputsOf(part); ++output) {
            if (parent.childAt(part, output) < 0) free.emplace_back(part, output);
        }
    }
    if (free.empty() || parent.size() == Genome::mostParts) return parent;
    const auto [part, output] = free[anyBelow(free.size(), random)];
    return parent.bonded(part, output, added, static_cast<Genome::Bond>(anyBelow(3, random)));
}

} // namespace

Genome addition(const Genome& parent, Random& random) {
    return withChromosome(parent, {parent.pool(), anyBelow(parent.pool()->chromosomes().size(), random)}, random);
}

Genome deletion(const Genome& parent, Random& random) {
    return parent.size() == 1 ? parent : parent.without(1 + anyBelow(parent.size() - 1, random));
}

Genome duplication(const Genome& parent, Random& random) {
    return insertion(parent, parent, random);
}

Genome insertion(const Genome& parent, const Genome& donor, Random& random) {
    return withChromosome(parent, {donor.pool(), donor.part(anyBelow(donor.size(), random)).chromosome}, random);
}

Genome translocation(const Genome& first, const Genome& second, Random& random) {
    if (first.size() == 1 || second.size() == 1) return first;
    const bool keepsFirst = anyBelow(2, random) == 0;
    const Genome& kept = keepsFirst ? first : second;
    const Genome& other = keepsFirst ? second : first;
    const int cut = 1 + anyBelow(kept.size() - 1, random);
    const Genome rest = kept.without(cut);
    const Genome graft = other.branch(1 + anyBelow(other.size() - 1, random));
    if (rest.size() + graft.size() > Genome::mostParts) return first;
    return rest.bonded(kept.part(cut).parent, kept.part(cut).output, graft, kept.part(cut).bond);
}

std::vector<double> normalized(std::vector<double> fitness) {
    if (fitness.empty()) throw InputError("there is no fitness: the population is empty");
    double sum = 0;
    for (const double each : fitness) sum += requireWithin(each, 0, 1e100, "a fitness");
    for (double& each : fitness) each = sum > 0 ? each / sum : 1 / static_cast<double>(fitness.size());
    return fitness;
}

std::vector<int> select(Selection method, const std::vector<double>& fitness, int count, int entrants, double keptShare,
                        Random& random) {
    const std::vector<double> shares = normalized(fitness);
    std::vector<double> wheel(shares.size());
    std::partial_sum(shares.begin(), shares.end(), wheel.begin());
    const auto at = [&](double turn) {
        const double place = std::min(turn * wheel.back(), std::nextafter(wheel.back(), 0));
        return static_cast<int>(std::ranges::upper_bound(wheel, place) - wheel.begin());
    };
    std::vector<int> ranking(fitness.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, [&](int a, int b) { return fitness[a] > fitness[b]; });
    const auto kept = static_cast<int>(std::max(
        1.0, std::ceil(requireWithin(keptShare, 0, 1, "the share that is kept") * std::ssize(fitness) - 1e-9)));
    requireWithin(entrants, 1, 1024, "the number of entrants");
    requireWithin(count, 0, 1e6, "the number of parents");

    const double firstPointer = random.uniform();
    std::vector<int> chosen;
    for (int turn = 0; turn < count; ++turn) {
        switch (method) {
        case Selection::Proportionate: chosen.push_back(at(random.uniform())); break;
        case Selection::Universal: chosen.push_back(at((firstPointer + turn) / count)); break;
        case Selection::Truncation: chosen.push_back(ranking[turn % kept]); break;
        case Selection::Tournament:
            chosen.push_back(anyBelow(fitness.size(), random));
            for (int entrant = 1; entrant < entrants; ++entrant) {
                const int rival = anyBelow(fitness.size(), random);
                if (fitness[rival] > fitness[chosen.back()]) chosen.back() = rival;
            }
            break;
        default: throw InputError("there is no such method of selection");
        }
    }
    return chosen;
}

} // namespace fulcrum::ai
