#include "network.hpp"

#include "core/decode.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {

void NetworkOptions::addTo(Command& command) {
    command.number("--latency", latency, 0, 2000, "Delays every message by this many milliseconds, in each direction",
                   "MS");
    command.number("--jitter", jitter, 0, 2000, "Delays each by up to this many more", "MS");
    command.number("--loss", loss, 0, 90, "Loses this percentage of packets, in each direction", "PERCENT");
    command.optional("--log", log, "Writes input and events to a new file, for a usability study", "F.csv");
}

void NetworkOptions::applyTo(launch::Settings& settings) const {
    const auto over = [](const std::optional<std::int64_t>& number, double unit) {
        return static_cast<double>(number.value_or(0)) / unit;
    };
    settings.lag = {over(latency, 1000), over(jitter, 1000), over(loss, 100)};
    if (!log.empty()) settings.log = std::make_shared<EventLog>(log);
}

void PlayerOptions::addTo(Command& command) {
    command.optional("--name", name, "What other players see", "NAME");
    command.flag("--bot", isBot, "Plays with no person: by the game's client/bot.as, or else by wandering");
    command.optional("--prefs", preferences, "Keeps preferences in this file, not the usual one", "F.toml");
}

void PlayerOptions::applyTo(launch::Settings& settings) const {
    if (name.size() > net::mostNameBytes)
        throw InputError(fmt::format("--name has at most {} bytes", net::mostNameBytes));
    settings.name = !name.empty() ? oneLine(name, net::mostNameBytes) : isBot ? "Bot" : "Player";
    settings.isBot = isBot;
    if (!preferences.empty()) settings.preferences = preferences;
}

void ListenOptions::addTo(Command& command, const std::string& portHelp) {
    command.number("--port", port, 0, UINT16_MAX, portHelp);
    command.optional("--listen", host,
                     "127.0.0.1 by default, which only this machine can reach; 0.0.0.0 is every network", "ADDRESS");
}

transport::Address ListenOptions::address() const {
    return {host.empty() ? transport::Address{}.host : host, static_cast<int>(port.value_or(transport::defaultPort))};
}

void ListenOptions::announce(const online::Listener& listener) const {
    std::cout << "Listening on " << transport::Address{address().host, listener.socket().port()}.text() << std::endl;
}

} // namespace fulcrum::cli
