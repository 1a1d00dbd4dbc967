#include "online/listener.hpp"

#include "transport/sealing.hpp"

#include <chrono>

namespace fulcrum::online {

Listener::Listener(const transport::Address& address, const launch::Game& game, launch::GameServer& server,
                   const launch::Settings& settings, launch::Console console, const HubOptions& options)
    : m_socket(address), m_hub(game, server, settings, console, options), m_lag(settings.lag),
      m_lagSeed(settings.seed) {}

void Listener::tick(const std::function<void()>& tickGame) {
    for (std::unique_ptr<net::Link>& link : m_socket.poll())
        m_hub.admit(dressed(std::move(link), true, m_lag, ++m_lagSeed));
    m_hub.tick();
    tickGame();
    m_socket.flush();
}

std::unique_ptr<net::Link> dressed(std::unique_ptr<net::Link> link, bool isServer, const net::Conditions& lag,
                                   std::uint64_t seed) {
    link = transport::sealed(std::move(link), isServer ? transport::Side::Server : transport::Side::Client);
    if (lag == net::Conditions{}) return link;
    const auto clock = [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
    return net::lagged(std::move(link), std::make_shared<net::Conditions>(lag), clock, deriveSeed(seed, "lag"));
}

} // namespace fulcrum::online
