#pragma once

#include "assignment/assignment.hpp"

#include <array>

namespace fulcrum::similar {

struct Work {
    std::string id;
    std::string name;
    std::string origin; ///< Empty for this class, else the name of an earlier download.
    std::string text;   ///< All of the student's scripts.
};

struct Pair {
    std::size_t a = 0; ///< Indices of works.
    std::size_t b = 0;
    double share = 0; ///< Of the smaller one's own code, that the other has too. Pairs are ranked by this.
    double shareOfA = 0;
    double shareOfB = 0;
    std::vector<std::array<int, 4>> passages{}; ///< First and last line in a, and in b.
};

struct Comparison {
    std::vector<Work> works{};
    std::vector<std::string> skipped{};
    std::vector<Pair> pairs{}; ///< Closest first.
    double typicalShare = 0;   ///< The median of each student's closest match.
};

/// Throws InputError.
void addDownload(Comparison& comparison, const std::filesystem::path& download,
                 const assignment::Assignment& assignment, bool isEarlier);
/// Finds the closest pairs that have one of this class in them.
void compare(Comparison& comparison, const assignment::Assignment& assignment, std::size_t mostPairs);

std::string toText(const Comparison& comparison);
std::string toPage(const Comparison& comparison, const std::string& title);

} // namespace fulcrum::similar
