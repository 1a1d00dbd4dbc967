#include "launch/mission_info.hpp"

#include "core/text.hpp"
#include "launch/game.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace fulcrum::launch {

MissionInfo inspectMission(const std::filesystem::path& file) {
    requireFile(file);
    const Game game = findGame(file);
    if (game.mission.empty()) throw InputError(Diagnostic{"this is a script, not a mission", {file.string()}});
    mission::Mission mission = mission::readMission(game.mission, game.files);
    MissionInfo info{.version = mission.version,
                     .datablocks = static_cast<int>(mission.datablocks.size()),
                     .classes = mission::countByClass(mission)};
    for (const auto& [className, count] : info.classes) info.objects += count;

    sim::NoScripts log;
    sim::World world(log);
    world.loadMission(std::move(mission));
    for (const auto& [id, object] : world.objects()) {
        info.tiles +=
            std::ranges::count_if(object->appearance().tiles.cells, [](char symbol) { return symbol != ' '; });
    }
    info.warnings = std::move(log.warnings);
    return info;
}

std::string toText(const MissionInfo& info) {
    std::string text = fmt::format("{}, {}{}\n", counted(info.objects, "object"), counted(info.datablocks, "datablock"),
                                   info.tiles > 0 ? ", " + counted(info.tiles, "tile") : "");
    for (const auto& [className, count] : info.classes) text += fmt::format("{:>7}  {}\n", count, className);
    return text;
}

std::string toJson(const MissionInfo& info) {
    nlohmann::ordered_json json{{"format", 1},
                                {"fulcrum", FULCRUM_VERSION},
                                {"mission_format", info.version},
                                {"objects", info.objects},
                                {"tiles", info.tiles},
                                {"datablocks", info.datablocks},
                                {"classes", info.classes},
                                {"warnings", nlohmann::ordered_json::array()}};
    for (const Diagnostic& warning : info.warnings) json["warnings"].push_back(warning.message);
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace fulcrum::launch
