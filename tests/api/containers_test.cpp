#include "scripting/script_run.hpp"

#include "core/random.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace fulcrum::api {
namespace {

using support::outputOf;
using support::ScriptRun;
using testing::HasSubstr;

const std::string show = "string show(const array<int>&in a) { string s; for (int i = 0; i < a.length(); i++) s += "
                         "(i > 0 ? ' ' : '') + a[i]; return s; }";

TEST(Array, ItIsEditedAndSearched) {
    EXPECT_EQ(outputOf("array<int> a = {3, 1, 2}; a.insertLast(9); a.insertAt(0, 7); a.removeAt(1); print(show(a));"
                       "a.reverse(); a.removeLast(); a.resize(4); print(show(a)); print(a.find(2)); print(a.last());"
                       "print(a.contains(5)); int[] b = a; print(a == b); b.clear(); print(a.length());",
                       show),
              "7 1 2 9|9 2 1 0|1|0|false|true|4");
}

TEST(Array, ListsMakeEveryKindOfElement) {
    EXPECT_EQ(
        outputOf(
            "array<string> s = {'a', 'b'}; array<Vec2> v = {Vec2(1, 2), Vec2(3, 4)}; array<bool> b = {false, true};"
            "array<array<int>> n = {{1}, {2, 3}}; array<A@> h = {A(), null}; array<A> o = {A(), A()};"
            "array<double> d = {0.5, 2}; array<Cell> c = {Cell(1, 2), Cell(5, 6)}; array<uint8> y = {1, 2, 3};"
            "print(s[1] + v[1] + b[1] + n[1][1] + h[0].x + (h[1] is null) + o[1].x + d[1] + c[1] + y[2]);",
            "class A { int x = 8; }"),
        "b(3, 4)true38true82(5, 6)3");
}

TEST(Array, ABadIndexSaysWhatIsAllowed) {
    EXPECT_THAT(outputOf("array<int> a(3); a[3] = 1;"),
                HasSubstr("index 3 is outside this array, whose indices are 0 to 2"));
    EXPECT_THAT(outputOf("array<int> a(3); print(a[-1]);"), HasSubstr("last()"));
    EXPECT_THAT(outputOf("array<int> a(-1);"), HasSubstr("main.as:1:15: error: an array cannot have -1"));
}

TEST(Array, AnElementMayBeAddedToItsOwnArray) {
    EXPECT_EQ(outputOf("array<string> a = {'x'.repeated(40)}; array<Vec2> v = {Vec2(1, 2)};"
                       "for (int i = 0; i < 99; i++) { a.insertLast(a[0]); v.insertLast(v[i]); }"
                       "print(a.last().length()); print(v.last());"),
              "40|(1, 2)");
}

TEST(Array, SortingAgreesWithTheStandardLibrary) {
    Random random(1);
    std::vector<int> numbers(300);
    for (int& number : numbers) number = static_cast<int>(random.below(1000)) - 500;
    const std::string declaration = fmt::format("array<int> a = {{{}}};", fmt::join(numbers, ","));

    std::ranges::stable_sort(numbers, {}, [](int number) { return number % 10; });
    EXPECT_EQ(outputOf(declaration + "a.sort(function(x, y) { return x % 10 < y % 10; }); print(show(a));", show),
              fmt::format("{}", fmt::join(numbers, " ")));
    std::ranges::sort(numbers);
    EXPECT_EQ(outputOf(declaration + "a.sortAsc(); print(show(a));", show), fmt::format("{}", fmt::join(numbers, " ")));
}

TEST(Array, SortingTakesNLogNSteps) {
    ScriptRun run(
        "void main() { array<int> a; for (int i = 65536; i > 0; i--) a.insertLast(i); a.sortAsc(); print(a[0]); }");
    EXPECT_EQ(run.output(), "1");
    EXPECT_LT(run.steps(), 65536 * 16);
}

TEST(Array, ObjectsAndHandlesSort) {
    EXPECT_EQ(outputOf("array<A@> a = {A(2), A(3), A(1)}; a.sortDesc(); print(a[0].x);"
                       "a.sort(function(p, q) { return p.x < q.x; }); print(a[0].x);",
                       "class A { int x; A(int v) { x = v; } int opCmp(const A@ o) const { return x - o.x; } }"),
              "3|1");
}

TEST(Array, AComparisonCannotChangeWhatIsBeingSorted) {
    EXPECT_THAT(outputOf("a.sort(function(x, y) { a.clear(); return true; });", "array<int> a(50);"),
                HasSubstr("in the middle of being sorted"));
    EXPECT_EQ(outputOf("a.sort(function(x, y) { return true; }); print(a.length());", "array<int> a(50);"), "50");
}

TEST(Dictionary, KeysKeepTheOrderTheyWereAddedIn) {
    EXPECT_EQ(outputOf("Dictionary<string, int> d; d['z'] = 1; d['a'] = 2; d.set('m', 3); d['z']++; d.remove('a');"
                       "d['a'] = 4; print(text::join(d.keys(), '')); print(show(d.values())); print(d.get('q', -1));",
                       show),
              "zma|2 3 4|-1");
}

TEST(Dictionary, CellsPointsAndHandlesAreKeys) {
    EXPECT_EQ(
        outputOf("Dictionary<Cell, Cell> c; c[Cell(1, 2)] = Cell(3, 4); print(c[Cell(1, 2)]);"
                 "Set<Vec2> v; v.insert(Vec2(0, 1)); print(v.contains(Vec2(-0.0, 1)));"
                 "A a; A b; Dictionary<A@, array<int>> h; h[a].insertLast(5); print(h.contains(b)); print(h[a][0]);",
                 "class A {}"),
        "(3, 4)|true|false|5");
}

TEST(Dictionary, OneEntryMayBeAssignedToANewOne) {
    EXPECT_EQ(outputOf("Dictionary<int, Vec2> v; Dictionary<int, string> s; Dictionary<int, double> d;"
                       "v[0] = Vec2(1, 2); s[0] = 'x'; d[0] = 1;"
                       "for (int i = 1; i < 5000; i++) { v[i] = v[i - 1]; s[i] = s[i - 1]; d[i] = d[i - 1] + 1; }"
                       "print(s[4999] + v[4999] + d[4999]);"),
              "x(1, 2)5000");
}

TEST(Set, ItAgreesWithTheStandardLibrary) {
    Random random(2);
    std::set<int> model;
    std::string statements = "Set<int> s; string r;";
    std::string expected;
    for (int turn = 0; turn < 2000; ++turn) {
        const int value = static_cast<int>(random.below(40));
        const bool adds = random.below(2) == 0;
        statements += fmt::format("r += s.{}({}) ? 1 : 0;", adds ? "insert" : "remove", value);
        expected += (adds ? model.insert(value).second : model.erase(value) > 0) ? '1' : '0';
    }
    EXPECT_EQ(outputOf(statements + "print(r); array<int> a = s.values(); a.sortAsc(); print(show(a));", show),
              fmt::format("{}|{}", expected, fmt::join(model, " ")));
}

TEST(Queue, TwoPopsInOneExpressionGiveTwoValues) {
    EXPECT_EQ(outputOf("Queue<string> s; s.push('a'); s.push('b'); print(s.pop() + s.pop());"
                       "Queue<Vec2> v; v.push(Vec2(1, 0)); v.push(Vec2(0, 2)); print(v.pop() + v.pop());"
                       "Queue<int> n; n.push(5); n.push(2); print(n.pop() - n.pop());"
                       "Queue<Cell> c; c.push(Cell(1, 1)); c.push(Cell(2, 2)); print(c.pop() == c.pop());"),
              "ab|(1, 2)|3|false");
}

TEST(Queue, AnEmptyOneIsAnError) {
    EXPECT_THAT(outputOf("Queue<int> q; q.pop();"), HasSubstr("this queue is empty"));
    EXPECT_THAT(outputOf("PriorityQueue<int> q; q.top();"), HasSubstr("this queue is empty"));
}

TEST(PriorityQueue, TiesGoToTheTieBreakAndThenToTheOldest) {
    EXPECT_EQ(
        outputOf("PriorityQueue<string> q; q.push('d', 2); q.push('b', 1, 5); q.push('c', 1, 5); q.push('a', 1, 4);"
                 "PriorityQueue<string> copy = q; print(q.topPriority());"
                 "string s; while (!q.isEmpty()) s += q.pop(); print(s); print(copy.length());"),
        "1|abcd|4");
}

TEST(PriorityQueue, ItHoldsHandlesAndRefusesNaN) {
    EXPECT_EQ(outputOf("PriorityQueue<A@> q; q.push(A(), 1); A@ a = q.pop(); print(a.x);", "class A { int x = 4; }"),
              "4");
    EXPECT_THAT(outputOf("PriorityQueue<int> q; q.push(1, sqrt(-1));"), HasSubstr("NaN"));
}

TEST(Grid, ItIsIndexedByNumbersOrCells) {
    EXPECT_EQ(outputOf("Grid<int> g(3, 2, 7); g[2, 1] = 1; Grid<int> copy = g; g.fill(0);"
                       "print('' + copy[Cell(2, 1)] + copy[0, 0] + g[2, 1] + g.width + g.isInside(3, 0));"),
              "1703false");
    EXPECT_THAT(outputOf("Grid<int> g(3, 2); g[0, 2] = 1;"), HasSubstr("(0, 2) is outside this grid of 3 by 2"));
}

} // namespace
} // namespace fulcrum::api
