#include "scripting/script_run.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace fulcrum::support {
namespace {

using testing::HasSubstr;

const std::string agentClass = "class A { int id; int wealth = 1; Cell cell; Vec2 at; A(int id) { this.id = id; } }\n"
                               "array<int>@ idsOf(array<A@>@ agents) { array<int> ids; for (int i = 0; i < "
                               "agents.length(); i++) ids.insertLast(agents[i].id); ids.sortAsc(); return ids; }\n";

/// Adds, moves and removes at random, and after each change asks one agent for its neighbours, both of the space and by
/// looking at everyone.
std::string againstBruteForce(const std::string& space, const std::string& member, const std::string& somewhere,
                              const std::string& query, const std::string& isNear) {
    return outputOf(fmt::format(R"({0}; array<A@> all; int found = 0;
        for (int turn = 0; turn < 1500; turn++) {{
            int pick = all.isEmpty() ? 0 : random::below(all.length());
            if (all.length() < 2 || random::chance(0.25)) {{
                A a(turn); a.{1} = {2}; world.add(a, a.{1}); all.insertLast(a);
            }} else if (random::chance(0.25)) {{
                world.remove(all[pick]); all.removeAt(pick);
            }} else {{
                all[pick].{1} = {2}; world.move(all[pick], all[pick].{1});
            }}
            A@ a = all[random::below(all.length())]; int radius = random::below(7); bool corners = random::chance(0.5);
            array<A@> expected;
            for (int i = 0; i < all.length(); i++) {{
                double dx = abs(all[i].{1}.x - a.{1}.x), dy = abs(all[i].{1}.y - a.{1}.y);
                if (wraps) {{ dx = min(dx, world.width - dx); dy = min(dy, world.height - dy); }}
                if (all[i] !is a && {4}) expected.insertLast(all[i]);
            }}
            if (idsOf(world.neighbors({3})) != idsOf(expected)) print('wrong on turn ' + turn);
            found += expected.length();
        }}
        print('' + (found > 100 && world.length() == all.length()));)",
                                space, member, somewhere, query, isNear),
                    agentClass);
}

TEST(AgentModels, ALatticeFindsTheNeighboursThatLookingAtEveryoneDoes) {
    for (const char* wraps : {"true", "false"}) {
        for (const char* size : {"9, 4", "30, 21"}) {
            for (const char* somewhere : {"Cell(random::below(world.width), random::below(world.height))",
                                          "world.emptyCount > 0 ? world.randomEmpty() : Cell()"}) {
                EXPECT_EQ(againstBruteForce(
                              fmt::format("bool wraps = {}; abm::Lattice<A@> world({}, wraps)", wraps, size), "cell",
                              somewhere, "a, radius, corners", "(corners ? max(dx, dy) : dx + dy) <= radius"),
                          "true");
            }
        }
    }
}

TEST(AgentModels, SoDoesASpace) {
    for (const char* wraps : {"true", "false"}) {
        for (const char* size : {"7.5, 3", "40, 25", "300, 0.1"}) {
            EXPECT_EQ(againstBruteForce(fmt::format("bool wraps = {}; abm::Space<A@> world({}, wraps)", wraps, size),
                                        "at", "Vec2(random::uniform(0, world.width), random::uniform(0, world.height))",
                                        "a, radius", "dx * dx + dy * dy <= radius * radius"),
                      "true");
        }
    }
}

TEST(AgentModels, CountingByKindAgreesWithTheListOfNeighbours) {
    for (const char* somewhere : {"world.randomEmpty()", "Cell(random::below(9), random::below(7))"}) {
        EXPECT_EQ(outputOf(fmt::format(R"(abm::Lattice<A@> world(9, 7); int total = 0;
            for (int turn = 0; turn < 2000; turn++) {{
                while (world.length() < 40) {{ A a(random::below(3)); world.add(a, {0}, a.id); }}
                A@ a = world.agents()[random::below(40)];
                if (turn % 3 == 0) world.setKind(a, a.id = random::below(3)); else world.move(a, {0});
                int kind = random::below(3), radius = random::below(5), expected = 0; bool corners = random::chance(0.7);
                array<A@>@ near = world.neighbors(a, radius, corners);
                for (int i = 0; i < near.length(); i++) if (near[i].id == kind && world.kindOf(near[i]) == kind) expected++;
                if (world.countNeighbors(a, kind, radius, corners) != expected) print('wrong');
                total += expected; if (turn % 5 == 0) world.remove(a);
            }} print('' + (total > 2000));)",
                                       somewhere),
                           agentClass),
                  "true");
    }
}

TEST(AgentModels, EdgesWrapOrStop) {
    EXPECT_EQ(
        outputOf(
            "A a(1); abm::Lattice<A@> grid(4, 3); grid.add(a, Cell(-1, 7)); print('' + grid.cellOf(a));"
            "print(grid.cellsAround(Cell(), 5).length() + ' ' + grid.agentsAt(Cell(3, 1)).length() + ' ' + "
            "grid.emptyCount);"
            "abm::Space<A@> torus(10, 10), box(10, 10, false); torus.add(a, Vec2(-1, 23)); box.add(a, Vec2(-1, 23));"
            "print(torus.positionOf(a) + ' ' + box.positionOf(a) + ' ' + torus.offset(Vec2(9, 1), Vec2(31, 9)));"
            "print(box.agentsAt(Vec2(-3, 10), 2).length() + ' ' + box.agentsAt(Vec2(-3, 10), INF).length());",
            agentClass),
        "(3, 1)|11 1 11|(9, 3) (0, 10) (2, -2)|0 1");
}

