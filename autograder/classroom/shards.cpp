#include "classroom/shards.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <set>

namespace fulcrum::classroom {
namespace {

constexpr std::int64_t mostShards = 10'000;

std::optional<Shard> shardFrom(std::string_view text, std::string_view separator) {
    const std::vector<std::string_view> parts = split(text, separator);
    const Shard shard{parseInteger(parts.front()).value_or(0), parseInteger(parts.back()).value_or(0)};
    const bool isValid =
        parts.size() == 2 && shard.number >= 1 && shard.number <= shard.count && shard.count <= mostShards;
    return isValid ? std::optional(shard) : std::nullopt;
}

} // namespace

Shard Shard::parse(const std::string& text) {
    if (const std::optional<Shard> shard = shardFrom(text, "/")) return *shard;
    throw InputError(fmt::format("--shard cannot be '{}'", text),
                     "write I/N, where I is from 1 to N and N is at most 10,000, such as 2/4");
}

bool Shard::holds(const std::string& id) const {
    return std::stoll(store::digestOf(id).substr(0, 12), nullptr, 16) % count == number - 1;
}

std::string Shard::fileName() const {
    return fmt::format("shard-{}-of-{}.sqlite", number, count);
}

void mergeShards(const std::filesystem::path& folder, store::Store& into, const std::string& secretMark,
                 const std::string& engine) {
    std::map<std::int64_t, std::set<std::int64_t>> finished; // By count.
    std::string lastDoubt;
    for (const std::string& path : listFiles(folder)) {
        const std::filesystem::path file = folder / path;
        const std::string stem = file.stem().string();
        if (!stem.starts_with("shard-") || file.extension() != ".sqlite") continue;
        const std::optional<Shard> shard = shardFrom(stem.substr(6), "-of-");
        if (!shard) continue;
        store::Store results(file);
        std::set<std::int64_t>& numbers = finished[shard->count];
        if (results.fact("finished") != "yes") {
            lastDoubt = path + " did not finish";
        } else if (results.fact("secret") != secretMark) {
            lastDoubt = path + " was graded with another secret; give every machine the same FULCRUM_SECRET";
        } else if (results.fact("engine") != engine) {
            lastDoubt = path + " was graded by another build of Fulcrum";
        } else {
            into.absorb(results);
            numbers.insert(shard->number);
        }
    }
    if (finished.empty())
        throw InputError(Diagnostic{"there is no shard here to merge",
                                    {folder.string()},
                                    "give each --shard run this --out, or copy its file here"});
    std::vector<std::string> missing;
    for (const auto& [count, numbers] : finished) {
        if (std::ssize(numbers) == count) return;
        for (std::int64_t number = 1; number <= count; ++number) {
            if (!numbers.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
        }
    }
    throw InputError(
        Diagnostic{"these shards are still needed: " + join(missing, ", "),
                   {folder.string()},
                   lastDoubt.empty() ? "run them, or leave out --merge to finish on this machine" : lastDoubt});
}

} // namespace fulcrum::classroom
