#pragma once

#include "command.hpp"
#include "launch/settings.hpp"
#include "online/listener.hpp"

namespace fulcrum::cli {

/// What `run`, `serve` and `join` share: a simulated bad network, and the event log.
struct NetworkOptions {
    std::optional<std::int64_t> latency;
    std::optional<std::int64_t> jitter;
    std::optional<std::int64_t> loss;
    std::string log;

    void addTo(Command& command);
    void applyTo(launch::Settings& settings) const;
};

/// What `run` and `join` share: who is playing.
struct PlayerOptions {
    std::string name;
    std::string preferences;
    bool isBot = false;

    void addTo(Command& command);
    void applyTo(launch::Settings& settings) const;
};

/// What `run` and `serve` share: where to listen.
struct ListenOptions {
    std::optional<std::int64_t> port;
    std::string host;

    void addTo(Command& command, const std::string& portHelp);
    transport::Address address() const;
    /// Prints the address, with the port that was chosen.
    void announce(const online::Listener& listener) const;
};

} // namespace fulcrum::cli
