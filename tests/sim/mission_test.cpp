#include "core/disk.hpp"
#include "sim/stage.hpp"
#include "support/files.hpp"

namespace fulcrum::sim {
namespace {

using testing::AllOf;
using testing::StartsWith;

TEST(Mission, LoadsResetsAndEnds) {
    Stage stage;
    stage.notesMissions = true;
    stage.when("A add", [&] { EXPECT_TRUE(stage.world.find("B")); });
    stage.load(R"(datablock MarkerData(Mortal) { class = "add remove"; };
                  new Marker(A) { dataBlock = Mortal; }; new Marker(B : A);)");
    stage.create("new Marker(C) { dataBlock = Mortal; };");
    EXPECT_EQ(stage.get("A").group(), &stage.get("MissionGroup"));
    EXPECT_EQ(stage.get("C").group(), &stage.get("MissionCleanup"));
    EXPECT_EQ(stage.take(), (Log{"0 A add", "0 B add", "0 loaded", "0 C add"}));

    stage.world.resetMission();
    stage.create("new Marker(D) { dataBlock = Mortal; };");
    EXPECT_EQ(stage.take(), (Log{"0 C remove", "0 reset", "0 D add"}));

    stage.world.endMission();
    stage.world.endMission();
    EXPECT_EQ(stage.take(), (Log{"0 ended", "0 B remove", "0 A remove", "0 D remove"}));
    EXPECT_TRUE(stage.world.objects().empty());
}

TEST(Mission, TheRootMayBeWrittenAnywhereOrBeAScene) {
    for (const std::string root : {"SimGroup(MissionGroup)", "Scene(Level)"}) {
        Stage stage("new Marker(Above); new " + root + " { gravity = 2; new Marker(Inside); }; new Marker(Below);");
        const auto& group = stage.get<SimGroup>("MissionGroup");
        EXPECT_EQ(group.members(), (std::vector{&stage.get("Above"), &stage.get("Inside"), &stage.get("Below")}));
        EXPECT_EQ(group.fields().text("gravity"), "2");
        stage.world.endMission();
        EXPECT_TRUE(stage.world.objects().empty());
        EXPECT_FALSE(stage.world.find("MissionGroup"));
    }
}

TEST(Mission, AChangeFromACallbackWaitsForTheEndOfTheTick) {
    Stage stage("new SimObject(A) { class = tick; }; new SimObject(B) { class = tick; };");
    stage.notesMissions = true;
    stage.when("A tick", [&] { stage.load("new SimObject(C) { class = tick; };"); });
    stage.run(2);
    EXPECT_EQ(stage.take(), (Log{"1 A tick", "1 B tick", "1 ended", "1 loaded", "2 C tick"}));
}

TEST(Mission, AFailedLoadFromACallbackCompletesTheTickBeforeItThrows) {
    Stage stage("new SimObject(A) { class = tick; };");
    const Ref<SimObject> held = &stage.get("A");
    stage.notesMissions = stage.notesPhases = true;
    stage.when("A tick", [&] {
        stage.load("new Item();\nnew Item() { mass = heavy; };");
        stage.load("new SimObject(C) { class = tick; };");
    });
    EXPECT_THAT(refusal([&] { stage.run(1); }), StartsWith("m.mis:2:14: error: the field 'mass'"));
    EXPECT_EQ(stage.take(), (Log{"1 input", "1 think", "1 A tick", "1 ended", "1 loaded", "1 snapshot"}));
    EXPECT_FALSE(held->behavior());
    stage.notesPhases = false;
    stage.run(1);
    EXPECT_EQ(stage.take(), Log{"2 C tick"});
}

TEST(Mission, NothingOfOneReachesTheNext) {
    Stage stage(R"(new Trigger(T) { class = leave; }; new Player(P);)");
    stage.create("new SimObject(Ghoul) { class = remove; };");
    stage.run(1);
    const auto leaveTraces = [&] {
        stage.create("new Item();");
        stage.world.timers().schedule(stage.world.now(), 0, nullptr, [&] { stage.note("timer"); });
    };
    leaveTraces();
    stage.when("Ghoul remove", leaveTraces);
    stage.when("T leave T P", leaveTraces);
    stage.notesMissions = true;
    stage.load("");
    stage.run(2);
    EXPECT_EQ(stage.take(), (Log{"1 ended", "1 Ghoul remove", "1 T leave T P", "1 loaded"}));
    EXPECT_EQ(stage.world.objects().size(), 2);
}

TEST(Mission, AResetTakesAlongWhatOnRemoveDropsAndSaysItsLeavesFirst) {
    Stage stage("new Trigger(T) { class = leave; };");
    stage.create("new Player(P) { class = remove; };");
    stage.when("P remove", [&] { stage.create(R"(new Item(Loot) { class = "add remove"; };)"); });
    stage.run(1);
    stage.notesMissions = true;
    stage.world.resetMission();
    EXPECT_EQ(stage.take(), (Log{"1 P remove", "1 Loot add", "1 Loot remove", "1 T leave T P", "1 reset"}));
}

TEST(Mission, ABatchThatFailsLeavesNoObjectAndCallsNothing) {
    Stage stage("new Marker();");
    EXPECT_THAT(
        refusal([&] { stage.create("new Player(A) { class = \"add remove\"; };\nnew Item() { class = X; };"); }),
        StartsWith("new.mis:2:14:"));
    stage.run(1);
    EXPECT_EQ(stage.take(), Log{});
    EXPECT_EQ(stage.world.objects().size(), 3);
}

TEST(Mission, WhatCannotBeBuiltGetsItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"new Marker(A);\nnew Item(a);", "the name 'a' is taken by Marker 'A'"},
        {"\nnew SimGroup(MissionCleanup);", "the name 'MissionCleanup' is reserved"},
        {"new Scene(S) {\nnew SimGroup(MissionGroup); };", "is taken by Scene 'S'"},
        {"\nnew Item() { new Item(); };", "Item cannot hold other objects"},
        {"new Marker(Home);\nnew Marker(B : Hom);", "did you mean 'Home'?"},
        {"new Item() {\nposition = \"1,5 2\"; };", "write decimals as 1.5"},
        {"new Item() {\nposition = \"nan 0\"; };", "must be two numbers"},
        {"new Item() {\nposition = 4; };", "must be two numbers"},
        {"new Item() {\nvelocity = \"1e30 0\"; };", "within 100000 of 0"},
        {"new Item() {\nrotation = 90; };", "set 'angle' instead"},
        {"new Item() {\nsolid = yes; };", "true or false"},
        {"new Item() {\ncolor = gren; };", "did you mean 'green'?"},
        {"new Item() {\nmass = -1; };", "must be from 0"},
        {"new Trigger() {\nmask = Players; };", "did you mean 'Player'?"},
        {"datablock PlayerData(D) {\nmaxSpeed = 99; }; \nnew Player() { dataBlock = D; };", "from 0 to 62.5"},
        {"datablock ItemData(Coin);\nnew Item() { dataBlock = Con; };", "did you mean 'Coin'?"},
        {"\nnew Item() { dataBlock = Coin; };", "no datablock 'Coin' has been declared"},
        {"datablock ItemData(Coin);\nnew Player() { dataBlock = Coin; };", "needs a datablock of class PlayerData"},
        {"datablock ItemData(Coin);\ndatablock PlayerData(Coin);", "already declared as ItemData"},
        {"\ndatablock ItemData(Gold : Coin);\ndatablock ItemData(Coin);", "no datablock 'Coin'"},
    };
    for (const auto& each : cases) {
        Stage stage;
        EXPECT_THAT(refusal([&] { stage.load(each.first); }), AllOf(StartsWith("m.mis:2:"), HasSubstr(each.second)));
        EXPECT_TRUE(stage.world.find("MissionGroup") == nullptr) << each.first;
    }
}

