#include "scripting/script_run.hpp"

#include <gmock/gmock.h>

namespace fulcrum::api {
namespace {

using support::outputOf;
using support::ScriptRun;
using testing::AllOf;
using testing::HasSubstr;

ScriptRun play(const std::string& mission, const std::string& script, const std::string& afterLoading = "") {
    return ScriptRun(script + "\nvoid main() { sim::loadMission('a.mis'); " + afterLoading + " }",
                     {.files = {{"a.mis", mission}}});
}

const std::string crypt = R"(
    datablock TriggerData(RoomTrigger) { tickPeriodMS = 500; };
    datablock AIPlayerData(Ghoul) { class = "Monster"; maxSpeed = 3; loot = 30; };
    new SimGroup(Crypt) {
        new Trigger(Room) { dataBlock = RoomTrigger; position = "0 0"; scale = "12 8"; };
        new AIPlayer(Igor) { dataBlock = Ghoul; position = "4 2"; };
    };
    new Player(Hero) { position = "-4 2"; };)";

TEST(Behaviours, AMonsterChasesWhoeverIsInItsRoom) {
    ScriptRun run = play(crypt, R"(
        class Monster : AIPlayerBehavior {
            void onTickTrigger(Trigger@ room) override { self.setMoveDestination(room.occupants[0].position); }
            void onCollision(SimObject@ other) override { print(self.name + " caught " + other.name); other.delete(); }
            void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
                if (room.occupants.isEmpty()) self.stop();
                print(visitor.name + " left: " + isObject(visitor) + " " + self.isMoving);
            }
        })");
    EXPECT_EQ(run.tick(200).output(), "Igor caught Hero|Hero left: false false");
}

TEST(Behaviours, FieldsCastsAndTheBehaviourAreReachable) {
    EXPECT_EQ(play(crypt, "class Monster : AIPlayerBehavior { int mood = self.getInt('loot'); }",
                   "SimObject@ igor = sim::get('igor'); print(cast<Monster>(igor.behavior).mood);"
                   "print(cast<Trigger>(igor) is null); Player@ player = cast<AIPlayer>(igor); print(player.maxSpeed);"
                   "print(player is igor); igor.setField('loot', 2.5); print(igor.getNumber('loot'));"
                   "print(igor.group.members.length()); print(sim::findAll('Ghoul').length());"
                   "igor.setField('mood', 'sad'); print(igor.getField('mood'));")
                  .output(),
              "30|true|3|true|2.5|2|1|sad");
}

TEST(Behaviours, MisspeltNamesGetDidYouMean) {
    EXPECT_THAT(play(crypt, "class Monstre : AIPlayerBehavior {}").output(),
                AllOf(HasSubstr("a.mis:3:"), HasSubstr("did you mean 'Monstre'?")));
    EXPECT_THAT(play(crypt, "class Monster : AIPlayerBehavior {}", "sim::get('Igor').getInt('lot');").output(),
                HasSubstr("did you mean 'loot'?"));
    EXPECT_THAT(play(crypt, "class Monster : ItemBehavior {}").output(), HasSubstr("class Monster : AIPlayerBehavior"));
}

TEST(Behaviours, AnIdleOneRunsNoScript) {
    ScriptRun run = play(crypt, "class Monster : AIPlayerBehavior { void onTickTrigger(Trigger@ room) override {} }",
                         "sim::get('Hero').delete();");
    const std::int64_t before = run.steps();
    EXPECT_EQ(run.tick(100).steps(), before);
    EXPECT_EQ(run.output(), "");
}

TEST(Behaviours, EndlessDamageIsAnErrorWithALine) {
    EXPECT_THAT(play(crypt,
                     "class Monster : AIPlayerBehavior {\nvoid onDamage(SimObject@ s, double a) override { "
                     "self.damage(s, a); } }",
                     "sim::get('Igor').damage(null, 1);")
                    .output(),
                AllOf(HasSubstr("main.as:2:"), HasSubstr("set each other off")));
}

