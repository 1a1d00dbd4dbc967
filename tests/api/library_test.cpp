#include "scripting/script_run.hpp"

#include "api/topics.hpp"
#include "script/catalog/installer.hpp"
#include "script/catalog/reference.hpp"

#include <gmock/gmock.h>

namespace fulcrum::api {
namespace {

using support::outputOf;
using support::ScriptRun;
using testing::HasSubstr;

TEST(Catalog, AngelScriptAcceptsEveryBinding) {
    std::unordered_set<std::string_view> names;
    for (const script::Binding& binding : catalog().bindings()) names.insert(binding.name);
    const script::Topics topics = catalog().topics();
    asIScriptEngine* engine = asCreateScriptEngine();
    EXPECT_NO_THROW(script::Installer(*engine, catalog(), topics, {}).installFor(names));
    EXPECT_NE(engine->GetTypeInfoByName("AIPlayer"), nullptr);
    engine->ShutDownAndRelease();
}

TEST(Catalog, EveryBehaviourBaseCompiles) {
    for (const script::Binding& binding : catalog().bindings()) {
        if (binding.kind != script::Binding::Kind::Prelude) continue;
        EXPECT_EQ(ScriptRun("class Mine : " + std::string(binding.name) + " {}").output(), "");
    }
}

TEST(Catalog, AnEntryCanBeLookedUp) {
    EXPECT_THAT(script::lookUp(catalog(), "PriorityQueue"), HasSubstr("void push(const T&in value, double priority"));
    EXPECT_THAT(script::lookUp(catalog(), "Trigger.occupants"), HasSubstr("array<SimObject@>@ occupants\n"));
    EXPECT_THAT(script::lookUp(catalog(), "room.occupants"), HasSubstr("in order of entry"));
    EXPECT_THAT(script::lookUp(catalog(), "onTickTrigger"), HasSubstr("Every tickPeriodMS"));
    EXPECT_THROW(script::lookUp(catalog(), "Nonsense"), InputError);
}

TEST(Maths, ItIsInDoublePrecision) {
    EXPECT_EQ(
        outputOf("print(text::fixed(sqrt(2.0), 15)); print(text::fixed(PI, 15)); print(text::fixed(exp(1), 15));"),
        "1.414213562373095|3.141592653589793|2.718281828459045");
}

TEST(Maths, ADecimalLiteralIsTheNearestDouble) {
    EXPECT_EQ(outputOf("double ten = 10; print(0.3 == 3 / ten); print(0.7 == 7 / ten); print(0.35 == 3.5 / ten);"
                       "print(1.5e3 == 150 * ten); print(2.5f);"),
              "true|true|true|true|2.5");
}

TEST(Maths, WhatRoundsToZeroHasNoSign) {
    EXPECT_EQ(outputOf("print(text::fixed(-0.004, 2)); print(text::fixed(-0.006, 2));"), "0.00|-0.01");
}

TEST(Maths, MixedArgumentsPickTheOverloadThatLosesNothing) {
    ScriptRun run("void main() { float f = 2.5; uint u = 3; int64 big = 5000000000; int i = -2;"
                  "print(max(0, 1.5)); print(min(2.5, 3)); print(max(f, 1)); print(abs(i)); print(abs(-f));"
                  "print(clamp(0.5, 0, 1)); print(max(big, big)); print(7 / max(1, 2)); print(u); print(f);"
                  "print(clamp(3, 0.5, 1.5)); print(clamp(0.25, 0, 0.5)); print(max(big, 1)); print(min(u, 7)); "
                  "print(min(u, -1)); }");
    EXPECT_EQ(run.output(), "1.5|2.5|2.5|2|2.5|0.5|5000000000|3|3|2.5|1.5|0.25|5000000000|3|-1");
}

TEST(Vectors, TheyHaveTheUsualOperations) {
    EXPECT_EQ(outputOf("Vec2 v(3, 4); print(v.length()); print(2 * v - Vec2(1, 1)); print(v.normalized()); v /= 2;"
                       "print(-v); print(Vec2().normalized()); print(Vec2(1, 0).cross(Vec2(0, 1))); print('at ' + v);"
                       "print(Cell(1, 2) + Cell(3, 4));"),
              "5|(5, 7)|(0.6, 0.8)|(-1.5, -2)|(0, 0)|1|at (1.5, 2)|(4, 6)");
}

TEST(Strings, TheyJoinSplitAndConvert) {
    EXPECT_EQ(outputOf("string s = ' a,b,,c '.trimmed(); print(s.split(',').length()); print(s.substr(2, 1).upper());"
                       "print(s.replaced(',', '')); print(1 + ' ' + 2.5 + ' ' + true); print(text::toInt('12') + 1);"
                       "print(text::grouped(1234567)); print(s[0] == 'a'); print('a' < 'b');"),
              "4|B|abc|1 2.5 true|13|1,234,567|true|true");
    EXPECT_THAT(outputOf("text::toNumber('1,5');"), HasSubstr("decimals with a point"));
}

TEST(RandomNumbers, TheSeedDecidesThem) {
    const std::string source = "void main() { print(random::below(1000000)); print(random::normal()); }";
    EXPECT_EQ(ScriptRun(source, {.seed = 5}).output(), ScriptRun(source, {.seed = 5}).output());
    EXPECT_NE(ScriptRun(source, {.seed = 5}).output(), ScriptRun(source, {.seed = 6}).output());
}

TEST(RandomNumbers, BetweenIncludesBothEnds) {
    EXPECT_EQ(outputOf("Set<int> seen; for (int i = 0; i < 200; i++) seen.insert(random::between(-1, 1));"
                       "array<int> a = seen.values(); a.sortAsc(); print(a[0] + ' ' + a.last() + ' ' + a.length());"),
              "-1 1 3");
}

TEST(Navigation, AGraphCountsItsReadsAndTheEngineSearchesIt) {
    EXPECT_EQ(
        outputOf("nav::Terrain terrain(3, 3); terrain.setCost(Cell(1, 1), INF); nav::Graph@ graph = terrain.toGraph();"
                 "print(graph.edgesFrom(0).length()); print(graph.edgesFrom(0)[0].cost); print(graph.readCount());"
                 "nav::Search search(graph, 0, 8); search.run(); print(search.costTo(8));"
                 "print(nav::costsTo(graph, 8)[0]); print(graph.readCount());"
                 "nav::Network net; net.addNode(); net.addNode(); net.addEdge(0, 1, 2.5);"
                 "print(net.toGraph().edgeCost(0, 1));"),
        "2|1|2|4|4|2|2.5");
}

TEST(Drawing, DefaultArgumentsNeedNothingElseToBeNamed) {
    for (const char* call : {"draw::line(Vec2(), Vec2(1, 1));", "draw::circle(Vec2(), 1, draw::red.faded(0.5));",
                             "draw::cells(Grid<draw::Color>(2, 2));", "net::commandToAll('Go');",
                             "sim::findInCircle(Vec2(), 1);", "metrics::record('a', 1);"}) {
        EXPECT_EQ(outputOf(call), "") << call;
    }
}

} // namespace
} // namespace fulcrum::api
