#include "scripting/script_run.hpp"

#include "script/inspect/evaluator.hpp"

#include <gmock/gmock.h>

namespace fulcrum::script {
namespace {

using support::outputOf;
using support::ScriptRun;
using testing::AllOf;
using testing::HasSubstr;

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int done = 0; done < times; ++done) result += text;
    return result;
}

TEST(Zeroing, LocalsStartAtZeroWhateverWasOnTheStack) {
    const std::string functions = R"(
        enum Mood { calm, angry }
        void dirty() { int64 a = -1, b = -1, c = -1, d = -1, e = -1, f = -1, g = -1, h = -1, i = -1, j = -1; }
        void leave(int&out unset, double&out too) {}
        void show(bool never) {
            int a, b = 2, c; double d; bool e; Mood f; Vec2 g; uint8 h;
            if (never) { a = 1; c = 1; d = 1; e = true; f = angry; h = 1; }
            print("" + a + b + c + d + e + f + g + h);
        })";
    EXPECT_EQ(outputOf("dirty(); show(false);", functions), "0200false0(0, 0)0");
    EXPECT_EQ(outputOf("int a = 5; double b = 5; dirty(); leave(a, b); print(a + b);", functions), "0");
}

TEST(Zeroing, ALocalInALoopIsZeroEachTime) {
    EXPECT_EQ(outputOf("for (int i; i < 3; i++) { int sum; sum += 5; print(sum); }"), "5|5|5");
}

TEST(Zeroing, MembersAndGlobalsStartAtZero) {
    EXPECT_EQ(outputOf("{ A dirt; dirt.x = 7; dirt.y = 7; dirt.on = true; dirt.at.x = 7; } A a;"
                       "print('' + a.x + a.y + a.on + a.at + global);",
                       "int global; class A { int x; double y; bool on; Vec2 at; }"),
              "00false(0, 0)0");
}

TEST(Zeroing, AClassMayHaveTheNameOfAnEnumInAnotherNamespace) {
    EXPECT_EQ(outputOf("Status own; print(own.x);", "class Status { int x = 3; }"), "3");
    EXPECT_EQ(outputOf("Kind made; print(made.x);",
                       "namespace a { enum Kind { p } } class Kind { int x; Kind() {} Kind(int y) { x = 5; } }"),
              "0");
    EXPECT_EQ(outputOf("a::Kind made; print(made.x + a::f());",
                       "enum Kind { p } namespace a { class Kind { int x = 3; } int f() { Kind k; return k.x; } }"),
              "6");
}

TEST(Zeroing, AnEnumIsFoundFromAnyNamespace) {
    EXPECT_EQ(outputOf("a::b::f();", "enum Top { t } namespace a { enum Outer { o } }"
                                     "namespace a::b { enum Inner { i } void f() { for (int n = 0; n < 2; n++) {"
                                     "::Top w; Outer x; a::b::Inner y; nav::RouteStatus z; print('' + w + x + y + z);"
                                     "w = Top(1); x = Outer(1); y = Inner(1); z = nav::RouteStatus(1); } } }"),
              "0000|0000");
}

TEST(Zeroing, ColumnsStayAsWritten) {
    EXPECT_THAT(outputOf("int a, b; wrong = 1;"), HasSubstr("main.as:1:25: error: 'wrong' is not declared"));
}

TEST(Nesting, WhatWouldCrashTheCompilerIsRefused) {
    EXPECT_THAT(outputOf("int x = " + repeated("(", 5000) + "1" + repeated(")", 5000) + ";"), HasSubstr("200 deep"));
    EXPECT_THAT(outputOf(repeated("{", 5000) + repeated("}", 5000)), HasSubstr("200 deep"));
    EXPECT_THAT(outputOf("int x = " + repeated("- ", 50000) + "1;"), HasSubstr("operators"));
    EXPECT_THAT(outputOf("int x = 1" + repeated(" + 1", 50000) + ";"), HasSubstr("operators"));
    EXPECT_THAT(outputOf("bool b;" + repeated("if (b) {} else ", 20000) + "{}"), HasSubstr("'else'"));
    EXPECT_THAT(outputOf("bool b;" + repeated("if (b) ", 20000) + "{}"), HasSubstr("main.as:1:"));
    EXPECT_THAT(outputOf(repeated("do ", 50000) + ";" + repeated("while (false);", 50000)), HasSubstr("main.as:1:"));
    EXPECT_THAT(outputOf(repeated("Dictionary<int, ", 9000) + "int" + repeated(">", 9000) + " x;"),
                HasSubstr("12 deep"));
    EXPECT_THAT(outputOf(repeated("array<", 5000) + "int" + repeated(">", 5000) + " x;"), HasSubstr("main.as:1:"));
}