TEST(Deleting, AKeptHandleIsAnErrorWithALine) {
    EXPECT_THAT(outputOf("SimObject@ a = sim::create('new Item(Key);'); a.delete(); a.delete();\nprint(a.position);"),
                AllOf(HasSubstr("main.as:2:"), HasSubstr("Key"), HasSubstr("has been deleted")));
}

TEST(Deleting, ACallbackMayDeleteItsOwnObjectAndItsRoom) {
    ScriptRun run = play(crypt, R"(
        class Monster : AIPlayerBehavior {
            string words = "still here";
            void onEnterTrigger(Trigger@ room, SimObject@ visitor) override { self.group.delete(); visitor.delete(); print(words); }
        })");
    EXPECT_EQ(run.tick(5).output(), "still here");
}

TEST(Values, NaNAndEmptyRaysAreErrorsWithALine) {
    const std::string made = "AIPlayer@ a = cast<AIPlayer>(sim::create('new AIPlayer();')); Vec2 bad(sqrt(-1), 0);\n";
    for (const char* call :
         {"a.setPosition(bad);", "a.setVelocity(bad);", "a.setMoveDestination(bad);", "a.setAngle(bad.x);",
          "a.setAimLocation(bad);", "a.setMoveSpeed(bad.x);", "a.damage(a, bad.x);", "sim::castRay(bad, Vec2());",
          "sim::castRay(Vec2(), Vec2());", "sim::findInCircle(bad, 1);", "sim::findInBox(Vec2(), Vec2());",
          "sim::schedule(bad.x, main);", "a.distanceTo(null);", "Player@ p = a; p.setMove(bad);",
          "a.followPoints({bad});"}) {
        EXPECT_THAT(outputOf(made + call), HasSubstr("main.as:2:")) << call;
    }
}

TEST(Values, TooManyObjectsAreAnError) {
    ScriptRun run("void main() { sim::create('datablock MarkerData(Dot) {};');\n"
                  "for (int i = 0; i < 1000000; i++) sim::spawn('Dot', Vec2()); }",
                  {.steps = 100'000'000, .memoryBytes = 1'000'000'000});
    EXPECT_THAT(run.output(), AllOf(HasSubstr("main.as:2:"), HasSubstr("200,000")));
}

TEST(Queries, ARayFindsTheNearestSurface) {
    EXPECT_EQ(outputOf(R"(sim::create('new StaticShape(Wall) { position = "5 0"; scale = "2 2"; };');
                          sim::RayHit@ hit = sim::castRay(Vec2(), Vec2(10, 0)); print(hit.object.name + hit.point + hit.normal);
                          print(sim::castRay(Vec2(), Vec2(10, 0), mask::items) is null); print(sim::isClear(Vec2(), Vec2(10, 0)));)"),
              "Wall(4, 0)(-1, 0)|true|false");
}

TEST(Timers, FunctionsAndMethodsAreScheduledAndCancelled) {
    ScriptRun run = play(crypt, R"(
        class Monster : AIPlayerBehavior {
            void onAdd() override {
                self.schedule(1, "roar");
                self.schedule(0.1, sim::Action(this.roar));
                sim::cancel(self.schedule(0.5, "roar"));
                self.schedule(3, "roar");
                sim::schedule(2, function() { sim::get("Igor").delete(); });
            }
            void roar() { print(sim::tick()); }
        })");
    EXPECT_EQ(run.tick(200).output(), "4|32");
}

TEST(Missions, TheirCallbacksRunInOrder) {
    ScriptRun run = play("new Item();", R"(
        void onMissionLoaded() { print("loaded"); }
        void onMissionReset() { print("reset"); }
        void onMissionEnded() { print("ended"); }
        void onTick() { if (sim::tick() == 1) sim::resetMission(); else sim::endMission(); })");
    EXPECT_EQ(run.tick(2).output(), "loaded|reset|ended");
}

} // namespace
} // namespace fulcrum::api
