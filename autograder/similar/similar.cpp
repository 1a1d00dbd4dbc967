#include "similar/similar.hpp"

#include "assignment/solution.hpp"
#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "intake/entries.hpp"
#include "lms/download.hpp"
#include "similar/fingerprints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace fulcrum::similar {
namespace {

using Prints = std::vector<Fingerprint>;
using Hashes = std::unordered_set<std::uint64_t>;

/// A few lines prove little even when they match in full, so a share is taken of at least this many fingerprints.
constexpr std::size_t leastEvidence = 100;

bool isCompared(std::string_view file) {
    return file.ends_with(".as") || file.ends_with(".clp");
}

/// All of a student's code, for when it is not clear which would be graded. Empty if it cannot be read.
std::string everyScriptOf(const lms::Student& student, const assignment::Assignment& assignment) {
    std::string text;
    try {
        const intake::Contents contents = intake::unpack(student.parcel, assignment, true);
        for (const intake::Entry& entry : contents.entries) {
            if (entry.problem.empty() && !lowercase(entry.path).ends_with(".mis"))
                text += fmt::format("// ---- {}\n{}\n", entry.path, decodeText(entry.bytes));
        }
    } catch (const InputError&) {
        return {}; // The submission's own problem says why.
    }
    return text;
}

/// The starter, the provided files and the handout's examples.
Hashes givenCode(const assignment::Assignment& assignment, bool hasRules) {
    TextFiles files = assignment.library;
    files.merge(assignment::starterIfAny(assignment));
    if (std::filesystem::exists(assignment.folder / "README.md")) {
        const std::string handout = readText(assignment.folder / "README.md");
        const std::vector<std::string_view> parts = split(handout, "```");
        for (std::size_t index = 1; index < parts.size(); index += 2)
            files[fmt::format("example {}.as", index)] = parts[index];
    }
    Hashes given;
    for (const auto& [name, text] : files) {
        if (!isCompared(name)) continue;
        for (const Fingerprint& print : fingerprintsOf(text, hasRules)) given.insert(print.hash);
    }
    return given;
}

/// Each is as long as the two go on matching.
std::vector<std::array<int, 4>> passagesOf(const Prints& a, const Prints& b, const Hashes& telling) {
    constexpr std::size_t mostPlacesTried = 20;
    constexpr std::size_t leastShown = 6; // Shorter ones are idioms, and would bury the rest.
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> placesInB;
    for (std::size_t at = 0; at < b.size(); ++at) {
        if (placesInB[b[at].hash].size() < mostPlacesTried) placesInB[b[at].hash].push_back(at);
    }
    std::vector<std::array<int, 4>> passages;
    for (std::size_t at = 0; at < a.size();) {
        std::size_t longest = 0;
        std::size_t start = 0;
        for (const std::size_t place : placesInB[a[at].hash]) {
            std::size_t length = 0;
            while (at + length < a.size() && place + length < b.size() &&
                   a[at + length].hash == b[place + length].hash && telling.contains(a[at + length].hash))
                ++length;
            if (length > longest) std::tie(longest, start) = std::pair(length, place);
        }
        if (longest >= leastShown)
            passages.push_back(
                {a[at].firstLine, a[at + longest - 1].lastLine, b[start].firstLine, b[start + longest - 1].lastLine});
        at += std::max<std::size_t>(1, longest);
    }
    return passages;
}

/// Who has which code, leaving out what was given and what is common in the class.
struct Index {
    Index(const std::vector<Work>& works, const Hashes& given, bool hasRules) : hashes(works.size()) {
        inParallel(works.size(), 0, [&](std::size_t work) {
            Hashes own;
            for (const Fingerprint& print : fingerprintsOf(works[work].text, hasRules)) {
                if (!given.contains(print.hash)) own.insert(print.hash);
            }
            hashes[work].assign(own.begin(), own.end());
        });
        for (std::uint32_t work = 0; work < works.size(); ++work) {
            for (const std::uint64_t hash : hashes[work]) owners[hash].push_back(work);
        }
        const std::size_t mostOwners = std::clamp<std::size_t>(works.size() / 4, 20, 200);
        std::erase_if(owners, [&](const auto& each) { return each.second.size() > mostOwners; });
    }