TEST(Nesting, CodeJustInsideTheLimitsRuns) {
    EXPECT_EQ(outputOf("print(" + repeated("(", 190) + "1" + repeated(")", 190) + ");"), "1");
    EXPECT_EQ(outputOf(repeated("if (true) ", 1400) + "print(1);"), "1");
    EXPECT_EQ(outputOf("print(0" + repeated(" + 1", 1400) + ");"), "1400");
    EXPECT_EQ(outputOf("bool b;" + repeated("if (b) {} else ", 450) + "print(1);"), "1");
    EXPECT_EQ(outputOf("array<int> a = {" + repeated("-1, ", 5000) + "1}; print(a.length());"), "5001");
}

TEST(Nesting, AShiftIsNoType) {
    EXPECT_EQ(outputOf("int n = 1; array<int> a = {" + repeated("n << n, ", 300) + "1}; print(a.length());"), "301");
}

TEST(Nesting, AMissingBraceIsFoundByIndentation) {
    EXPECT_THAT(ScriptRun("void f() {\n    if (true) {\n        print(1);\n}\n\nvoid main() {\n}\n").output(),
                HasSubstr("main.as:2:15: error: this '{' is never closed"));
}

TEST(Characters, PastedPunctuationIsNamed) {
    EXPECT_THAT(outputOf("print(\u201Chi\u201D);"), AllOf(HasSubstr("main.as:1:21:"), HasSubstr("quot")));
    EXPECT_THAT(outputOf("print(\"hi\u201D);"), HasSubstr("quot"));
    EXPECT_THAT(outputOf("int\u00A0x;"), HasSubstr("non-breaking space"));
    EXPECT_EQ(outputOf("print(\"\u201Cd\u00E9j\u00E0\u201D\"); /* \u00A0 */"), "\u201Cd\u00E9j\u00E0\u201D");
}

TEST(Includes, EachFileIsReadOnceAndRelativeToItsIncluder) {
    ScriptRun run("#include \"lib/a.as\"\n#include \"lib/b.as\"\nvoid main() { print(a() + b()); }",
                  {.files = {{"lib/a.as", "#include \"b.as\"\nint a() { return 1; }"},
                             {"lib/b.as", "#include \"../main.as\"\nint b() { return 2; }"}}});
    EXPECT_EQ(run.output(), "3");
}

TEST(Includes, APathOutsideIsRefusedAtItsLine) {
    for (const std::string path : {"/outside.as", "../outside.as", "lib/../../outside.as", "C:\\outside.as"}) {
        EXPECT_THAT(ScriptRun("\n#include \"" + path + "\"").output(),
                    AllOf(HasSubstr("main.as:2:1: error"), HasSubstr("outside")));
    }
}

TEST(Sources, AnEmptyFileCompiles) {
    EXPECT_EQ(ScriptRun("").failure(), std::nullopt);
    EXPECT_EQ(ScriptRun("// Nothing yet.").failure(), std::nullopt);
}

TEST(Sources, OnePastTheLimitIsRefused) {
    EXPECT_THAT(ScriptRun(std::string(1'000'001, ' ')).output(), HasSubstr("the limit is 1,000,000"));
}

TEST(Hints, BeginnersMistakesGetAdvice) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"int count = 1; print(cuont);", "did you mean 'count'?"},
        {"array<int> a; a.insertlast(1);", "did you mean 'insertLast'?"},
        {"array<int> a; a.append(1);", "insertLast(value)"},
        {"Dictionary<int, int> d; d.exists(1);", "has no 'exists'"},
        {"array<int> a; print(len(a));", "items.length()"},
        {"array<int> a; print(a.length);", "length()"},
        {"array<int> a; for (int i = 0; i < a.length; i++) {}", "length()"},
        {"array<int> a; int n = a.length;", "length()"},
        {"bool b; double w = b ? 1 : 3.5;", "write 1.0"},
        {"array<Thing@> a; for (Thing@ x : a) {}", "no for-each"},
        {"bool b = True;", "write true"},
        {"int x = 1; if (x) print(x);", "must be a bool"},
        {"array<int> a; for (int x : a) {}", "no for-each"},
        {"Thing@ t = new Thing();", "there is no 'new'"},
        {"print(below(3));", "did you mean 'random::below'?"},
        {"int x = 1\nprint(x);", "expected ';' at the end of this line"},
        {"Vec2@ v;", "leave the @ out"},
        {"Player p;", "put @ after the type"},
        {"Thing@ a; if (a == null) {}", "'is' and '!is'"},
        {"int in = 1;", "word of the language"},
        {"array<Needy> a;", "constructor with no parameters"},
        {"Dictionary<Thing, int> d;", "a key must be"},
        {"HashMap<int, int> d;", "Dictionary<K, V>"},
        {"PriorityQeue<int> d;", "did you mean 'PriorityQueue'?"},
        {"Graph@ g;", "did you mean 'nav::Graph'?"},
        {"Vec2 v; print(v.lenght());", "did you mean 'length'?"},
        {"sim::find(1).position = Vec2();", "read-only"},
    };
    for (const auto& [statements, advice] : cases) {
        ScriptRun run("class Thing {} class Needy { Needy(int x) {} } void main() { " + statements + " }");
        EXPECT_THAT(run.output() + run.warnings(), HasSubstr(advice)) << statements;
    }
}

