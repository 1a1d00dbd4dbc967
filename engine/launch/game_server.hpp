#pragma once

#include "launch/game.hpp"
#include "launch/settings.hpp"
#include "server/door.hpp"

namespace fulcrum::launch {

class Seat;
class SimulatedClient;

/// Adds all that the scripts of a game can name, on either side.
void bindEverything(script::Catalog& catalog);

/// A game's server scripts and world, with its clients. Functions throw InputError and ScriptError; but once an online
/// one has started, an error in a callback is only logged.
class GameServer {
public:
    /// Online, a callback is stopped after this many steps, unless the settings give another number.
    static constexpr std::int64_t stepsPerCallback = 50'000'000;
    /// A client on a network is dropped at this many commands that no function takes.
    static constexpr int mostDroppedCommands = 100;

    /// Compiles the scripts, runs main and loads the mission. The game must outlive it.
    GameServer(const Game& game, const Settings& settings, Console console);
    ~GameServer();

    /// Starts the client's download. When that ends, and again after each new mission, it gets onClientEnterGame; a
    /// game without one gives it the first Player that is free.
    void admit(std::shared_ptr<server::Door> door, const std::string& name);
    /// The same, for a client in this process whose link has those conditions. Returns the client's end.
    std::unique_ptr<net::Link> admitLocal(const std::string& name, std::shared_ptr<const net::Conditions> lag = {});
    Ref<SimulatedClient> simulateClient(const std::string& name);
    /// False once it has left, or has been dropped.
    bool seats(const server::Door& door) const;
    bool isFull() const;

    void tick();
    /// Whether a client with no lag is waiting for exchange.
    bool hasNearDownload();
    /// Goes on with downloads and shows clients the world as it is, without a tick.
    void exchange();

    /// Whether any of its scripts calls sim::quit.
    bool canQuit();
    api::Runtime& runtime() { return m_runtime; }

private:
    api::RuntimeOptions optionsFor(const Game& game);
    std::string freeName(const std::string& wanted) const;
    void readClients();
    void greet(Seat& seat);
    void obey(Seat& seat);
    void relayChat(Seat& seat, const std::string& text);
    void seeOff(Seat& seat);
    void sendSnapshots(bool isInTick);
    void note(const Seat& seat, std::string_view kind, const std::string& detail = {});
    void report();

    Settings m_settings;
    Console m_console;
    std::vector<Ref<Seat>> m_seats;
    std::vector<Ref<SimulatedClient>> m_simulated;
    int m_lastClientId = 0;
    std::map<std::string, std::int64_t> m_complaints; ///< How often each has come.
    api::Runtime m_runtime;
};

} // namespace fulcrum::launch
