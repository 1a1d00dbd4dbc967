// A real server and client play, and the fuzzer's bytes say how to damage each message between them. Bytes that were
// made from nothing would seldom get past the greeting.

#include "client/painter.hpp"
#include "core/bytes.hpp"
#include "server/connection.hpp"
#include "sim/world.hpp"
#include "targets.hpp"

namespace fulcrum::fuzz {
namespace {

constexpr const char* level = R"(
    datablock ItemData(Coin) { radius = 0.3; color = "#ffcc00"; };
    new Player(Hero) { maxSpeed = 6; label = "hero"; };
    new AIPlayer(Walker) { position = "3 1"; };
    new Item() { dataBlock = Coin; position = "1 0"; };
    new StaticShape() { position = "0 3"; points = "0 0 2 0 1 1"; };
    new TileLayer() { symbols = "#."; solidSymbols = "#"; row = "#.#"; };)";

class Meddler final : public net::Link {
public:
    Meddler(std::unique_ptr<net::Link> link, std::string_view& orders) : m_link(std::move(link)), m_orders(orders) {}

    void send(std::string bytes, net::Delivery delivery) override {
        switch (nextNumber() % 16) {
        case 1: return;
        case 2: m_link->send(bytes, delivery); break;
        case 3: m_link->send(nextBytes(nextNumber()), delivery); break;
        case 4: bytes.resize(nextNumber()); break;
        case 5: delivery = net::Delivery::Unreliable; break;
        case 6:
        case 7: overwrite(bytes); break;
        default: break;
        }
        m_link->send(std::move(bytes), delivery);
    }
    std::optional<std::string> receive() override {
        std::optional<std::string> bytes = m_link->receive();
        m_lastDelivery = m_link->lastDelivery();
        return bytes;
    }
    void close() override { m_link->close(); }
    bool isOpen() const override { return m_link->isOpen(); }

private:
    std::string nextBytes(std::size_t count) {
        const std::string_view bytes = m_orders.substr(0, count);
        m_orders.remove_prefix(bytes.size());
        return std::string(bytes);
    }
    std::size_t nextNumber() { return static_cast<unsigned char>(nextBytes(1)[0]); }
    void overwrite(std::string& bytes) {
        const std::size_t high = nextNumber();
        const std::size_t at = (256 * high + nextNumber()) % bytes.size();
        const std::string patch = nextBytes(1 + nextNumber() % 8);
        bytes.replace(at, patch.size(), patch);
    }

    std::unique_ptr<net::Link> m_link;
    std::string_view& m_orders; ///< Shared by both directions.
};

struct Table final : sim::NoScripts {
    Table(std::unique_ptr<net::Link> link, bool isNear)
        : connection(std::make_shared<server::Door>(std::move(link), isNear), 1, "Player") {}

    void onInput() override { connection.startTick(); }
    void onSnapshot() override {
        server::News news(world, canvas);
        connection.send(news);
    }

    sim::World world{*this};
    draw::Canvas canvas;
    server::Connection connection;
};

} // namespace

void tryMessages(std::string_view bytes) {
    static const mission::Mission mission = mission::parseMission(level, "level.mis", MemoryFiles());
    const bool isNear = bytes.starts_with('n');
    net::LinkEnds ends = net::makeMemoryLink();
    Table table(std::make_unique<Meddler>(std::move(ends.server), bytes), isNear);
    client::Replica replica(std::make_unique<Meddler>(std::move(ends.client), bytes));
    table.world.loadMission(mission);
    table.connection.setControlObject(dynamic_cast<sim::Player*>(table.world.find("Hero")));
    table.canvas.setEnabled(true);
    for (int tick = 0; tick < 20 && replica.isOpen(); ++tick) {
        if (tick == 10) {
            table.canvas.add(draw::Circle{});
            table.connection.sendCommand({"Score", {"3"}});
            replica.send(net::Command{"Fire", {"1", "2"}});
            replica.send(net::ChatLine{"", "hello"});
        }
        replica.sendMove({{1, 0.2}, 0.5});
        table.world.tick();
        replica.receive();
        client::paint(replica, {.camera = {}, .fraction = 0.5}, [](const draw::Figure&) {});
    }
    if (replica.goodbye()) throw InputError("hung up: " + replica.goodbye()->reason);
    if (replica.ghosts().empty()) throw InputError("the download never ended");
}

} // namespace fulcrum::fuzz
