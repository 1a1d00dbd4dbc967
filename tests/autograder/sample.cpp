#include "sample.hpp"

namespace fulcrum {

const std::string Sample::manifest = R"(format = 1
name = "sums"
title = "Sums"
points = 10
api = ["random", "world", "steering", "timers", "nav"]
[[hand_in]]
file = "sums.as"
type = "server-script"
[budget]
steps = 6000000
memory_mb = 200
[diagnoses]
wrong = "The answer is wrong."
)";

const std::string Sample::goodTwice = "double twice(double x) { return 2 * x; }\n";
const std::string Sample::goodTotal =
    "int total(array<int> a) { int sum; for (int i = 0; i < a.length(); i++) sum += a[i]; return sum; }\n";

Sample::Sample() {
    course.write("assignment.toml", manifest);
    course.write("solution/sums.as", "// BEGIN SOLUTION\n// STARTER: double twice(double x) { return 0; }\n"
                                     "// STARTER: int total(array<int> a) { return 0; }\n" +
                                         goodTwice + goodTotal + "// END SOLUTION\n");
    course.write("tests/public/sums.as", R"(
import double twice(double x) from "submission";
import int total(array<int> a) from "submission";

[test name = "Doubles four", task = "Doubling", points = 1]
void doublesFour() {
    test::picture("4 -> 8");
    const double answer = twice(4);
    test::expectNear(answer, 8, 0, "wrong", "twice(4) gave " + answer);
}

[test name = "Adds three", task = "Adding", points = 2]
void addsThree() { test::expect(total({1, 2, 3}) == 6, "wrong", "1 + 2 + 3 is 6"); }
)");
    course.write("tests/hidden/sums.as", R"(#include "../public/sums.as"
[test name = "Doubles anything", task = "Doubling", points = 3]
void doublesAnything() {
    const int x = random::between(1000000, 9000000);
    test::picture("secret picture");
    test::expectNear(twice(x), 2 * x, 0, "wrong", "secret case " + x);
}

[test name = "Adds many", task = "Adding", points = 4, size = 50]
void addsMany(int size) {
    const int x = random::between(2, 1000);
    test::expect(total(array<int>(size, x)) == 50 * x, "wrong", "secret sum");
}
)");
}

void Sample::testOnly(const std::string& body, const std::string& declarations) {
    std::filesystem::remove_all(course.path() / "tests");
    course.write("tests/public/only.as",
                 declarations + "\n[test name = \"Only\", points = 10] void only() {" + body + "}");
}

assignment::Assignment Sample::load() const {
    return assignment::loadAssignmentIn(course.path());
}

runner::Grade Sample::gradePath(const std::filesystem::path& path, const runner::Options& options) const {
    const assignment::Assignment assignment = load();
    return runner::grade(assignment, intake::readSubmission(path, assignment), options);
}

runner::Grade Sample::grade(const std::string& code, const runner::Options& options) const {
    return gradePath(student.write("sums.as", code), options);
}

} // namespace fulcrum
