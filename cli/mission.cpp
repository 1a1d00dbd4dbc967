#include "command.hpp"
#include "launch/mission_info.hpp"

#include <iostream>

namespace fulcrum::cli {

void addMission(Command& program) {
    struct Options {
        std::string file;
        bool isJson = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("mission", "Tools for mission files")
                          .subcommand("info", "Check a mission, and count its objects by class");
    command.required("FILE", options->file, "A .mis file, or a map from Tiled");
    command.flag("--json", options->isJson, "For a program to read");
    command.onRun([options] {
        const launch::MissionInfo info = launch::inspectMission(options->file);
        std::cerr << describe(info.warnings);
        std::cout << (options->isJson ? launch::toJson(info) : launch::toText(info));
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