TEST(AgentModels, EveryOrderOfActivationIsAsLikely) {
    // Chi-squared with 5 degrees of freedom is under 20.5 with probability 0.999.
    EXPECT_EQ(outputOf("for (int i = 1; i <= 3; i++) world.add(A(i), Cell()); Dictionary<int, int> counts;"
                       "for (int i = 0; i < 6000; i++) { order = 0; world.activate(function(a) { order = 10 * order + "
                       "a.id; }); counts[order]++; }"
                       "double chi = 0; array<int>@ seen = counts.values(); for (int i = 0; i < seen.length(); i++) "
                       "chi += (seen[i] - 1000) ** 2 / 1000.0;"
                       "print(seen.length() + ' ' + (chi < 20.5));",
                       agentClass + "abm::Lattice<A@> world(1, 1); int order;"),
              "6 true");
}

TEST(AgentModels, TheDeadMissTheirTurnAndTheNewbornWait) {
    EXPECT_EQ(outputOf("for (int i = 1; i <= 4; i++) world.add(A(i), Vec2());"
                       "world.activateInOrder(function(a) { print('' + a.id); if (a.id == 1) { "
                       "world.remove(world.agents()[2]); world.remove(a); world.add(A(9), Vec2()); } });"
                       "print(world.length() + ' ' + world.count(function(a) { return a.id > 3; }) + ' ' + "
                       "world.mean(function(a) { return a.id; }));",
                       agentClass + "abm::Space<A@> world(1, 1);"),
              "1|2|4|3 2 5");
}

// Random gifts make every way of sharing the coins as likely, so with a mean of 1 the share halves with each coin.
TEST(AgentModels, RandomGiftsGiveTheBoltzmannDistribution) {
    const std::string output = outputOf(
        "for (int i = 0; i < 4000; i++) world.add(A(i), Cell()); @everyone = world.agents(); array<double> shares(3);"
        "for (int turn = 0; turn < 150; turn++) {"
        "  for (int i = 0; i < 4000; i++) { A@ a = everyone[random::below(4000)]; if (a.wealth > 0) { a.wealth--; "
        "everyone[random::below(4000)].wealth++; } }"
        "  array<double>@ wealths = world.collect(function(a) { return a.wealth; });"
        "  for (int i = 0; turn >= 100 && i < 4000; i++) if (wealths[i] < 3) shares[int(wealths[i])] += 1.0 / 4000 / "
        "50; }"
        "print(abs(shares[0] - 0.5) < 0.01 && abs(shares[1] - 0.25) < 0.01 && abs(shares[2] - 0.125) < 0.01 ? 'near' : "
        "shares[0] + ' ' + shares[1]);",
        agentClass + "abm::Lattice<A@> world(1, 1); array<A@>@ everyone;");
    EXPECT_EQ(output, "near");
}

TEST(AgentModels, ARuleCanKeepItsAgentAndCanBeAnOrdinaryFunction) {
    EXPECT_EQ(outputOf("world.add(A(3), Vec2()); world.activate(function(a) { @kept = a; }); world.activate(show); "
                       "print('' + kept.id);",
                       agentClass + "abm::Space<A@> world(1, 1); A@ kept; void show(A@ a) { print('agent ' + a.id); }"),
              "agent 3|3");
}

TEST(AgentModels, AgentsThatHoldTheirWorldAreFreedWithIt) {
    ScriptRun run("class B { abm::Lattice<B@>@ home; } void main() { for (int i = 0; i < 3000; i++) {"
                  "abm::Lattice<B@> world(50, 50); B b; @b.home = world; world.add(b, Cell()); } }",
                  {.memoryBytes = 60'000'000});
    EXPECT_EQ(run.output(), "");
}

TEST(AgentModels, EachMisuseIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"abm::Lattice<A> w(2, 2);", "holds handles"},
        {"abm::Lattice<int> w(2, 2);", "invalid template type"},
        {"abm::Lattice<A@> w(0, 2);", "cannot be 0 by 2"},
        {"abm::Lattice<A@> w(2000000000, 2000000000);", "16,000,000 cells"},
        {"abm::Space<A@> w(sqrt(-1), 2);", "cannot be NaN by 2"},
        {"grid.add(a, Cell(2, 0));", "(2, 0) is outside this Lattice of 2 by 1"},
        {"grid.add(a, Cell(), -1);", "the kind is -1"},
        {"grid.add(null, Cell());", "the agent is null"},
        {"grid.add(a, Cell()); grid.add(a, Cell(1, 0));", "already"},
        {"grid.neighbors(a);", "not in this Lattice"},
        {"space.remove(a);", "not in this Space"},
        {"grid.add(a, Cell()); grid.add(A(2), Cell(1, 0)); grid.randomEmpty();", "no cell"},
        {"grid.agentsAt(Cell(), -1);", "negative"},
        {"space.add(a, Vec2(INF, 0));", "infinite"},
        {"space.agentsAt(Vec2(), sqrt(-1));", "radius is NaN"},
        {"space.activate(null);", "function is null"},
        {"space.add(a, Vec2()); space.activate(function(b) { b.id /= b.id - 1; });", "division by zero"}};
    for (const auto& [statements, words] : cases) {
        EXPECT_THAT(outputOf("A a(1); abm::Lattice<A@> grid(2, 1, false); abm::Space<A@> space(1, 1);" + statements,
                             agentClass),
                    HasSubstr(words));
    }
}

} // namespace
} // namespace fulcrum::support