TEST(Datablock, AnObjectsFieldBeatsItsDatablocksWhichBeatsTheParents) {
    Stage stage(R"(datablock PlayerData(Base) { maxSpeed = 1; acceleration = 1; loot = 1; };
                   datablock AIPlayerData(Fast : base) { MAXSPEED = 2; acceleration = 2; };
                   new AIPlayer(A) { datablock = fast; acceleration = 3; };
                   new AIPlayer(B) { dataBlock = Base; };)");
    const auto& fast = stage.get<AIPlayer>("A");
    EXPECT_EQ(fast.fields().text("loot"), "1");
    EXPECT_EQ(fast.maxSpeed(), 2);
    EXPECT_EQ(fast.acceleration(), 3);
    EXPECT_EQ(stage.get<AIPlayer>("B").maxSpeed(), 1);
    EXPECT_EQ(describe(stage.warnings), "");
}

TEST(Datablock, SettingAFieldOrDeclaringAgainLeavesOtherObjectsAlone) {
    Stage stage(R"(datablock ItemData(Coin) { worth = 1; };
                   new Item(A) { dataBlock = Coin; }; new Item(B) { dataBlock = Coin; };)");
    stage.get("A").setField("worth", "2");
    stage.create("datablock ItemData(Coin) { worth = 3; }; new Item(C) { dataBlock = Coin; };");
    EXPECT_EQ(stage.get("B").fields().text("worth"), "1");
    EXPECT_EQ(stage.get("C").fields().text("worth"), "3");
}

