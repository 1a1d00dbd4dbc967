// What generated scripts do not reach, and answers that do not come from the interpreter.

#include "jit/both_ways.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <fstream>
#include <thread>

namespace fulcrum::support {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(MachineCode, AnErrorInAHotLoopHasItsLineAndItsCallers) {
    const std::string output = outputBothWays("array<int> a(5000);\n"
                                              "int at(int i) { return a[i]; }\n"
                                              "int sum() { int s = 0; for (int i = 0;; i++)\n"
                                              "s += at(i); return s; }\n"
                                              "void main() { sum(); }");
    EXPECT_THAT(output, StartsWith("main.as:2:"));
    EXPECT_THAT(output, HasSubstr("index 5000 is outside"));
    EXPECT_THAT(output, HasSubstr("called from main.as:4 in sum\n  called from main.as:5 in main"));
}

TEST(MachineCode, ABudgetRunsOutAtTheSamePointWhateverItIs) {
    const std::string source =
        "class A { ~A() { print('gone'); } int f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); } }\n"
        "void main() { array<int> a = {3, 1, 2};\n"
        "while (true) { A x; print('' + x.f(3)); a.sort(function(p, q) { return p > q; }); } }";
    for (int steps = 1; steps < 60; ++steps)
        EXPECT_THAT(outputBothWays(source, {.steps = steps}), HasSubstr("used up"));
}

TEST(MachineCode, SoDoesMemory) {
    EXPECT_THAT(outputBothWays("class N { N@ next; string text; } void main() { N@ head; for (int i = 0;; i++) {\n"
                               "N n; @n.next = head; @head = n; if (i % 1000 == 0) print('' + i); } }",
                               {.memoryBytes = 3'000'000}),
                HasSubstr("more than its 3 MB"));
}

TEST(MachineCode, RecursionCrossesBlocksOfStackAndEndsAtTheSameDepth) {
    const std::string down = "int deepest; int down(int n, int last) { Vec2 a(n, 1), b = a * 2; deepest = n;\n"
                             "return n == last ? 0 : down(n + 1, last) + int(b.y); }\n";
    EXPECT_EQ(outputBothWays(down + "void main() { for (int i = 0; i < 3; i++) print('' + down(0, 9000)); }"),
              "18000|18000|18000");
    EXPECT_EQ(outputBothWays(down + "void main() { try { down(1, -1); } catch { print('' + deepest); } }"), "10000");
}

TEST(MachineCode, AnErrorThatIsCaughtOverAndOverLeavesNothingOnTheStack) {
    EXPECT_EQ(
        outputBothWays("int add(int a, double b, double c) { return a; } void main() { int zero = 0, caught = 0;\n"
                       "for (int i = 0; i < 30000; i++) { try { add(i / zero, 1, 2); } catch { caught++; } }\n"
                       "print('' + caught); }"),
        "30000");
}

TEST(MachineCode, AnErrorJustAfterATemporaryStringFreesItOnce) {
    EXPECT_EQ(outputBothWays("void main() { int zero = 0; string s = 'long enough to be on the heap';\n"
                             "try { zero = (s + s).length() / zero; } catch { print('caught'); } }"),
              "caught");
}

TEST(MachineCode, AHandleCanBeAssignedToItself) {
    EXPECT_EQ(outputBothWays("class N { int id = 7; ~N() { print('gone'); } }\n"
                             "void main() { N@ n = N(); @n = n; print('' + n.id); }"),
              "7|gone");
}

TEST(MachineCode, AnObjectOutlivesItsLastOwnerWhileItIsInUse) {
    EXPECT_EQ(outputBothWays("array<A@> all; class A { int n = 1; ~A() { print('gone'); }\n"
                             "int leave() { all.resize(0); print('leaving'); return n; } }\n"
                             "void main() { all.insertLast(A()); print('' + all[0].leave()); }"),
              "leaving|gone|1");
}

TEST(MachineCode, AFinalMethodOfNullFailsOnlyWhereItUsesAMember) {
    EXPECT_THAT(
        outputBothWays(
            "class A { int n; private int inner() { print('in'); return n; } int outer(A@ a) { return a.inner(); } }\n"
            "void main() { A().outer(null); }"),
        HasSubstr("is null"));
}

TEST(MachineCode, DivisionByAConstantIsExact) {
    const std::vector<std::int64_t> dividends{
        0, 1, -1, 6, -6, 7, -7, INT32_MAX, INT32_MIN, 1'000'000'006, INT64_MAX, INT64_MIN + 1, -123'456'789'012'345};
    std::string body;
    std::vector<std::string> expected;
    for (const std::int64_t n : dividends) {
        body += fmt::format("show({}, {});", static_cast<std::int32_t>(n), n);
    }
    std::string show = "void show(int a, int64 b) {";
    const std::vector<std::int32_t> divisors{2, 3, 7, 10, 641, 1024, 65'537, 1'000'000'007, 1 << 30, INT32_MAX, -3};
    for (const std::int32_t d : divisors)
        show += fmt::format("print(a / {0} + ' ' + a % {0} + ' ' + b / {0} + ' ' + b % {0});", d);
    for (const std::int64_t b : dividends) {
        const auto a = static_cast<std::int32_t>(b);
        for (const std::int32_t d : divisors)
            expected.push_back(fmt::format("{} {} {} {}", a / d, a % d, b / d, b % d));
    }
    EXPECT_EQ(outputBothWays(show + "} void main() {" + body + "}"), join(expected, "|"));
}

TEST(MachineCode, TheOneDivisionThatOverflowsIsAnError) {
    EXPECT_THAT(
        outputBothWays("void main() { int a = -2147483647 - 1, b = -1; print('' + 6 / b); print('' + a / b); }"),
        StartsWith("-6|main.as:1:"));
}

TEST(MachineCode, AFunctionMayHaveMoreVariablesThanCanBeFollowed) {
    std::string declarations;
    std::string updates;
    std::string sum = "0";
    for (int index = 0; index < 90; ++index) {
        declarations += fmt::format("{} v{} = {};", index % 2 == 0 ? "int" : "double", index, index);
        updates += fmt::format("v{} += i;", index);
        sum += fmt::format(" + v{}", index);
    }
    EXPECT_EQ(outputBothWays("void main() {" + declarations + "for (int i = 0; i < 100; i++) {" + updates +
                             "} print('' + int(" + sum + ")); }"),
              std::to_string(89 * 90 / 2 + 90 * 4950));
}

TEST(MachineCode, AHugeFunctionIsInterpretedAndCanCallOthers) {
    std::string statements;
    for (int count = 0; count < 6000; ++count) statements += "n = next(n);\n";
    ScriptRun run("int next(int n) { return n + 1; } int huge() { int n = 0;" + statements +
                      "return n; } void main() { print('' + huge()); }",
                  {.jit = JitMode::Always});
    EXPECT_EQ(run.output(), "6000");
    EXPECT_EQ(run.host().jit().counts().refused, script::jit::Jit::isAvailable() ? 1 : 0);
}

TEST(MachineCode, OnlyWhatIsHotIsCompiled) {
    const auto compiledBy = [](int turns) {
        ScriptRun run(fmt::format("void main() {{ for (int i = 0; i < {}; i++) {{}} }}", turns),
                      {.jit = JitMode::WhenHot});
        return run.host().jit().counts().compiled;
    };
    EXPECT_EQ(compiledBy(10), 0);
    EXPECT_EQ(compiledBy(10'000), script::jit::Jit::isAvailable() ? 1 : 0);
}

TEST(MachineCode, NoPageIsBothWritableAndExecutable) {
    const ScriptRun run("void main() {}", {.jit = JitMode::Always});
    std::ifstream maps("/proc/self/maps");
    int anonymousCode = 0;
    for (std::string line; std::getline(maps, line);) {
        EXPECT_THAT(line, testing::Not(HasSubstr(" rwx")));
        anonymousCode +=
            line.find(" r-xp 00000000 00:00 0") != std::string::npos && line.find('[') == std::string::npos ? 1 : 0;
    }
    EXPECT_EQ(anonymousCode > 0, script::jit::Jit::isAvailable());
}

TEST(MachineCode, ReachesGlobalsThatAreFarFromItsOwnData) {
    // Another thread allocates from another part of the address space.
    ScriptRun run("int n = 0; double x = 0; void tick() { for (int i = 0; i < 50000; i++) { n++; n = n + 1; x += 0.5; "
                  "} print(n + ' ' + x); }\n"
                  "void main() { sim::schedule(0, tick); }",
                  {.jit = JitMode::WhenHot});
    std::thread([&] {
        run.tick(2);
        AngelScript::asThreadCleanup();
    }).join();
    EXPECT_EQ(run.output(), "100000 25000");
}

} // namespace
} // namespace fulcrum::support
