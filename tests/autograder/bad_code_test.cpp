#include "sample.hpp"

#include "report/report.hpp"

#include <nlohmann/json.hpp>

namespace fulcrum {
namespace {

using testing::HasSubstr;

struct Bug {
    const char* name;
    const char* code; ///< The body of twice, on line 2.
    const char* diagnosis;
    const char* words;
};

void PrintTo(const Bug& bug, std::ostream* stream) { // NOLINT(readability-identifier-naming)
    *stream << bug.name;
}

struct OrdinaryBugs : Sample, testing::WithParamInterface<Bug> {};

TEST_P(OrdinaryBugs, CostOnlyTheTestsThatTheyTouch) {
    const runner::Grade result =
        grade(std::string("class Node { Node@ next; } class Stuck { ~Stuck() { while (true) {} } }\n"
                          "double twice(double x) { ") +
              GetParam().code + " return 2 * x; }\n" + goodTotal);
    EXPECT_FALSE(result.hasFault()) << report::toText(result);
    EXPECT_EQ(result.score(), 6);
    EXPECT_EQ(result.tests.at(0).outcome.diagnosis, GetParam().diagnosis);
    EXPECT_THAT(report::toText(result), HasSubstr(GetParam().words));
    EXPECT_THAT(report::toText(result), HasSubstr("sums.as:2"));
    EXPECT_LT(report::toJson(result).size(), 200'000U);
    EXPECT_TRUE(nlohmann::json::accept(report::toJson(result)));
}

INSTANTIATE_TEST_SUITE_P(
    , OrdinaryBugs,
    testing::Values(Bug{"EndlessLoop", "while (true) {}", "step-budget", "6,000,000 steps"},
                    Bug{"EndlessDestructor", "{ Stuck stuck; }", "step-budget", "sums.as:1"},
                    Bug{"EndlessRecursion", "twice(x);", "script-error", "base case"},
                    Bug{"PrintFlood", "while (true) print('flood');", "step-budget", "more than is kept"},
                    Bug{"RunawayString", "string s = 'x'; while (true) s += s;", "memory-budget", "200 MB"},
                    Bug{"HugeArray", "array<double> a(1000000000);", "memory-budget", "200 MB"},
                    Bug{"EndlessObjects", "array<Node@> all; while (true) all.insertLast(Node());", "step-budget",
                        "steps"},
                    Bug{"EndlessCycles", "while (true) { Node n; @n.next = n; }", "step-budget", "steps"},
                    Bug{"NullHandle", "Node@ n; @n.next = null;", "script-error", "is null"},
                    Bug{"NaNPosition", "sim::findInCircle(Vec2(sqrt(-1), 0), 1);", "script-error", "NaN"},
                    Bug{"ZeroLengthRay", "sim::castRay(Vec2(), Vec2());", "script-error", "ray"}),
    testing::PrintToStringParamName());

using BadCode = Sample;

TEST_F(BadCode, AnEndlessInitialiserIsNamedOnce) {
    const runner::Grade result = grade("int spin() {\nwhile (true) {}\nreturn 0; }\nint x = spin();" + goodTwice);
    EXPECT_FALSE(result.hasFault());
    EXPECT_THAT(report::toText(result), HasSubstr("No test could run.\nsums.as:2:"));
}

TEST_F(BadCode, AGlobalsEndlessDestructorCostsNothing) {
    EXPECT_EQ(grade("class A { ~A() { while (true) {} } } A a;" + goodTwice + goodTotal).score(), 10);
}

TEST_F(BadCode, AbsurdNestingAndOutsideIncludesAreCompileErrors) {
    const auto outside = course.write("outside.as", "int hiddenWord;");
    for (const std::string& code : {"int x = " + std::string(9000, '(') + "1" + std::string(9000, ')') + ";",
                                    "#include \"" + outside.string() + "\"", std::string("#include \"../x.as\""),
                                    std::string("#include \"tests/hidden/sums.as\""),
                                    std::string("\x7f"
                                                "ELF\0\1",
                                                6)}) {
        const runner::Grade result = grade(code + "\n" + goodTwice);
        EXPECT_EQ(result.loading.diagnosis, "compile-error");
        EXPECT_THAT(report::toText(result), HasSubstr("sums.as:1:"));
    }
}

TEST_F(BadCode, HowItWasSavedChangesNothing) {
    const std::string clean = "// Notes\n" + goodTwice + goodTotal;
    std::string crlf;
    std::string littleEndian = "\xFF\xFE";
    std::string bigEndian = "\xFE\xFF";
    for (const char each : clean) crlf += each == '\n' ? "\r\n" : std::string(1, each);
    for (const char each : crlf) {
        littleEndian += {each, '\0'};
        bigEndian += {'\0', each};
    }
    for (const std::string& bytes : {crlf, "\xEF\xBB\xBF" + clean, littleEndian, bigEndian, "// caf\xE9\n" + clean}) {
        EXPECT_EQ(grade(bytes).score(), 10);
    }
}

} // namespace
} // namespace fulcrum
