#include "core/random.hpp"
#include "sim/stage.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

constexpr Vec2 outside{20, 0};

TEST(Trigger, ReportsAWalkThroughItOnTheTicksThatItHappens) {
    Stage stage(R"(new Trigger(T) { class = "enter stay leave"; position = "3 0"; scale = "2 2"; }; new Player(P);)");
    stage.get<Player>("P").setMove({{1, 0}});
    stage.run(40);
    // At 0.16 m a tick it touches after 1.5 m and is clear after 4.5 m. 100 ms is 4 ticks.
    EXPECT_EQ(stage.take(),
              (Log{"10 T enter T P", "14 T stay T", "18 T stay T", "22 T stay T", "26 T stay T", "29 T leave T P"}));
}

TEST(Trigger, TicksEveryWholePeriodHoweverManyAreInside) {
    for (const auto& [milliseconds, ticks] : {std::pair{0, 1}, {32, 1}, {33, 2}, {96, 3}, {500, 16}}) {
        Stage stage(fmt::format("new Trigger(T) {{ class = stay; tickPeriodMS = {}; }}; new Player();", milliseconds));
        stage.run(1);
        stage.create("new Player() { solid = false; };");
        stage.run(2 * ticks);
        EXPECT_EQ(stage.take(),
                  (Log{fmt::format("{} T stay T", 1 + ticks), fmt::format("{} T stay T", 1 + 2 * ticks)}));
    }
}

TEST(Trigger, NoticesWhatItsMaskNames) {
    Stage stage(R"(new Trigger(Plain) { class = enter; scale = "9 9"; };
                   new Trigger(Wide : Plain) { mask = "item, AIPlayer StaticShape"; };
                   new Player(P); new AIPlayer(A) { position = "2 0"; };
                   new Item(I) { position = "0 2"; }; new StaticShape(S) { position = "2 2"; };)");
    stage.run(1);
    EXPECT_EQ(stage.take(),
              (Log{"1 Plain enter Plain P", "1 Wide enter Wide A", "1 Wide enter Wide I", "1 Wide enter Wide S"}));
}

TEST(Trigger, UsesItsTrueShape) {
    Stage stage(R"(new Trigger(T) { class = "enter leave"; points = "0 0  6 0  6 1  1 1  1 6  0 6"; };
                   new Player(P) { position = "3 3"; };)");
    for (const Vec2 place : {Vec2{3, 3}, {3, 1.49}, {1.49, 3}, {1.51, 3}}) {
        stage.get("P").place(place, 0);
        stage.run(1);
    }
    EXPECT_EQ(stage.take(), (Log{"2 T enter T P", "4 T leave T P"}));
}

TEST(Trigger, NoticesALongBodyThatTurnsOnTheSpot) {
    Stage stage(
        R"(new Trigger(T) { class = enter; position = "0 2"; }; new Player(P) { shape = box; scale = "4 1"; };)");
    stage.run(40);
    stage.get<Player>("P").setMove({{}, pi / 2});
    stage.run(1);
    EXPECT_EQ(stage.take(), Log{"41 T enter T P"});
}

TEST(Trigger, FindsASleeperWhenItIsCreatedOrMoved) {
    Stage stage("new Player(P);");
    stage.run(40);
    stage.create(R"(new Trigger(T) { class = "enter leave"; };)");
    for (const Vec2 place : {Vec2{}, {0.1, 0}, outside, {}}) {
        stage.get("T").place(place, 0);
        stage.run(1);
    }
    EXPECT_EQ(stage.take(), (Log{"41 T enter T P", "43 T leave T P", "44 T enter T P"}));
}

TEST(Trigger, LeavesComeBeforeEntersAndOccupantsAreInOrderOfEntry) {
    Stage stage(R"(new Trigger(T) { class = "enter leave"; scale = "9 9"; };
                   new Trigger(U : T) { position = "20 0"; };
                   new Player(A) { position = "20 0"; }; new Player(B) { position = "2 2"; };)");
    stage.run(1);
    stage.take();
    stage.get("A").place({}, 0);
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"2 U leave U A", "2 T enter T A"}));
    EXPECT_EQ(stage.get<Trigger>("T").occupants(), (std::vector{&stage.get<Body>("B"), &stage.get<Body>("A")}));
    EXPECT_FALSE(stage.get<Trigger>("U").hasOccupants());
}

