// Real datagrams, on loopback.

#include "core/bytes.hpp"
#include "core/refusal.hpp"
#include "network.hpp"
#include "online/listener.hpp"
#include "online/metronome.hpp"
#include "transport/sealing.hpp"

#include <arpa/inet.h>
#include <enet/enet.h>
#include <unistd.h>

namespace fulcrum::online {
namespace {

/// Stands between one client and the server. It delays each datagram by five ticks, loses one in ten, and sends one in
/// twenty twice.
class Relay {
public:
    explicit Relay(int serverPort) : m_server(loopback(serverPort)), m_random(serverPort) {
        sockaddr_in own = loopback(0);
        socklen_t size = sizeof own;
        EXPECT_EQ(bind(m_socket, reinterpret_cast<sockaddr*>(&own), size), 0);
        getsockname(m_socket, reinterpret_cast<sockaddr*>(&own), &size);
        port = ntohs(own.sin_port);
    }
    ~Relay() { close(m_socket); }

    void tick() {
        ++m_now;
        std::string buffer(65536, '\0');
        sockaddr_in from{};
        socklen_t size = sizeof from;
        for (ssize_t length = 0; (length = recvfrom(m_socket, buffer.data(), buffer.size(), MSG_DONTWAIT,
                                                    reinterpret_cast<sockaddr*>(&from), &size)) > 0;) {
            const bool isDown = from.sin_port == m_server.sin_port;
            if (!isDown) m_client = from;
            overheard.append(buffer, 0, length);
            const std::uint64_t fate = m_random.below(20);
            for (std::uint64_t copy = 0; copy < (fate < 2 ? 0 : fate == 2 ? 2 : 1); ++copy) {
                m_flying.emplace(m_now + 5 + copy, std::pair(isDown, buffer.substr(0, length)));
            }
        }
        for (; !m_flying.empty() && m_flying.begin()->first <= m_now; m_flying.erase(m_flying.begin())) {
            send(m_flying.begin()->second.second, m_flying.begin()->second.first);
        }
    }

    void send(const std::string& bytes, bool isDown) const {
        sendto(m_socket, bytes.data(), bytes.size(), 0,
               reinterpret_cast<const sockaddr*>(isDown ? &m_client : &m_server), sizeof m_server);
    }

    int port = 0;
    std::string overheard;

private:
    static sockaddr_in loopback(int port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}}; }

    int m_socket = socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in m_server;
    sockaddr_in m_client{};
    Random m_random;
    std::uint64_t m_now = 0;
    std::multimap<std::uint64_t, std::pair<bool, std::string>> m_flying;
};

using Wire = Network;

TEST_F(Wire, ThroughRealLossDelayAndGarbageClientsAgreeAndNoPasswordShows) {
    serve(busyScript, busyMission);
    Listener listener({.port = 0}, *game, *server, {}, {output, log}, {false, folder.path() / "accounts.db"});
    struct Player {
        Player(int port, const std::filesystem::path& folder, const std::string& name, launch::Console console)
            : relay(port), game(dressed(socket.connect({.port = relay.port}), false, {}, 0), folder, {.name = name},
                                console, {"correct horse", true}) {}
        Relay relay;
        transport::Socket socket;
        RemoteGame game;
    };
    std::list<Player> far;
    for (const char* name : {"Ann", "Bo", "Cy"})
        far.emplace_back(listener.socket().port(), folder.path(), name, launch::Console{output, log});
    Relay vandal(listener.socket().port());
    Random random(1);
    Metronome metronome;
    const auto step = [&](bool isMoving) {
        metronome.wait();
        for (Player& player : far) {
            player.socket.poll();
            player.game.tick(isMoving ? Move{Vec2::fromAngle(static_cast<double>(++now) / 40), {}, 1} : Move{});
            player.socket.flush();
            player.relay.tick();
        }
        std::string garbage(random.below(1500), '\0');
        for (char& byte : garbage) byte = static_cast<char>(random.next());
        vandal.send(garbage, false);
        listener.tick([&] { server->tick(); });
    };
    const auto all = [&](const auto& holds) { return std::ranges::all_of(far, holds); };
    for (int tick = 0; tick < 1500 && !all([](Player& each) { return each.game.hasEntered(); }); ++tick) step(true);
    for (int tick = 0; tick < 60 || world().now() < 150; ++tick) step(true);
    const auto agrees = [&](Player& each) { return disagreement(world(), replicaOf(each.game)).empty(); };
    for (int tick = 0; tick < 60 || (tick < 600 && !all(agrees)); ++tick) step(false);
    for (Player& player : far) {
        EXPECT_EQ(disagreement(world(), replicaOf(player.game)), "") << endingOf(player.game);
        EXPECT_GT(player.relay.overheard.size(), 10'000);
        EXPECT_THAT(player.relay.overheard, testing::AllOf(Not(HasSubstr("correct horse")), Not(HasSubstr("Walker"))));
    }
}

TEST_F(Wire, ALossyLinkLastsAnHour) {
    transport::Socket listening({.port = 0});
    Relay relay(listening.port());
    transport::Socket calling;
    const std::unique_ptr<net::Link> link = calling.connect({.port = relay.port});
    std::unique_ptr<net::Link> arrival;
    for (int tick = 0; tick < 3'600'000 / tickMilliseconds; ++tick) {
        enet_time_set(enet_time_get() + tickMilliseconds); // It moves ENet's clock, and no other.
        calling.poll();
        relay.tick();
        for (std::unique_ptr<net::Link>& each : listening.poll()) arrival = std::move(each);
        ASSERT_TRUE(link->isOpen() && (!arrival || arrival->isOpen())) << tick;
    }
    EXPECT_NE(arrival, nullptr);
}

TEST_F(Wire, AMessageThatIsReplayedOrAlteredDropsItsClient) {
    for (const bool isAltered : {false, true}) {
        net::LinkEnds near = net::makeMemoryLink();
        net::LinkEnds far = net::makeMemoryLink();
        const auto client = transport::sealed(std::move(near.client), transport::Side::Client);
        server::Door door(transport::sealed(std::move(far.server), transport::Side::Server), false);
        std::string last;
        const auto carry = [&] {
            while (const auto bytes = far.client->receive()) near.server->send(*bytes, net::Delivery::Reliable);
            client->receive();
            while (const auto bytes = near.server->receive()) far.client->send(last = *bytes, net::Delivery::Reliable);
        };
        net::sendUp(*client, net::Hello{});
        net::sendUp(*client, net::Command{"Buy"});
        carry();
        EXPECT_TRUE(door.receive() && door.receive());
        if (isAltered) ++last[0]; // Its number, so that it would seem new.
        far.client->send(last, net::Delivery::Reliable);
        EXPECT_FALSE(door.receive());
        EXPECT_THAT(door.closeReason(), HasSubstr(isAltered ? "forged" : "replay"));
    }
}

TEST_F(Wire, APortThatIsTakenAndABadAddressAreExplained) {
    const transport::Socket first({.port = 0});
    EXPECT_THAT(support::refusal([&] { transport::Socket({.port = first.port()}); }),
                HasSubstr("another server has that port"));
    for (const char* text : {"", "28000", "host:0", "host:70000", "host:x", "::1", ":5"}) {
        EXPECT_THAT(support::refusal([&] { transport::Address::parse(text); }), HasSubstr("HOST:PORT")) << text;
    }
    EXPECT_EQ(transport::Address::parse("localhost").text(), "localhost:28000");
}

} // namespace
} // namespace fulcrum::online
