#include "sim/stage.hpp"

namespace fulcrum::sim {
namespace {

EventId schedule(Stage& stage, double seconds, const std::string& text, SimObject* owner = nullptr) {
    return stage.world.timers().schedule(stage.world.now(), seconds, owner, [&stage, text] { stage.note(text); });
}

std::string namesIn(const SimSet& set) {
    std::string names;
    for (const SimObject* member : set.members()) names += member->name();
    return names;
}

TEST(World, ThePhasesComeInThePublishedOrder) {
    Stage stage(R"(new Trigger(T) { class = "enter leave"; };
                   new Item(Coin);
                   new Player(P) { class = "tick collision"; };)");
    auto& player = stage.get<Player>("P");
    player.setMove({{1, 0}});
    stage.notesPhases = true;
    schedule(stage, 0, "timer");
    stage.when("P tick", [&] { EXPECT_EQ(player.position(), Vec2{}); });
    stage.when("P collision Coin", [&] { EXPECT_TRUE(isNear(player.position(), {0.16, 0})); });
    stage.when("T enter T P", [&] { stage.remove("P"); });
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"1 input", "1 timer", "1 think", "1 P tick", "1 P collision Coin", "1 T enter T P",
                                 "1 T leave T P", "1 snapshot"}));
}

TEST(World, ObjectsThinkInOrderOfIdHoweverTheyWoke) {
    Stage stage(R"(new AIPlayer(Z) { class = reach; };
                   new SimObject(Y) { class = tick; };
                   new AIPlayer(X) { class = reach; position = "5 0"; };)");
    stage.run(1);
    stage.take();
    stage.get<AIPlayer>("X").setMoveDestination({5, 0}, true);
    stage.get<AIPlayer>("Z").setMoveDestination({0, 0}, true);
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"2 Z reach", "2 Y tick", "2 X reach"}));
}

TEST(World, WhatATickCreatesActsFromTheNext) {
    Stage stage(R"(new Trigger(T) { class = enter; }; new Item(Coin) { class = collision; };)");
    schedule(stage, 0, "spawn");
    stage.when("spawn", [&] {
        stage.create(R"(new Player(P) { class = "add tick"; };)");
        stage.get<Player>("P").setMove({{1, 0}});
        schedule(stage, 0, "timer");
    });
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"1 spawn", "1 P add"}));
    EXPECT_EQ(stage.get("P").position(), Vec2{});
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"2 timer", "2 P tick", "2 Coin collision P", "2 T enter T P"}));
}

TEST(World, ADeletedObjectHearsNothingMore) {
    Stage stage(R"(new SimObject(A) { class = "tick remove"; }; new SimObject(B) { class = "tick remove"; };)");
    const Ref<SimObject> held = &stage.get("B");
    stage.when("B remove", [&] { stage.remove("B"); });
    stage.when("A tick", [&] {
        stage.remove("B");
        stage.remove("A");
    });
    stage.run(2);
    EXPECT_EQ(stage.take(), (Log{"1 A tick", "1 B remove", "1 A remove"}));
    EXPECT_FALSE(stage.world.find(held->id()));
    EXPECT_FALSE(held->behavior());
}

TEST(World, UsingADeletedObjectIsAnError) {
    Stage stage("new Player(P); new SimSet(S); new SimGroup(G);");
    const Ref<SimObject> held = &stage.get("P");
    stage.remove("P");
    const std::string message = "error: Player 'P' has been deleted\n";
    EXPECT_EQ(refusal([&] { held->place({1, 1}, 0); }), message);
    EXPECT_EQ(refusal([&] { held->damage(nullptr, 1); }), message);
    EXPECT_EQ(refusal([&] { held->setField("label", "x"); }), message);
    EXPECT_EQ(refusal([&] { stage.get<SimSet>("S").add(*held); }), message);
    EXPECT_EQ(refusal([&] { stage.get<SimSet>("G").add(*held); }), message);
}

TEST(World, ACallbackCannotTick) {
    Stage stage("new SimObject(A) { class = damage; };");
    std::string message;
    stage.when("A damage", [&] { message = refusal([&] { stage.run(1); }); });
    stage.get("A").damage(nullptr, 2.5);
    EXPECT_THAT(message, HasSubstr("from inside one of its callbacks"));
    EXPECT_EQ(stage.get("A").damageLevel(), 2.5);
}

TEST(World, ASnapshotListsWhatChangedOnce) {
    Stage stage("new Marker(A); new Marker(B); new Marker(C);");
    stage.run(1);
    stage.get("C").place({1, 0}, 0);
    stage.get("C").setField("label", "here");
    stage.remove("A");
    std::string changed;
    stage.notesPhases = true;
    stage.when("snapshot", [&] {
        for (const Ref<SimObject>& object : stage.world.changes()) changed += object->name();
    });
    stage.run(2);
    EXPECT_EQ(changed, "CA");
}

