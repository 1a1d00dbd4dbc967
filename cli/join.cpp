#include "online/metronome.hpp"
#include "online/remote_game.hpp"
#include "play.hpp"
#include "window.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <iostream>
#include <random>

namespace fulcrum::cli {
namespace {

struct JoinOptions {
    std::string address;
    std::string game;
    bool isHeadless = false;
    std::optional<std::int64_t> ticks;
    std::optional<std::int64_t> seed;
    std::string screenshot;
    PlayerOptions player;
    NetworkOptions network;
    bool registers = false;
    std::string room;
    std::optional<std::int64_t> players;
};

// Passwords come from the environment, because every user of a machine can read a command line.
online::Errand errandOf(const JoinOptions& options) {
    const auto variable = [](const char* name) {
        return std::getenv(name) ? std::optional<std::string>(std::getenv(name)) : std::nullopt;
    };
    online::Errand errand{variable("FULCRUM_PASSWORD"), options.registers, options.room,
                          variable("FULCRUM_ROOM_PASSWORD").value_or(""),
                          static_cast<int>(options.players.value_or(0))};
    if (errand.registers && !errand.password)
        throw InputError("--register needs a password", "put it in FULCRUM_PASSWORD");
    const bool isUnattended = options.isHeadless || options.player.isBot;
    if (isUnattended && errand.room.empty()) errand.room = "Bots";
    if (isUnattended && errand.players == 0) errand.players = 1;
    return errand;
}

launch::Settings settingsOf(const JoinOptions& options) {
    // Bots that start together should not move as one.
    launch::Settings settings{.seed = static_cast<std::uint64_t>(options.seed.value_or(std::random_device()())),
                              .ticks = options.ticks,
                              .hasWindow = !options.isHeadless,
                              .isWatched = !options.isHeadless || !options.screenshot.empty(),
                              .isOnline = true};
    options.player.applyTo(settings);
    options.network.applyTo(settings);
    return settings;
}

Exit joinServer(const JoinOptions& options) {
    const transport::Address address = transport::Address::parse(options.address);
    if (!options.game.empty()) requireExisting(options.game);
    if (!options.screenshot.empty()) checkScreenshot(options.screenshot);
    const online::Errand errand = errandOf(options);
    const launch::Settings settings = settingsOf(options);
    transport::Socket socket;
    online::RemoteGame game(online::dressed(socket.connect(address), false, settings.lag, settings.seed), options.game,
                            settings, terminal(), errand);
    const auto tick = [&] {
        socket.poll();
        game.tick();
        socket.flush();
    };
    for (online::Metronome metronome; !game.isOver() && (options.isHeadless || !game.game()) && metronome.wait();)
        tick();
    if (game.game() && !options.isHeadless)
        showGame([&]() -> launch::Session& { return game; }, {game.game()->title(), options.screenshot, true}, tick);
    if (game.game() && options.isHeadless && !options.screenshot.empty()) saveScreenshot(game, options.screenshot);

    const std::optional<net::Goodbye> ending = game.ending();
    const bool hasFailed = (ending && !ending->isOrderly) || (options.isHeadless && !game.hasEntered());
    if (ending || hasFailed)
        std::cerr << fmt::format("{}: {}{}\n", address.text(), hasFailed ? "error: " : "",
                                 ending ? ending->reason : "no game was entered");
    return hasFailed ? Exit::Failed : Exit::Done;
}

} // namespace

void addJoin(Command& program) {
    const auto options = std::make_shared<JoinOptions>();
    Command command = program.subcommand("join", "Play on a server");
    command.required("HOST:PORT", options->address, "Such as 127.0.0.1:28000");
    command.optional("--game", options->game, "Your copy of the game, unless it is bundled or in this folder", "DIR");
    command.flag("--headless", options->isHeadless, "Has no window, and fails unless it enters the game");
    command.number("--ticks", options->ticks, 0, INT32_MAX, "Leaves this many ticks of 32 ms after entering");
    command.number("--seed", options->seed, 0, INT64_MAX,
                   "Of the client's random numbers; a new one each time by default");
    command.optional("--screenshot", options->screenshot, "Saves the last picture", "F.png");
    options->player.addTo(command);
    command.flag("--register", options->registers, "Makes an account of --name, with the password in FULCRUM_PASSWORD");
    command.optional("--room", options->room,
                     "Joins or creates this room of a lobby, with any password in FULCRUM_ROOM_PASSWORD", "NAME");
    command.number("--players", options->players, 1, online::Hub::mostRoomPlayers,
                   "As its host, starts the game when there are this many");
    options->network.addTo(command);
    command.noJitFlag();
    command.onRun([options] { return joinServer(*options); });
}

} // namespace fulcrum::cli
