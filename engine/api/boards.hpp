#pragma once

#include "ai/position.hpp"
#include "core/ref.hpp"

namespace fulcrum::api {

/// What has been done with a position and all that were reached from it: that is how a test counts a search's work.
struct Tally : RefCounted {
    static constexpr std::size_t longestLog = 100'000;

    void note(const ai::Position& position) {
        if (++visits <= static_cast<std::int64_t>(longestLog))
            keys.push_back(static_cast<std::int64_t>(position.key()));
    }

    std::int64_t visits = 0;
    std::vector<std::int64_t> keys;
};

struct Board : RefCounted {
    Board(std::shared_ptr<const ai::Position> reached, const char* gameName, int moveCount = 0,
          Ref<Tally> shared = makeRef<Tally>())
        : position(std::move(reached)), game(gameName), ply(moveCount), tally(std::move(shared)) {}

    std::shared_ptr<const ai::Position> position;
    const char* game;
    int ply;
    Ref<Tally> tally;
};

/// These throw InputError: for a null handle, and for a game that is over.
const Board& present(const Board* board);
const ai::Position& unfinished(const Board& board);

} // namespace fulcrum::api