TEST(World, ItsEndCallsNothingAndMarksWhatOthersHold) {
    Ref<SimObject> held;
    int calls = 0;
    {
        Stage stage(R"(new SimSet(Early); new Path(Route) { new Marker(M); };
                       new Trigger(T) { class = "leave remove"; mask = AIPlayer; };
                       new AIPlayer(A) { class = "collision remove"; }; new AIPlayer(B); new SimSet(Late);)");
        for (const char* set : {"Early", "Late"}) {
            for (const char* member : {"Early", "Late", "Route", "M", "T", "A"})
                stage.get<SimSet>(set).add(stage.get(member));
        }
        stage.get<AIPlayer>("A").setAimObject(stage.get("B"));
        stage.get<AIPlayer>("B").setAimObject(stage.get("A"));
        schedule(stage, 9, "timer", &stage.get("A"));
        stage.run(2);
        held = &stage.get("M");
        stage.onEvent = [&](SimObject&, const Event&) { ++calls; };
    }
    EXPECT_EQ(calls, 0);
    EXPECT_TRUE(held->isDeleted());
    EXPECT_FALSE(held->group());
}

TEST(Names, IgnoreCaseAndAreFreedByDeletionThoughIdsAreNot) {
    Stage stage("new Marker(Home);");
    const ObjectId first = stage.get("HOME").id();
    EXPECT_THAT(refusal([&] { stage.create("new Item(home);"); }), HasSubstr("'home' is taken by Marker 'Home'"));
    EXPECT_THAT(refusal([&] { stage.get("Hom"); }), HasSubstr("did you mean 'Home'?"));
    stage.remove("Home");
    stage.create("new Item(Home);");
    EXPECT_GT(stage.get("Home").id(), first);
}

TEST(Fields, CustomOnesAreKeptAndBuiltInOnesTakeEffect) {
    Stage stage("new Player(P) { health = 10; };");
    auto& player = stage.get<Player>("P");
    player.setField("HEALTH", "7");
    EXPECT_EQ(player.fields().text("Health"), "7");
    EXPECT_THAT(refusal([&] { player.fields().require("helth", "P"); }), HasSubstr("did you mean 'HEALTH'?"));

    player.setField("maxSpeed", "2");
    EXPECT_THAT(refusal([&] { player.setField("maxSpeed", "fast"); }), HasSubstr("must be a number, not 'fast'"));
    EXPECT_THAT(refusal([&] { player.setField("position", "1 1"); }), HasSubstr("call setPosition"));
    EXPECT_EQ(player.maxSpeed(), 2);
    EXPECT_EQ(player.fields().text("maxSpeed"), "2");
}

TEST(SimSet, SharesItsMembersAndDoesNotOwnThem) {
    Stage stage("new SimSet(S) { new Marker(A); new Marker(B); }; new SimSet(T);");
    for (const char* name : {"B", "A", "B"}) stage.get<SimSet>("T").add(stage.get(name));
    EXPECT_EQ(namesIn(stage.get<SimSet>("T")), "BA");
    stage.remove("B");
    EXPECT_EQ(namesIn(stage.get<SimSet>("S")), "A");
    stage.remove("S");
    EXPECT_EQ(namesIn(stage.get<SimSet>("T")), "A");
    EXPECT_EQ(stage.get("A").group(), &stage.get("MissionGroup"));
}

TEST(SimGroup, AnObjectHasExactlyOne) {
    Stage stage("new SimGroup(G) { new Marker(A); new SimGroup(H); };");
    stage.get<SimGroup>("H").add(stage.get("A"));
    EXPECT_EQ(namesIn(stage.get<SimSet>("G")), "H");
    stage.get<SimGroup>("H").remove(stage.get("A"));
    EXPECT_EQ(stage.get("A").group(), &stage.get("MissionCleanup"));
    EXPECT_THAT(refusal([&] { stage.get<SimGroup>("H").add(stage.get("G")); }), HasSubstr("inside itself"));
}

TEST(SimGroup, DeletesItsMembersNewestFirst) {
    Stage stage(R"(datablock SimDataBlock(Mortal) { class = remove; };
        new SimGroup(G) {
            dataBlock = Mortal;
            new SimObject(Saved) { dataBlock = Mortal; };
            new SimObject(A) { dataBlock = Mortal; };
            new SimGroup(H) { dataBlock = Mortal; new SimObject(B) { dataBlock = Mortal; }; };
        };)");
    stage.when("B remove", [&] { stage.world.cleanupGroup().add(stage.get("Saved")); });
    stage.remove("G");
    EXPECT_EQ(stage.take(), (Log{"0 G remove", "0 H remove", "0 B remove", "0 A remove"}));
}

