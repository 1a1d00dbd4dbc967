#include "network.hpp"

#include "core/bytes.hpp"
#include "sim/player.hpp"

#include <thread>

namespace fulcrum::online {

const char* const busyMission = R"(
    datablock PlayerData(Hero) { scopeRadius = 14; maxHealth = 100; sharedFields = "score"; score = 0; weapon = Gun; };
    datablock AIPlayerData(Walker) { maxHealth = 1000; sharedFields = "mood"; mood = 0; };
    datablock StaticShapeData(Crate) { mass = 20; drag = 8; spins = true; };
    datablock ProjectileData(Bullet) { damage = 1; lifetimeMS = 400; };
    datablock WeaponData(Gun) { projectile = Bullet; cooldownMS = 200; };
    new TileLayer() { position = "-25 25"; tileSize = 10; row = "#####"; row = "#...#"; row = "#...#"; row = "#...#"; row = "#####"; };)";

const char* const busyScript = R"(
    const int calm = 150;
    Vec2 anywhere() { return Vec2(random::uniform(-13, 13), random::uniform(-13, 13)); }
    void main() {
        sim::loadMission('level.mis');
        for (int i = 0; i < 60; i++) sim::spawn(i % 3 == 0 ? 'Crate' : 'Walker', anywhere());
    }
    void onClientEnterGame(net::Client@ client) { client.setControlObject(cast<Player>(sim::spawn('Hero', anywhere()))); }
    void onTick() {
        array<SimObject@>@ walkers = sim::findAll('Walker');
        for (int i = 0; i < walkers.length() && sim::tick() == calm; i++) cast<AIPlayer>(walkers[i]).stop();
        if (sim::tick() >= calm) return;
        AIPlayer@ walker = cast<AIPlayer>(walkers[random::below(walkers.length())]);
        walker.setMoveDestination(anywhere());
        walker.setField('mood', sim::tick());
        if (sim::tick() % 7 == 0) walker.setField('label', 'at ' + sim::tick());
        if (sim::tick() % 11 == 0) walker.setPosition(anywhere());
        if (sim::tick() % 13 == 0) { walker.delete(); sim::spawn('Walker', anywhere()); }
    })";

std::string disagreement(sim::World& world, const client::Replica& replica) {
    const auto* own = dynamic_cast<const sim::Player*>(world.find(replica.controlled()));
    if (!own) return "it controls nothing";
    for (const auto& [id, ghost] : replica.ghosts()) {
        if (!world.find(id)) return "it has a ghost of a deleted object";
    }
    for (const auto& [id, object] : world.objects()) {
        const client::Ghost* ghost = replica.find(id);
        const double radii =
            object->isScopeAlways() ? 0 : distance(object->position(), own->position()) / own->scopeRadius();
        if (!ghost && object->isVisual() && radii < 1) return object->describe() + " is missing";
        if (!ghost) continue;
        if (radii > 1.15) return object->describe() + " is out of scope";
        if (distance(ghost->current.position, object->position()) > 1e-5) return object->describe() + " is elsewhere";
        if (std::abs(wrapAngle(ghost->current.angle - object->angle())) > 1e-3)
            return object->describe() + " is turned";
        if (toBytes(ghost->appearance) != toBytes(object->appearance())) return object->describe() + " looks different";
        if (ghost->gauges.health != object->vitals().health) return object->describe() + " has other health";
        if (ghost->shared != object->sharedFields()) return object->describe() + " has other fields";
    }
    return {};
}

void Network::serve(const std::string& script, const std::string& mission, const HubOptions& options) {
    hub.reset();
    server.reset();
    folder.write("main.as", script);
    folder.write("level.mis", mission);
    game = std::make_unique<launch::Game>(launch::findGame(folder.path()));
    const launch::Settings settings{.steps = 100'000, .isOnline = true};
    server = std::make_unique<launch::GameServer>(*game, settings, launch::Console{output, log});
    hub = std::make_unique<Hub>(*game, *server, settings, launch::Console{output, log}, options);
}

std::unique_ptr<net::Link> Network::knock() {
    net::LinkEnds ends = net::makeMemoryLink();
    hub->admit(std::move(ends.server));
    return std::move(ends.client);
}

RemoteGame& Network::join(const std::string& name, const net::Conditions& lag, Errand errand) {
    const auto clock = [this] { return static_cast<double>(now) * tickSeconds; };
    const launch::Settings settings{.isOnline = true, .name = name};
    return players.emplace_back(
        net::lagged(knock(), std::make_shared<net::Conditions>(lag), clock, players.size() + now), folder.path(),
        settings, launch::Console{output, log}, std::move(errand));
}

void Network::run(int ticks) {
    for (; ticks > 0; --ticks, ++now) {
        for (RemoteGame& player : players) player.tick(moves[&player]);
        hub->tick();
        server->tick();
    }
}

void Network::runUntil(const std::function<bool()>& isDone) {
    for (int tick = 0; !isDone(); ++tick) {
        ASSERT_LT(tick, 1800) << log.str();
        run(1);
        if (tick > 20) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

std::string Network::takeOutput() {
    return std::exchange(output, {}).str();
}

} // namespace fulcrum::online
