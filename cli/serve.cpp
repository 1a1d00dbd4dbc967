#include "online/metronome.hpp"
#include "play.hpp"
#include "prompt.hpp"
#include "workspace/watch.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

struct ServeOptions : ScriptOptions {
    std::string game;
    ListenOptions listen;
    NetworkOptions network;
    std::optional<std::int64_t> ticks;
    bool isLobby = false;
    std::string accounts;
};

Exit serve(const ServeOptions& options) {
    const launch::Game game = workspace::findGame(options.game);
    if (options.isLobby && !options.metrics.empty())
        throw InputError("a lobby has several games, so it cannot take --metrics");
    launch::Settings settings = options.settings();
    settings.isOnline = true;
    useUsualSaves(settings, game);
    options.network.applyTo(settings);
    std::cout << std::unitbuf; // Someone may be following the log.
    // A lobby starts the game too, to find its faults and its limit of players now, but never ticks that one.
    launch::GameServer server(game, settings, terminal());
    online::Listener listener(options.listen.address(), game, server, settings, terminal(),
                              {options.isLobby, options.accounts});
    online::Metronome metronome;
    options.listen.announce(listener);
    Prompt prompt([&](const std::string& room) {
        launch::GameServer* running = listener.hub().gameOf(room);
        return running ? &running->runtime().host() : nullptr;
    });
    for (Tick tick = 0; tick != options.ticks && !server.runtime().wantsToQuit && metronome.wait(); ++tick) {
        prompt.update();
        listener.tick([&] {
            if (!options.isLobby) server.tick();
        });
    }
    options.saveMetrics(server.runtime().metrics());
    return Exit::Done;
}

} // namespace

void addServe(Command& program) {
    const auto options = std::make_shared<ServeOptions>();
    Command command = program.subcommand("serve", "Run a game for others to join, with no window");
    command.required("GAME", options->game, "A bundled game, a folder, a .mis file or a .as file");
    options->listen.addTo(command, "UDP; 28000 by default, and 0 for any that is free");
    command.number("--ticks", options->ticks, 0, INT32_MAX, "Ends after this many ticks of 32 ms");
    command.flag("--lobby", options->isLobby, "Lets players create and join several games");
    command.optional("--accounts", options->accounts, "Has players sign in, and records their matches, in this file",
                     "F.db");
    options->addTo(command);
    options->network.addTo(command);
    command.onRun([options] { return options->profiling([&] { return serve(*options); }); });
}

} // namespace fulcrum::cli
