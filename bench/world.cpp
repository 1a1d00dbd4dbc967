#include "bench.hpp"

#include "client/replica.hpp"
#include "core/random.hpp"
#include "launch/game_server.hpp"
#include "mission/mission.hpp"
#include "net/link.hpp"
#include "sim/world.hpp"

#include <box2d/box2d.h>
#include <fmt/core.h>

#include <iostream>

namespace fulcrum::bench {
namespace {

/// A server with one client, whose own work is not timed.
class Scene {
public:
    Scene(const std::string& script, const std::string& mission)
        : m_game{"bench", launch::filesOf(courseFolder() / "bench/scenes"), script},
          m_server(m_game, {}, {std::cout, std::cerr}) {
        world().loadMission(mission::parseMission(mission, "scene.mis", m_game.files));
    }

    double tick() {
        const double time = millisecondsOf([this] { m_server.tick(); });
        m_client.receive();
        return time;
    }

    double tickWithoutBox2d() {
        const double whole = tick();
        return whole - world().physics().box2dMilliseconds();
    }

    std::int64_t steps() { return m_server.runtime().host().stepsUsed(script::Role::Main); }

private:
    sim::World& world() { return m_server.runtime().world(); }

    launch::Game m_game;
    launch::GameServer m_server;
    client::Replica m_client{m_server.admitLocal("Watcher")};
};

b2Vec2 single(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

void addBody(b2World& world, const b2Shape& shape, b2BodyType type, Vec2 position, Vec2 velocity) {
    b2BodyDef body;
    body.type = type;
    body.position = single(position);
    body.linearVelocity = single(velocity);
    body.fixedRotation = true;
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    world.CreateBody(&body)->CreateFixture(&fixture);
}

/// Each has a trigger and ten monsters; the first `occupied` have a player who runs in circles.
std::string rooms(int count, int occupied) {
    std::string text = "datablock AIPlayerData(Ghoul) { class = Monster; maxSpeed = 2; solid = false; };"
                       "datablock TriggerData(Room) { tickPeriodMS = 32; scale = \"24 24\"; };";
    for (int room = 0; room < count; ++room) {
        const Vec2 center{30.0 * (room % 32), 30.0 * std::floor(room / 32.0)};
        const auto at = [&](Vec2 offset) {
            return fmt::format("position = \"{} {}\";", center.x + offset.x, center.y + offset.y);
        };
        text += fmt::format("new SimGroup() {{ new Trigger() {{ dataBlock = Room; {} }};", at({}));
        for (int monster = 0; monster < 10; ++monster) {
            text +=
                fmt::format("new AIPlayer() {{ dataBlock = Ghoul; {} }};", at(Vec2::fromAngle(monster * pi / 5) * 9));
        }
        text += "};";
        if (room < occupied) text += fmt::format("new Player() {{ class = Runner; {} }};", at({0, -5}));
    }
    return text;
}

} // namespace

void movingBodies() {
    constexpr int count = 5000;
    constexpr int perRow = 71;
    constexpr double spacing = 3; // Metres, so that the balls cover 9% of the floor.
    constexpr double side = perRow * spacing;

    b2World bare({0, 0});
    std::string mission = "datablock StaticShapeData(Ball) { radius = 0.5; mass = 1; bounce = 1; };";
    for (const Vec2 center : {Vec2{-side, 0}, Vec2{side, 0}, Vec2{0, -side}, Vec2{0, side}}) {
        b2PolygonShape wall;
        wall.SetAsBox(side / 2, side / 2);
        addBody(bare, wall, b2_staticBody, center, {});
        mission += fmt::format(R"(new StaticShape() {{ position = "{0} {1}"; scale = "{2} {2}"; }};)", center.x,
                               center.y, side);
    }
    Random random(1);
    for (int index = 0; index < count; ++index) {
        const Vec2 position =
            Vec2{index % perRow + 0.5, std::floor(1.0 * index / perRow) + 0.5} * spacing - Vec2{side, side} / 2;
        const Vec2 velocity = Vec2::fromAngle(2 * pi * random.uniform()) * 5;
        b2CircleShape ball;
        ball.m_radius = 0.5F;
        addBody(bare, ball, b2_dynamicBody, position, velocity);
        mission += fmt::format(R"(new StaticShape() {{ dataBlock = Ball; position = "{} {}"; velocity = "{} {}"; }};)",
                               position.x, position.y, velocity.x, velocity.y);
    }

    Scene scene("", mission);
    compare(
        "A tick with 5,000 moving bodies and its snapshot, against the bare Box2D step", [&] { return scene.tick(); },
        [&] { return millisecondsOf([&] { bare.Step(tickSeconds, 8, 3); }); }, 400, 1.5);
}

void idleMonsters() {
    Scene crowded("monsters.as", rooms(1010, 10));
    Scene alone("monsters.as", rooms(10, 10));
    for (int tick = 0; tick < 60; ++tick) { // Until Box2D has put the idle ones to sleep.
        crowded.tick();
        alone.tick();
    }
    const std::int64_t extraBefore = crowded.steps() - alone.steps();
    compare(
        "A tick with 100 active monsters and 10,000 idle ones, against one with only the 100; Box2D's step aside",
        [&] { return crowded.tickWithoutBox2d(); }, [&] { return alone.tickWithoutBox2d(); }, 2000, 1.1);
    fmt::print("  script steps of the idle ones: {}\n", crowded.steps() - alone.steps() - extraBefore);
}

} // namespace fulcrum::bench