TEST(Datablock, ANearMissOfAFieldOrClassIsWarnedOfOnce) {
    Stage stage("datablock PlayerData(D) { health = 5;\nmaxSped = 3; };\n"
                "datablock TrigerData(E);\n"
                "new Player() { postion = \"1 1\"; }; new Player() { postion = \"2 2\"; };\n"
                "new Triger();");
    ASSERT_EQ(stage.warnings.size(), 4);
    EXPECT_THAT(describe(stage.warnings[0]), AllOf(StartsWith("m.mis:2:1: warning"), HasSubstr("mean 'maxSpeed'?")));
    EXPECT_THAT(describe(stage.warnings[1]), AllOf(StartsWith("m.mis:3:"), HasSubstr("mean 'TriggerData'?")));
    EXPECT_THAT(describe(stage.warnings[2]), AllOf(StartsWith("m.mis:4:"), HasSubstr("mean 'position'?")));
    EXPECT_THAT(describe(stage.warnings[3]), AllOf(StartsWith("m.mis:5:"), HasSubstr("mean 'Trigger'?")));
}

TEST(Torque, UnknownClassesAndTheirDatablocksMakeOneWarningInAnyGame) {
    Stage stage("datablock ItemData(Coin);");
    stage.load(R"(new Item() { dataBlock = HealthKit; };
                  new Forest(Wood) { class = NoSuchScript; position = "1 2 3"; new Tree(Oak); };)");
    ASSERT_EQ(stage.warnings.size(), 1);
    EXPECT_THAT(stage.warnings[0].message, AllOf(HasSubstr("Forest, Tree"), HasSubstr("HealthKit")));
    EXPECT_EQ(stage.get("Wood").className(), "Forest");
    EXPECT_EQ(stage.get("Wood").position(), (Vec2{1, 2}));
    EXPECT_EQ(stage.get("Oak").group(), &stage.get("Wood"));
}

TEST(Torque, RotationsAndPolyhedraAreSeenFromAbove) {
    Stage stage(R"(new Marker(Clockwise) { rotation = "0 0 1 90"; };
                   new Marker(Counter) { rotation = "0 0 -1 30"; };
                   new Marker(Tipped) { rotation = "1 0 0 45"; };
                   new Player(North) { rotation = "1 0 0 0"; };
                   new Trigger(T) { scale = "4 2 9"; polyhedron = "0 0 0  1 0 0  0 -1 0  0 0 1"; };)");
    EXPECT_NEAR(stage.get("Clockwise").angle(), -pi / 2, 1e-9);
    EXPECT_NEAR(stage.get("Counter").angle(), pi / 6, 1e-9);
    EXPECT_NEAR(stage.get("Tipped").angle(), 0, 1e-9);
    EXPECT_NEAR(stage.get("North").angle(), pi / 2, 1e-9);
    EXPECT_EQ(stage.get("T").appearance().shape.corners, (Polygon{{0, -2}, {4, -2}, {4, 0}, {0, 0}}));
}

TEST(Torque, RealMissionsLoadWithOneWarningEach) {
    const std::filesystem::path data = support::publicData().value_or("");
    if (data.empty()) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::map<std::string, int> counts{{"EmptyRoom", 7},      {"Outpost", 36},      {"ExampleLevel", 8},
                                            {"ActionTactics", 66}, {"WalkableDemo", 54}, {"BehaviorTestbed", 18}};
    Stage stage;
    for (const auto& [name, count] : counts) {
        SCOPED_TRACE(name);
        const mission::Mission mission = mission::readMission(name + ".mis", DiskFiles(data / "torque-missions"));
        int declared = 0;
        for (const auto& [className, number] : mission::countByClass(mission)) declared += number;
        EXPECT_EQ(declared, count);

        stage.warnings.clear();
        stage.world.loadMission(mission);
        stage.run(2);
        EXPECT_EQ(stage.warnings.size(), 1) << describe(stage.warnings);
        EXPECT_EQ(stage.world.objects().size(), count + 1); // With MissionCleanup.
    }
}

} // namespace
} // namespace fulcrum::sim