    /// The pairs of one work with every other that shares anything.
    std::vector<Pair> pairsOf(std::size_t a) const {
        std::vector<double> shared(hashes.size());
        for (const std::uint64_t hash : hashes[a]) {
            const auto found = owners.find(hash);
            if (found == owners.end()) continue;
            for (const std::uint32_t b : found->second) ++shared[b];
        }
        std::vector<Pair> pairs;
        for (std::size_t b = 0; b < hashes.size(); ++b) {
            if (b == a || shared[b] == 0) continue;
            const auto of = [&](std::size_t size) { return shared[b] / static_cast<double>(size); };
            const std::size_t smaller = std::min(hashes[a].size(), hashes[b].size());
            pairs.push_back({a, b, of(std::max(smaller, leastEvidence)), of(hashes[a].size()), of(hashes[b].size())});
        }
        return pairs;
    }

    std::vector<std::vector<std::uint64_t>> hashes;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> owners;
};

} // namespace

void addDownload(Comparison& comparison, const std::filesystem::path& download,
                 const assignment::Assignment& assignment, bool isEarlier) {
    const lms::Download all = lms::readDownload(download, assignment);
    const std::string origin = isEarlier ? std::filesystem::canonical(download).filename().string() : "";
    const std::string from = isEarlier ? origin + ": " : "";
    for (const lms::Student& student : all.students) {
        const intake::Submission submission = student.read(assignment);
        if (!submission.problems.empty()) {
            if (std::string text = everyScriptOf(student, assignment); !text.empty()) {
                comparison.works.push_back(Work{student.id, student.name, origin, std::move(text)});
                continue;
            }
            comparison.skipped.push_back(fmt::format("{}{}: {}", from, lms::labelOf(student.id, student.name),
                                                     submission.problems.front().message));
            continue;
        }
        Work& work = comparison.works.emplace_back(Work{student.id, student.name, origin, ""});
        for (const auto& [name, text] : submission.files) {
            if (isCompared(name))
                work.text += submission.files.size() > 1 ? fmt::format("// ---- {}\n{}\n", name, text) : text;
        }
    }
    for (const std::string& name : all.strays) comparison.skipped.push_back(from + name + " is no student's");
}

void compare(Comparison& comparison, const assignment::Assignment& assignment, std::size_t mostPairs) {
    const std::vector<Work>& works = comparison.works;
    using assignment::HandIn;
    const bool hasRules = std::ranges::count(assignment.handIns, HandIn::Type::Rules, &HandIn::type) > 0;
    const Index index(works, givenCode(assignment, hasRules), hasRules);
    std::vector<double> closest;
    for (std::size_t a = 0; a < works.size(); ++a) {
        if (!works[a].origin.empty()) continue;
        closest.push_back(0);
        for (Pair& pair : index.pairsOf(a)) {
            closest.back() = std::max(closest.back(), pair.share);
            if (pair.b > a || !works[pair.b].origin.empty()) comparison.pairs.push_back(std::move(pair));
        }
        std::ranges::stable_sort(comparison.pairs, std::greater(), &Pair::share);
        comparison.pairs.resize(std::min(comparison.pairs.size(), mostPairs));
    }
    std::ranges::sort(closest);
    if (!closest.empty())
        comparison.typicalShare = (closest[(closest.size() - 1) / 2] + closest[closest.size() / 2]) / 2;
    for (Pair& pair : comparison.pairs) {
        Hashes telling;
        for (const std::uint64_t hash : index.hashes[pair.a]) {
            if (index.owners.contains(hash)) telling.insert(hash);
        }
        pair.passages = passagesOf(fingerprintsOf(works[pair.a].text, hasRules),
                                   fingerprintsOf(works[pair.b].text, hasRules), telling);
    }
}

} // namespace fulcrum::similar
