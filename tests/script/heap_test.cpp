#include "scripting/script_run.hpp"

#include <gmock/gmock.h>

namespace fulcrum::support {
namespace {

TEST(Heap, CyclesThroughHandlesContainersAndDelegatesAreFreed) {
    ScriptRun run("funcdef void F(); int freed = 0;\n"
                  "class N { N@ self; array<N@> all; Dictionary<int, N@> byId; F@ call; array<int> bulk(500); void f() "
                  "{} ~N() { freed++; } }\n"
                  "void main() { for (int i = 0; i < 60000; i++) { N n;\n"
                  "if (i % 4 == 0) @n.self = n; if (i % 4 == 1) n.all.insertLast(n); if (i % 4 == 2) @n.byId[0] = n; "
                  "if (i % 4 == 3) @n.call = F(n.f); }\n"
                  "print('' + (freed > 50000)); }",
                  {.memoryBytes = 30'000'000});
    EXPECT_EQ(run.output(), "true");
}

TEST(Heap, WhatIsStillReachedSurvivesEveryCollection) {
    EXPECT_EQ(outputOf("N@ head; for (int i = 1; i <= 200000; i++) { N n; n.id = i; n.next.insertLast(head); @head = "
                       "n; N junk; junk.next.insertLast(junk); }"
                       "int64 sum = 0; for (N@ n = head; n !is null; @n = n.next[0]) sum += n.id; print('' + sum);",
                       "class N { int id; array<N@> next; }"),
              "20000100000");
}

TEST(Heap, ADestructorMayBringItsObjectBack) {
    EXPECT_EQ(
        outputOf("for (int i = 0; i < 20000; i++) { N n; @n.self = n; n.text = 'whole'; } print(saved.self.text);",
                 "N@ saved; class N { N@ self; string text; ~N() { if (saved is null) @saved = this; } }"),
        "whole");
}

TEST(Heap, AnArrayOfHandlesLetsGoAtTheEndOfItsScope) {
    EXPECT_EQ(outputOf("{ array<N@> all = {N()}; } print('after');", "class N { ~N() { print('gone'); } }"),
              "gone|after");
}

TEST(Heap, ThereMayBeMoreThanAMillionObjectsAndHandles) {
    EXPECT_EQ(outputOf("array<N@> all(1100000, N()); for (int i = 0; i < all.length(); i++) @all[i] = N(); print('' + "
                       "all.length());",
                       "class N {}"),
              "1100000");
}

} // namespace
} // namespace fulcrum::support