constexpr const char* room = R"(datablock SimDataBlock(Monster) { class = "enter stay leave"; };
    new SimGroup(Room) {
        new SimObject(A) { dataBlock = Monster; };
        new Trigger(T) { class = "enter leave"; };
        new SimObject(B) { dataBlock = Monster; };
        new SimGroup() { new SimObject(Nested) { dataBlock = Monster; }; };
        new Trigger(Other) { class = "enter stay leave"; position = "0 20"; };
    };
    new SimObject(Stranger) { dataBlock = Monster; };
    new Player(P);)";

TEST(Forwarding, GoesToTheTriggerAndThenItsOwnGroupById) {
    Stage stage(room);
    stage.run(5);
    stage.get("P").place(outside, 0);
    stage.run(9);
    EXPECT_EQ(stage.take(), (Log{"1 T enter T P", "1 A enter T P", "1 B enter T P", "5 A stay T", "5 B stay T",
                                 "6 T leave T P", "6 A leave T P", "6 B leave T P"}));
}

TEST(Forwarding, CanBeTurnedOff) {
    Stage stage(room);
    stage.get("T").setField("forwardsToGroup", "false");
    stage.run(9);
    EXPECT_EQ(stage.take(), Log{"1 T enter T P"});
}

TEST(Forwarding, DeletingTheVisitorOrTheTriggerIsALeaveOnThatTick) {
    for (const char* doomed : {"P", "T"}) {
        Stage stage(room);
        stage.run(4);
        stage.take();
        stage.when("A stay T", [&] { stage.remove(doomed); });
        stage.run(9);
        EXPECT_EQ(stage.take(), (Log{"5 A stay T", "5 T leave T P", "5 A leave T P", "5 B leave T P"})) << doomed;
    }
}

TEST(Forwarding, OneWhoMissedTheEnterMissesTheLeave) {
    Stage stage(room);
    stage.when("A enter T P", [&] { stage.remove("P"); });
    stage.run(9);
    EXPECT_EQ(stage.take(), (Log{"1 T enter T P", "1 A enter T P", "1 T leave T P", "1 A leave T P"}));
}

TEST(Forwarding, ThoseWhoQuitOrJoinTheGroupDuringAVisitHearItsLeave) {
    Stage stage(room);
    stage.run(1);
    stage.take();
    stage.get<SimGroup>("Room").remove(stage.get("A"));
    stage.get<SimGroup>("Room").add(stage.get("Stranger"));
    stage.get("P").place(outside, 0);
    stage.run(1);
    EXPECT_EQ(stage.take(), (Log{"2 T leave T P", "2 A leave T P", "2 B leave T P", "2 Stranger leave T P"}));
}

TEST(Forwarding, IdleRoomsCallNothingAndChangeNothing) {
    std::string rooms;
    for (int i = 0; i < 500; ++i) {
        rooms += fmt::format(R"(new SimGroup() {{ new Trigger(T{0}) {{ position = "{0}0 0"; scale = "8 8"; }};
            new AIPlayer(M{0}) {{ position = "{0}0 3"; class = "enter stay leave collision reach stuck see lose"; }};
        }};)",
                             i);
    }
    Stage stage(rooms + R"(new Player(P) { position = "70 0"; };)");
    stage.run(1);
    std::size_t changes = 0;
    stage.notesPhases = true;
    stage.when("snapshot", [&] { changes += stage.world.changes().size(); });
    int calls = 0;
    stage.onEvent = [&](SimObject& self, const Event&) {
        EXPECT_EQ(self.name(), "M7");
        ++calls;
    };
    stage.run(100);
    EXPECT_EQ(calls, 25);
    EXPECT_EQ(changes, 0);
}

/// Moves, deletes, regroups and creates things at random from inside every callback, and keeps the accounts.
class Mayhem {
public:
    explicit Mayhem(std::uint64_t seed) : m_random(seed) {
        m_stage.onEvent = [this](SimObject& self, const Event& event) {
            account(self, event);
            if (m_random.below(6) == 0) meddle(std::array{&self, event.trigger, event.other}.at(m_random.below(3)));
        };
    }

