#pragma once

#include "online/hub.hpp"
#include "transport/socket.hpp"

namespace fulcrum::online {

/// Lets clients on a network reach a hub.
class Listener {
public:
    /// The other arguments are the hub's. Throws InputError.
    Listener(const transport::Address& address, const launch::Game& game, launch::GameServer& server,
             const launch::Settings& settings, launch::Console console, const HubOptions& options);

    /// Takes in what has arrived, ticks the hub and then calls `tickGame`, and sends what they have said.
    void tick(const std::function<void()>& tickGame);

    const transport::Socket& socket() const { return m_socket; }
    Hub& hub() { return m_hub; }

private:
    transport::Socket m_socket; ///< First, so that it can deliver the hub's goodbyes.
    Hub m_hub;
    net::Conditions m_lag;
    std::uint64_t m_lagSeed;
};

/// A link of a socket as Fulcrum uses it: sealed, and with any lag that is asked for, in real time.
std::unique_ptr<net::Link> dressed(std::unique_ptr<net::Link> link, bool isServer, const net::Conditions& lag,
                                   std::uint64_t seed);

} // namespace fulcrum::online