TEST(SimGroup, AMemberMayDeleteItAsItGoes) {
    Stage stage("new SimGroup(G) { new SimObject(A) { class = remove; }; new SimObject(B) { class = remove; }; };");
    stage.when("A remove", [&] { stage.remove("G"); });
    stage.remove("A");
    EXPECT_EQ(stage.take(), (Log{"0 A remove", "0 B remove"}));
    EXPECT_EQ(stage.world.objects().size(), 2);
}

TEST(SimGroup, AnEndlessChainOfReplacementsIsStopped) {
    Stage stage("new SimGroup(G) { new SimObject() { class = remove; }; };");
    std::string message;
    stage.onEvent = [&](SimObject& self, const Event&) {
        message = refusal([&] { stage.create("new SimObject() { class = remove; };", self.group()); });
    };
    stage.remove("G");
    EXPECT_THAT(message, HasSubstr("cannot add to SimGroup 'G', which is being deleted"));
    EXPECT_EQ(stage.world.objects().size(), 2);
}

TEST(SimGroup, NestingIsLimited) {
    Stage stage("new SimGroup(G0);");
    const std::string message = refusal([&] {
        for (int depth = 0; depth < 1000; ++depth) {
            stage.create("new SimGroup(G" + std::to_string(depth + 1) + ");",
                         &stage.get<SimGroup>('G' + std::to_string(depth)));
        }
    });
    EXPECT_THAT(message, HasSubstr("nested more than"));
    EXPECT_TRUE(stage.world.find("G199"));
    EXPECT_FALSE(stage.world.find("G200"));
}

TEST(Path, FollowsItsMarkersBySequence) {
    Stage stage(R"(new Path(Route) {
        isLooping = true;
        new Marker(A) { seqNum = 2; position = "2 0"; };
        new Marker(B) { seqNum = 1; position = "1 0"; };
        new Marker(C) { seqNum = 2; position = "3 0"; };
    };)");
    const auto& path = stage.get<Path>("Route");
    EXPECT_EQ(path.points(), (Polygon{{1, 0}, {2, 0}, {3, 0}}));
    stage.run(1);
    stage.get("B").place({1, 1}, 0);
    stage.remove("A");
    stage.run(1);
    EXPECT_EQ(path.appearance().shape.corners, (Polygon{{1, 1}, {3, 0}, {1, 1}}));
}

TEST(Timers, FireOnceOnTheFirstTickThatIsLateEnough) {
    Stage stage;
    schedule(stage, 1, "second");
    schedule(stage, 0.096, "exact");
    schedule(stage, 0.065, "tie");
    stage.run(100);
    EXPECT_EQ(stage.take(), (Log{"3 exact", "3 tie", "32 second"}));
}

TEST(Timers, AreDroppedByCancellingOrByDeletingTheOwner) {
    Stage stage("new SimObject(Owner);");
    Timers& timers = stage.world.timers();
    const EventId first = schedule(stage, 0.05, "first");
    const EventId second = schedule(stage, 0.05, "second");
    const EventId owned = schedule(stage, 0.1, "owned", &stage.get("Owner"));
    EXPECT_EQ(timers.dueTick(owned), 4);
    stage.when("first", [&] {
        for (const EventId id : {first, second, 0, 999}) timers.cancel(id);
        stage.remove("Owner");
        EXPECT_FALSE(timers.dueTick(owned));
    });
    stage.run(10);
    EXPECT_EQ(stage.take(), Log{"2 first"});
}

TEST(Timers, BadDelaysAreNamed) {
    Stage stage;
    EXPECT_THAT(refusal([&] { schedule(stage, NAN, ""); }), HasSubstr("the delay is NaN"));
    EXPECT_THAT(refusal([&] { schedule(stage, -1, ""); }), HasSubstr("the delay is -1 seconds"));
    EXPECT_THAT(refusal([&] { schedule(stage, 1e300, ""); }), HasSubstr("it must be from 0"));
}

TEST(World, RunawayCreationAndSchedulingMeetALimit) {
    Stage stage;
    const mission::Mission one{.datablocks = {}, .objects = {{"SimObject"}}};
    const auto aMillionTimes = [](const std::function<void()>& action) {
        return refusal([&] {
            for (int i = 0; i < 1'000'000; ++i) action();
        });
    };
    EXPECT_THAT(aMillionTimes([&] { stage.world.create(one); }), HasSubstr("already holds 200,000 objects"));
    EXPECT_THAT(aMillionTimes([&] { schedule(stage, 1, ""); }), HasSubstr("200,000 events are already scheduled"));
    stage.world.resetMission();
    EXPECT_EQ(stage.world.objects().size(), 1);
}

} // namespace
} // namespace fulcrum::sim
