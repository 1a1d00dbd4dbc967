#include "scripting/script_run.hpp"

#include <gmock/gmock.h>

namespace fulcrum::script {
namespace {

using support::outputOf;
using support::ScriptRun;
using testing::HasSubstr;
using Kind = Failure::Kind;

void expectStop(const std::string& source, Kind kind, const std::string& words) {
    ScriptRun run(source, {.steps = 3'000'000, .memoryBytes = 32'000'000});
    EXPECT_EQ(run.failure(), kind) << source << '\n' << run.output();
    EXPECT_THAT(run.output(), HasSubstr(words)) << source;
}

TEST(Steps, AStepIsOneIterationOrOneCall) {
    const auto stepsFor = [](const std::string& body, int times) {
        return ScriptRun("void f() {} void main() { int x = 0; for (int i = 0; i < " + std::to_string(times) +
                         "; i++) { " + body + " } }")
            .steps();
    };
    EXPECT_EQ(stepsFor("x++; x++; x++;", 3000) - stepsFor("x++; x++; x++;", 1000), 2000);
    EXPECT_EQ(stepsFor("f();", 3000) - stepsFor("f();", 1000), 4000);
}

TEST(Steps, EveryKindOfEndlessLoopStopsAtItsLine) {
    for (const char* loop : {"while (true) {}", "for (;;);", "do {} while (true);", "while (true) { continue; }",
                             "while (true) { try { while (true) {} } catch {} }"}) {
        expectStop(std::string("void main() {\n") + loop + "\n}", Kind::Steps, "main.as:2:");
    }
}

TEST(Steps, AGlobalsInitialiserIsUnderTheBudget) {
    expectStop("int f() {\nwhile (true) {}\nreturn 1; }\nint x = f();", Kind::Steps, "main.as:2:");
}

TEST(Steps, ADestructorIsUnderTheBudget) {
    expectStop("class A { ~A() {\nwhile (true) {} } }\nvoid main() { A a; }", Kind::Steps, "main.as:2:");
}

TEST(Steps, DestructorsDoNotRunOnceTheRunIsOver) {
    EXPECT_EQ(outputOf("print(1);", "class A { ~A() { while (true) {} } } A global;"), "1");
    expectStop("class A { ~A() { while (true) {} } } void main() { A a;\nwhile (true) {} }", Kind::Steps, "main.as:2:");
}

TEST(Steps, NativeWorkIsCharged) {
    expectStop("void main() { array<int> a(100000); for (int i = 0; i < 1000; i++) a.sortAsc(); }", Kind::Steps,
               "steps");
    expectStop("void main() { array<int> a(100000); for (int i = 0; i < 1000; i++) a.find(1); }", Kind::Steps, "steps");
    expectStop("void main() { array<int> a(1000000); for (int i = 0; i < 9000; i++) a.insertAt(0, 1); }", Kind::Steps,
               "steps");
}

TEST(Recursion, EndlessRecursionNamesItsLineAndFoldsTheStack) {
    const std::string source = "int f(int n) {\nreturn f(n + 1); }\nvoid main() { f(0); }";
    expectStop(source, Kind::Script, "main.as:2:");
    expectStop(source, Kind::Script, "base case");
    EXPECT_LT(ScriptRun(source).output().size(), 600U);
}

TEST(Recursion, ThousandsOfLevelsAreAllowed) {
    EXPECT_EQ(outputOf("print(f(9000));", "int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }"), "9000");
}

TEST(Recursion, ThroughConstructorsDestructorsAndComparisonsItIsAnError) {
    expectStop("class A { A() { A other; } } void main() { A a; }", Kind::Script, "too deeply");
    expectStop("class A { A() { array<A> more(1); } } void main() { A a; }", Kind::Script, "too deeply");
    expectStop("class A { ~A() { A other; } } void main() { A a; }", Kind::Script, "too deeply");
    expectStop("void f() { array<int> a = {1, 2}; a.sort(function(x, y) { f(); return true; }); } void main() { f(); }",
               Kind::Script, "set each other off");
}

TEST(Memory, WhateverGrowsWithoutEndIsStoppedAtItsLine) {
    for (const char* growth :
         {"string s = 'x'; while (true) s += s;", "array<array<int>> a; while (true) a.insertLast(array<int>(9999));",
          "array<int> a(2000000000);", "Grid<double> g(60000, 60000);", "string s = 'x'.repeated(2000000000);",
          "Dictionary<int, string> d; for (int i = 0; true; i++) d[i] = 'x'.repeated(100);",
          "Queue<string> q; string s = 'x'.repeated(100); while (true) q.push(s);",
          "PriorityQueue<Vec2> q; while (true) q.push(Vec2(), 1);"}) {
        expectStop(std::string("void main() {\n") + growth + "\n}", Kind::Memory, "main.as:2:");
    }
}

TEST(Memory, TryCannotCatchABudget) {
    expectStop("void main() { try { array<int> a(2000000000); } catch { print('caught'); } }", Kind::Memory, "32 MB");
}

TEST(Garbage, MillionsOfCyclesAreCollected) {
    ScriptRun run("class Node { Node@ parent; array<Node@> children; }"
                  "void main() { for (int i = 0; i < 600000; i++) { Node a; Node b; @b.parent = a;"
                  "a.children.insertLast(b); } print('done'); }",
                  {.memoryBytes = 64'000'000});
    EXPECT_EQ(run.output(), "done");
}

TEST(Garbage, LongChainsAreFreed) {
    EXPECT_EQ(outputOf("for (int round = 0; round < 6; round++) { Node@ head; for (int i = 0; i < 200000; i++) {"
                       "Node node; @node.next = head; @head = node; } } print('done');",
                       "class Node { Node@ next; }"),
              "done");
}

TEST(Garbage, CollectingLeavesWhatIsAlive) {
    EXPECT_EQ(outputOf("Node@ head; for (int i = 1; i <= 100000; i++) { Node node; node.value = i;"
                       "node.links.insertLast(head); @head = node; Node waste; waste.links.insertLast(head); }"
                       "int64 sum; for (; head !is null; @head = head.links[0]) sum += head.value; print(sum);",
                       "class Node { int value; array<Node@> links; }"),
              "5000050000");
}

TEST(Errors, OneInADestructorOrAComparisonIsNotLost) {
    expectStop("class A { ~A() {\nint z = 0; z = 1 / z; } } void main() { A a; }", Kind::Script, "main.as:2:");
    expectStop("class A { int opCmp(const A&in o) const {\nint z = 0; return 1 / z; } }"
               "void main() { array<A> a(2); a.sortAsc(); }",
               Kind::Script, "main.as:2:");
}

TEST(Errors, TheyShowTheLineAndTheCallers) {
    EXPECT_EQ(ScriptRun("class A { int x; }\nint get(A@ a) {\n    return a.x;\n}\nvoid main() { get(null); }").output(),
              "main.as:3:5: error: a handle on this line is null\n"
              "    3 |     return a.x;\n"
              "      |     ^\n"
              "  hint: test it with 'is null' first; to point a handle at an object, write '@handle = object'\n"
              "  called from main.as:5 in main\n");
}

TEST(Errors, ACaughtOneCanBeRead) {
    EXPECT_EQ(outputOf("try {\nthrow('oops'); } catch { print(getExceptionInfo()); }"), "main.as:2: oops");
}

TEST(Errors, TryCatchesAnOrdinaryOne) {
    EXPECT_EQ(
        outputOf("array<int> a; try { a[0] = 1; } catch { print('caught'); } try { throw('x'); } catch { print(2); }"),
        "caught|2");
}

} // namespace
} // namespace fulcrum::script
