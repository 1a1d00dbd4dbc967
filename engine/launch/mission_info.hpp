#pragma once

#include "mission/mission.hpp"

#include <filesystem>

namespace fulcrum::launch {

struct MissionInfo {
    int version = 0;
    int datablocks = 0;
    int objects = 0;        ///< All that the file declares, at any depth.
    std::int64_t tiles = 0; ///< Cells that are not empty.
    std::map<std::string, int> classes{};
    Diagnostics warnings{};
};

/// Builds the mission in a world with no scripts, so that it finds every fault of the file. Throws InputError.
MissionInfo inspectMission(const std::filesystem::path& file);

std::string toText(const MissionInfo& info);
std::string toJson(const MissionInfo& info);

} // namespace fulcrum::launch
