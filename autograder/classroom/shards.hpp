// One class spread over several machines. These throw InputError.
#pragma once

#include "store/store.hpp"

namespace fulcrum::classroom {

struct Shard {
    /// From "2/4".
    static Shard parse(const std::string& text);

    /// By id, so that a late submission moves nobody else.
    bool holds(const std::string& id) const;
    std::string fileName() const;

    std::int64_t number = 1; ///< From 1.
    std::int64_t count = 1;
};

/// Copies in the results of the shards at any depth below `folder`. Refuses a set that is incomplete, or was graded
/// with another secret or engine.
void mergeShards(const std::filesystem::path& folder, store::Store& into, const std::string& secretMark,
                 const std::string& engine);

} // namespace fulcrum::classroom