TEST(Hints, AMisspeltCallbackGetsDidYouMean) {
    EXPECT_THAT(ScriptRun("class A : ItemBehavior {\nvoid onColision(SimObject@ o) override {} }").output(),
                AllOf(HasSubstr("main.as:2:"), HasSubstr("did you mean 'onCollision'?")));
    EXPECT_THAT(ScriptRun("class A : ItemBehavior {\nvoid onColision(SimObject@ o) {} }").warnings(),
                AllOf(HasSubstr("main.as:2:"), HasSubstr("did you mean 'onCollision'?")));
    EXPECT_THAT(ScriptRun("class A : ItemBehavior { void onCollision() {} }").warnings(), HasSubstr("SimObject@"));
    EXPECT_THAT(ScriptRun("void onMisionLoaded() {}").warnings(), HasSubstr("did you mean 'onMissionLoaded'?"));
    EXPECT_EQ(ScriptRun("void onTick() {} void onClientEnterGame(net::Client@ c) {} void onKey(const string&in k) {}"
                        "class A : ItemBehavior { void onCollision(SimObject@ o) {} void onFire() {} }")
                  .warnings(),
              "");
}

TEST(Hints, AnErrorInACallbackKeepsItsCauseInsideATry) {
    EXPECT_THAT(outputOf("try { bt::BehaviorTree(bt::condition('asks')).tick(A()); } catch {}",
                         "class A { bool asks() { throw('no answer'); return true; } }"),
                HasSubstr("no answer"));
}

TEST(Names, ADefaultArgumentBringsInWhatItNames) {
    EXPECT_EQ(
        outputOf("nav::NavMesh m(Vec2(), Vec2(8, 8)); print(m.addObstacle(geo::rectangle(Vec2(1, 1), Vec2(2, 2))));"),
        "1");
}

TEST(Names, AScriptMayReuseWhatIsInANamespace) {
    EXPECT_EQ(outputOf("Edge e; Graph g; print(find(e.weight));",
                       "class Edge { int weight = 3; } class Graph {} int find(int x) { return x; }"),
              "3");
}

TEST(HandleParameters, AReferenceToAHandleCanBeAssignedAndPassedOn) {
    const std::string declarations =
        "class N { int id; N(int id) { this.id = id; } } const N@ kept; interface I { void f(N@&in n); }"
        "int idOf(const N&in n) { return n.id; }"
        "int both(N@&in a, int b, const N@ const&in c) { @kept = c; return idOf(a) + b + kept.id; }";
    EXPECT_EQ(support::outputOf("print('' + both(N(1), 20, N(300)));", declarations), "321");
    EXPECT_EQ(
        support::outputOf(
            "array<N@> all = {N(2), N(3), N(1)}; all.sort(function(a, b) { @kept = a; return idOf(a) < idOf(b); });"
            "print('' + all[0].id + all[1].id + all[2].id);",
            declarations),
        "123");
}

TEST(HandleParameters, AComparisonOfHandlesMayBeKeptInAVariable) {
    EXPECT_EQ(outputOf("array<N@>::Less@ less = function(a, b) { @kept = a; return a.id < b.id; };"
                       "array<N@> all = {N(2), N(1)}; all.sort(less); print(all[0].id);",
                       "class N { int id; N(int id) { this.id = id; } } const N@ kept;"),
              "1");
}

TEST(HandleParameters, AnOutHandleCanBeFilledAndPassedOnAsOne) {
    EXPECT_EQ(outputOf("N@ found; fill(3, found); print(found.id);",
                       "class N { int id; } void fill(int depth, N@&out n) {"
                       "if (depth == 0) @n = N(); else fill(max(depth - 1, 0), n); if (n !is null) n.id++; }"),
              "4");
}

TEST(HandleParameters, AnOutHandleIsRefusedAsAValue) {
    for (const std::string use : {"@kept = n;", "@kept = @n;", "@kept = @n = N();", "N copy; copy = n;",
                                  "array<N@> all = {n};", "both(n, kept);"}) {
        EXPECT_THAT(outputOf("", "class N {} N@ kept; void both(const N&in a, N@&out b) {}"
                                 "void f(N@&out n) { @n = N();\n" +
                                     use + " }"),
                    AllOf(HasSubstr("main.as:2:"), HasSubstr("'n' is an '&out' handle")))
            << use;
    }
}

TEST(TypedCode, AMistakeKeepsItsOwnErrorUntilItIsMended) {
    ScriptRun run("void main() {}");
    Evaluator evaluator(run.host());
    for (const std::string name : {"apples", "pears", "apples"}) EXPECT_THAT(evaluator.run(name).text, HasSubstr(name));
    EXPECT_EQ(evaluator.run("int apples = 3").text, "");
    EXPECT_EQ(evaluator.run("apples").text, "3");
}

} // namespace
} // namespace fulcrum::script
