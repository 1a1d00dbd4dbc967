#include "play.hpp"
#include "workspace/watch.hpp"

namespace fulcrum::cli {

void addRun(Command& program) {
    struct Options : PlayOptions {
        std::string path;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("run", "Play a game or a mission, or watch the code in a working folder");
    command.required("GAME_OR_MISSION", options->path,
                     "A bundled game, a folder, a .mis file, a Tiled map or a .as file");
    options->addTo(command);
    command.onRun([options] { return play([&] { return workspace::findGame(options->path); }, *options); });
}

} // namespace fulcrum::cli
