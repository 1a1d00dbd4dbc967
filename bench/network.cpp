#include "bench.hpp"
#include "online/listener.hpp"
#include "online/remote_game.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <iostream>

namespace fulcrum::bench {
namespace {

constexpr int botCount = 32;

/// A dedicated server of the town, whose 32 players are bots on loopback or else are steered by its own script.
class Town {
public:
    explicit Town(int bots)
        : m_settings{.parameters = {{"standIns", std::to_string(botCount - bots)}}, .isOnline = true},
          m_server(m_game, m_settings, m_console),
          m_listener({.port = 0}, m_game, m_server, m_settings, m_console, {}) {
        for (int number = 0; number < bots; ++number)
            m_bots.emplace_back(m_listener.socket().port(), number, m_console);
        for (int warmUp = 0; warmUp < 300; ++warmUp) tick();
    }

    /// The server's part alone is timed, with its system calls and its encryption.
    double tick() {
        for (Bot& bot : m_bots) {
            bot.socket.poll();
            bot.game.tick();
            bot.socket.flush();
        }
        return millisecondsOf([this] { m_listener.tick([this] { m_server.tick(); }); });
    }

    void describe() {
        std::size_t ghosts = 0;
        for (Bot& bot : m_bots) ghosts += bot.game.client().replica().ghosts().size();
        fmt::print("  {} objects; {} bots in the game, with {} ghosts each on average\n",
                   m_server.runtime().world().objects().size(), m_server.runtime().peers.size(),
                   ghosts / m_bots.size());
    }

    /// In bytes per second of game time, with every header: the mean, and the most that one bot got.
    std::pair<double, double> traffic(int ticks) {
        std::vector<std::uint32_t> before;
        for (const Bot& bot : m_bots) before.push_back(bot.socket.bytesReceived());
        for (int count = 0; count < ticks; ++count) tick();
        double sum = 0;
        double most = 0;
        for (auto earlier = before.begin(); const Bot& bot : m_bots) {
            const double rate = (bot.socket.bytesReceived() - *earlier++) / (ticks * tickSeconds);
            sum += rate;
            most = std::max(most, rate);
        }
        return {sum / botCount, most};
    }

private:
    struct Bot {
        Bot(int port, std::uint64_t seed, launch::Console console)
            : game(online::dressed(socket.connect({.port = port}), false, {}, 0), {}, {.seed = seed, .isBot = true},
                   console, {}) {}

        transport::Socket socket;
        online::RemoteGame game;
    };

    std::ostream m_nowhere{nullptr};
    launch::Console m_console{std::cout, m_nowhere};
    launch::Game m_game{"town-bench", launch::filesOf(courseFolder() / "bench/scenes"), "town.as"};
    launch::Settings m_settings;
    launch::GameServer m_server;
    std::list<Bot> m_bots;
    online::Listener m_listener;
};

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

} // namespace

void manyClients() {
    Town played(botCount);
    {
        Town empty(0);
        // A bot is sent poses in every second tick and has its scope reviewed in every eighth, so a trial is of eight.
        const auto eightTicksOf = [](Town& town) {
            return [&town] {
                double milliseconds = 0;
                for (int count = 0; count < 8; ++count) milliseconds += town.tick();
                return milliseconds / 8;
            };
        };
        compare("A server's tick with 32 bots on loopback, against the same world with no connections",
                eightTicksOf(played), eightTicksOf(empty), 300, 2);
    }
    played.describe();
    constexpr int stretches = 10;
    constexpr int ticksInAStretch = 10'000;
    fmt::print("  heap of the server and the bots: {:.2f} MB at the start\n", megabytesInUse());
    for (int stretch = 1; stretch <= stretches; ++stretch) {
        const auto [mean, most] = played.traffic(ticksInAStretch);
        fmt::print("  {:6} ticks: {:.2f} MB; {:.1f} kB/s to a bot, and {:.1f} at most (target 16{})\n",
                   stretch * ticksInAStretch, megabytesInUse(), mean / 1000, most / 1000,
                   most <= 16'000 ? "" : ", MISSED");
        std::fflush(stdout);
    }
    played.describe();
}

} // namespace fulcrum::bench
