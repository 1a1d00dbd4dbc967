// Each of these is wrong, or crashes, in stock AngelScript 2.35.1; see compiler_mends.cpp.

#include "jit/both_ways.hpp"

namespace fulcrum::support {
namespace {

std::string printedBy(const std::string& statements, const std::string& declarations = "") {
    return outputBothWays(declarations + "\nvoid main() { " + statements + " }");
}

std::string refusalOf(const std::string& statements) {
    ScriptRun run("void main() { " + statements + " }", {});
    EXPECT_EQ(run.failure(), script::Failure::Kind::Compile) << statements;
    return run.output();
}

TEST(Mends, AChoiceOfHandlesCanBeUsedAsAnObject) {
    EXPECT_EQ(printedBy("print(best(N(1), N(2)).v);"
                        "array<int>@ a = {1}; array<int>@ b = {2, 3}; array<int> c = a[0] > b[0] ? a : b; c[0] = 9;"
                        "print(c.length() + ' ' + b[0]);",
                        "class N { int v; N() {} N(int n) { v = n; } }"
                        "N best(N@ a, N@ b) { return a.v > b.v ? a : b; }"),
              "2|2 2");
}

TEST(Mends, AChoiceOfObjectsIsTheObjectItself) {
    EXPECT_EQ(printedBy("bool c = true; Base@ b = c ? Derived() : Base(); print(b.name());"
                        "array<int> local = {1}; array<int>@ h = c ? kept : local; h[0] = 9; print(kept[0]);"
                        "(c ? local : kept).insertLast(2); print(local.length());"
                        "Base@ none = !c ? Base() : null; print(none is null);"
                        "either(false)[0] = 7; print(other[0]);"
                        "array<int> listed = !c ? local : {4, 5, 6}; print(listed.length());",
                        "class Base { string name() { return 'base'; } }"
                        "class Derived : Base { string name() { return 'derived'; } }"
                        "array<int> kept = {1}; array<int> other = {1};"
                        "array<int>@ either(bool c) { return c ? kept : other; }"),
              "derived|9|2|true|7|3");
}

TEST(Mends, WhatACallReturnsByHandleIsCopiedWhenItIsPassedOrReturnedByValue) {
    EXPECT_EQ(printedBy("spoil(items()); copy()[0] = 8; print(kept[0]);",
                        "array<int> kept = {1}; array<int>@ items() { return kept; }"
                        "void spoil(array<int> a) { a[0] = 9; } array<int> copy() { return items(); }"),
              "1");
}

TEST(Mends, ATemporaryKeepsItsSlot) {
    EXPECT_EQ(printedBy("print(pick()[0]);", "array<array<int>> rows = {{5}, {6}};"
                                             "array<int> scores() { return {1, 0}; }"
                                             "int best(const array<int>&in a) { return a[0]; }"
                                             "array<int> pick() { return rows[best(scores())]; }"),
              "6");
    EXPECT_EQ(printedBy("Grid<int> g(3, 4); array<int> a = {10, 10}; int i = 0; a[i + 1] += g.width; print(a[1]);"),
              "13");
    EXPECT_EQ(printedBy("array<int> a = {0, 0}; int i = 0; both(a[i], a[i + 1]); print(a[0] + ' ' + a[1]);",
                        "void both(int&out x, int&out y) { x = 5; y = 6; }"),
              "5 6");
}

TEST(Mends, ACommaAtTheEndOfAListAddsNothing) {
    EXPECT_EQ(
        printedBy(
            "array<int> a = {-1, 1,}; array<array<int>> b = {{1,},}; print(a.length() + b.length() + b[0].length());"),
        "4");
    refusalOf("array<int> a = {1,, 2};");
}

TEST(Mends, AFaultInAListIsAnError) {
    EXPECT_THAT(refusalOf("double x; array<double> a = {x > 0 ? x : 'one'};"), testing::HasSubstr("same type"));
}

TEST(Mends, WhatWouldSilentlyMeanSomethingElseIsRefused) {
    refusalOf("string s = 'a'; s[0] = 'b';");
    for (const char* power : {"-x ** 2", "exp(-x**2)", "2 * -abs(x) ** 2", "-Vec2(x, 1).x ** 2", "-2 ** 2"})
        EXPECT_THAT(refusalOf(std::string("double x; x = ") + power + ';'), testing::HasSubstr("-(x ** 2)"));
    EXPECT_THAT(refusalOf("print(2 ** 3 ** 2);"), testing::HasSubstr("either order"));
    EXPECT_EQ(printedBy("int x = 3; print(-(x ** 2)); print((-x) ** 2); print(1 - x ** 2); print(2.0 ** -1);"
                        "print(-x * x ** 2); print(x-- - 2 ** 2);"),
              "-9|9|-8|0.5|-27|-1");
}

} // namespace
} // namespace fulcrum::support