    /// Returns how many enters were heard.
    int run() {
        for (int tick = 0; tick < 60; ++tick) {
            if (m_stage.world.objects().size() < 20) addRoom();
            for (int i = 0; i < 3; ++i) meddle(nullptr);
            m_stage.run(1);
            audit();
        }
        return m_enters;
    }

private:
    /// Listener, trigger and visitor.
    using Visit = std::array<ObjectId, 3>;

    void addRoom() {
        m_stage.create(R"(new SimGroup() {
            new AIPlayer() { class = "enter stay leave remove collision"; };
            new Trigger() { class = "enter stay leave remove"; scale = "4 4"; tickPeriodMS = 0; };
            new SimObject() { class = "enter stay leave tick"; };
            new Trigger() { class = "enter leave"; radius = 2; mask = "Player AIPlayer"; };
            new Player() { class = "remove collision"; };
        };
        new Player();)");
    }

    SimObject& anyone() {
        const auto& objects = m_stage.world.objects();
        return *std::next(objects.begin(), static_cast<std::ptrdiff_t>(m_random.below(objects.size())))->second;
    }

    void meddle(SimObject* suggested) {
        if (m_stage.world.objects().empty()) return;
        SimObject& victim = suggested && !suggested->isDeleted() ? *suggested : anyone();
        SimGroup* group = victim.group();
        const std::uint64_t choice = m_random.below(20);
        if (choice < 3) return m_stage.world.remove(victim);
        if (choice == 3 && group && group->group()) return m_stage.world.remove(*group);
        if (choice == 4) return victim.setField("forwardsToGroup", m_random.below(2) == 0 ? "0" : "1");
        if (choice == 5 && group && !dynamic_cast<SimGroup*>(&victim)) {
            if (SimGroup* other = anyone().group()) other->add(victim);
            return;
        }
        victim.place({8 * m_random.uniform() - 4, 8 * m_random.uniform() - 4}, 0);
    }

    void account(const SimObject& self, const Event& event) {
        const auto* trigger = static_cast<const Trigger*>(event.trigger);
        if (!trigger) return;
        EXPECT_TRUE(&self == trigger || !self.isDeleted());
        if (event.callback == Callback::TickTrigger) {
            EXPECT_FALSE(trigger->occupants().empty());
            return;
        }
        const Visit visit{self.id(), trigger->id(), event.other->id()};
        const bool isEnter = event.callback == Callback::EnterTrigger;
        EXPECT_EQ(trigger->contains(*event.other), isEnter);
        if (isEnter) {
            EXPECT_TRUE(m_open.insert(visit).second) << "a second enter";
            ++m_enters;
        } else {
            // A latecomer to the group hears a leave without an enter.
            EXPECT_TRUE(m_open.erase(visit) == 1 || &self != trigger) << "a leave without an enter";
            EXPECT_TRUE(m_leftThisTick.insert(visit).second || m_reentered.erase(visit) == 1) << "a second leave";
        }
        if (isEnter) m_reentered.insert(visit);
    }

    void audit() {
        m_leftThisTick.clear();
        m_reentered.clear();
        const World& world = m_stage.world;
        for (const auto& [listener, triggerId, visitorId] : m_open) {
            if (listener != triggerId && !world.find(listener)) continue;
            const auto* trigger = static_cast<const Trigger*>(world.find(triggerId));
            const SimObject* visitor = world.find(visitorId);
            EXPECT_TRUE(trigger && visitor && trigger->contains(*visitor)) << "an enter without a leave";
        }
    }

    Random m_random;
    std::set<Visit> m_open;
    std::set<Visit> m_leftThisTick;
    std::set<Visit> m_reentered;
    int m_enters = 0;
    Stage m_stage;
};

TEST(Trigger, EachEnterHasOneLeaveWhateverCallbacksDo) {
    int enters = 0;
    for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        enters += Mayhem(seed).run();
    }
    EXPECT_GT(enters, 10'000);
}

} // namespace
} // namespace fulcrum::sim
