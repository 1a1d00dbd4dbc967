#include "game.hpp"

#include "core/random.hpp"

#include "core/bytes.hpp"
#include <fmt/core.h>

namespace fulcrum::server {
namespace {

struct Snapshots : Game {
    net::Snapshot tick() {
        world.tick();
        return snapshot;
    }
    std::size_t bytesOfATick() { return toBytes(tick()).size(); }

    void show(const net::Snapshot& shown) {
        net::sendDown(*link.server, shown);
        replica.receive();
    }

    net::LinkEnds link = net::makeMemoryLink();
    client::Replica replica{std::move(link.client)};
};

TEST_F(Snapshots, TheFirstHasEveryVisualObjectOnce) {
    create("new SimGroup() { new ScriptObject() {}; };");
    const auto wall = create(R"(new StaticShape() { position = "3 4"; label = "Wall"; };)");
    const net::Snapshot snapshot = tick();

    EXPECT_EQ(snapshot.tick, 1);
    ASSERT_EQ(snapshot.styled.size(), 1);
    EXPECT_EQ(snapshot.styled[0].id, wall->id());
    EXPECT_EQ(snapshot.styled[0].part.label, "Wall");
    ASSERT_EQ(snapshot.moved.size(), 1);
    EXPECT_EQ(snapshot.moved[0].part.position, (Vec2{3, 4}));
}

TEST_F(Snapshots, IdleObjectsCostNoBytesAndAMovingOneAPose) {
    tick();
    const std::size_t empty = bytesOfATick();
    Ref<sim::Player> last;
    for (int i = 0; i < 200; ++i) last = createHero(fmt::format("{} 0", i * 2));
    for (int i = 0; i < 5; ++i) tick();
    EXPECT_EQ(bytesOfATick(), empty);

    last->setMove({{1, 0}});
    EXPECT_EQ(bytesOfATick(), empty + sizeof(ObjectId) + 3 * sizeof(double));
}

TEST_F(Snapshots, ARestyleIsSentWithoutAPose) {
    const auto marker = create(R"(new Marker() { position = "1 1"; };)");
    tick();
    marker->setField("color", "green");
    const net::Snapshot snapshot = tick();
    EXPECT_EQ(snapshot.styled.at(0).part.color, palette::green);
    EXPECT_TRUE(snapshot.moved.empty());
}

TEST_F(Snapshots, DeletionIsSentOnlyForWhatTheClientKnows) {
    const auto hero = createHero();
    tick();

    world.remove(*hero);
    world.remove(*createHero());
    world.remove(*create("new SimGroup() {};"));
    const net::Snapshot snapshot = tick();
    EXPECT_EQ(snapshot.removed, std::vector{hero->id()});
    EXPECT_TRUE(snapshot.styled.empty());
}

TEST_F(Snapshots, ALatecomerGetsTheWholeWorldAndCanvas) {
    canvas.setEnabled(true);
    canvas.beginLayer("map", -1);
    canvas.add(draw::Circle{{}, 1, palette::red});
    canvas.editOverlay().title = "Early";
    createHero();
    tick();
    EXPECT_TRUE(tick().canvas.layers.empty());

    News news(world, canvas);
    show(Ghosting().snapshot(news));
    EXPECT_EQ(replica.ghosts().size(), 1);
    EXPECT_EQ(replica.serverCanvas().layers().at("map").figures.size(), 1);
    EXPECT_EQ(replica.overlay().title, "Early");
}

TEST_F(Snapshots, HealthAndSharedFieldsGoAloneAndOtherFieldsNever) {
    const auto chest = create(R"(new Item() { maxHealth = 9; sharedFields = "gold"; gold = 1; code = 4711; };)");
    EXPECT_EQ(toBytes(tick()).find("4711"), std::string::npos);
    chest->setField("code", "4712");
    chest->setField("gold", "1");
    chest->setField("healthRegen", "0");
    EXPECT_TRUE(tick().isEmpty());
    chest->setField("gold", "2");
    chest->damage(nullptr, 4);
    tick();
    EXPECT_EQ(snapshot.shared.at(0).part, (net::FieldValues{{"gold", "2"}}));
    EXPECT_EQ(snapshot.gauged.at(0).part.health, (Gauge{5, 9}));
    EXPECT_TRUE(snapshot.styled.empty());
}

TEST_F(Snapshots, OnlyWhatIsNearOrAlwaysInScopeIsGhosted) {
    scope = {{}, 10};
    const auto wall = create(R"(new StaticShape() { position = "90 0"; };)");
    const auto beacon = create(R"(new Item() { position = "80 0"; scopeAlways = true; };)");
    const auto walker = createHero("12 0");
    const auto isSeenAt = [&](double x) {
        walker->place({x, 0}, 0);
        for (Tick count = 0; count < Ghosting::ticksBetweenReviews; ++count) show(tick());
        return replica.find(walker->id()) != nullptr;
    };
    EXPECT_FALSE(isSeenAt(10.5));
    EXPECT_TRUE(isSeenAt(9.5));
    EXPECT_TRUE(isSeenAt(11));
    EXPECT_FALSE(isSeenAt(12));
    EXPECT_TRUE(replica.find(wall->id()) && replica.find(beacon->id()));
    world.play({"Near", {3, 0}});
    world.play({"Far", {30, 0}});
    EXPECT_EQ(tick().effects.size(), 1);
}

TEST_F(Snapshots, AReplicaMirrorsAWorldInTurmoil) {
    Random random(5);
    std::vector<Ref<sim::Player>> players;
    for (int round = 0; round < 300; ++round) {
        if (round % 100 == 0) world.loadMission(parse(R"(new Trigger() { position = "0 0"; scale = "6 6"; };)"));
        players.push_back(createHero(fmt::format("{} {}", random.normal() * 4, random.normal() * 4)));
        std::erase_if(players, [](const auto& each) { return each->isDeleted(); });
        sim::Player& player = *players[random.below(players.size())];
        switch (random.below(4)) {
        case 0: world.remove(player); break;
        case 1: player.place({random.normal() * 4, 0}, 1); break;
        case 2: player.setField("label", std::to_string(round)); break;
        default: player.setMove({Vec2::fromAngle(round)});
        }
        show(tick());

        std::size_t visuals = 0;
        for (const auto& [id, object] : world.objects()) {
            if (!object->isVisual()) continue;
            ++visuals;
            const client::Ghost& ghost = replica.ghosts().at(id);
            ASSERT_EQ(ghost.current, (net::Pose{object->position(), object->angle()}));
            ASSERT_EQ(ghost.appearance.label, object->appearance().label);
            ASSERT_EQ(ghost.appearance.isActive, object->appearance().isActive);
        }
        ASSERT_EQ(replica.ghosts().size(), visuals);
    }
}

} // namespace
} // namespace fulcrum::server
