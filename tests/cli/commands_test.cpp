#include "program.hpp"

#include "core/disk.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace fulcrum::cli {
namespace {

using testing::HasSubstr;

struct Commands : testing::Test {
    std::string path(const std::string& name) const { return (folder.path() / name).string(); }

    support::ScratchFolder folder;
};

TEST_F(Commands, AWrongCallHasStatusTwoAndSaysWhatWasMeant) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"grad", "did you mean 'grade'?"},
        {"grade astra x", "did you mean 'astar'?"},
        {"grade astar", "SUBMISSION"},
        {"grade astar no-such-folder", "no-such-folder"},
        {"grade astar assignments/astar/solution --format jsno", "did you mean 'json'?"},
        {"demo search --hedless", "did you mean '--headless'?"},
        {"demo search --headless --ticks many", "whole number"},
        {"demo search --headless --set size", "KEY=VALUE"},
        {"demo serach", "did you mean 'search'?"},
        {"mission", "info"},
        {"check docs", "fulcrum start"},
    };
    for (const auto& [arguments, words] : cases) {
        const Result result = fulcrum(arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.errors, HasSubstr(words)) << arguments;
        EXPECT_EQ(result.output, "") << arguments;
    }
}

TEST_F(Commands, WithNoDisplayItSuggestsHeadless) {
    const Result result = fulcrum("demo triggers");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("--headless"));
}

TEST_F(Commands, AScriptErrorHasStatusOneAndKeepsWhatWasPrinted) {
    folder.write("a.as", "void main() { print(1);\nthrow('oops'); }");
    const Result result = fulcrum("exec " + path("a.as"));
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.output, "1\n");
    EXPECT_THAT(result.errors, HasSubstr("a.as:2:1: error: oops"));
}

TEST_F(Commands, AScriptThatRefusesItsInputHasStatusTwoAndShowsNoSource) {
    folder.write("a.as", "void main() { param::refuse('line 3 is too long'); }");
    const Result result = fulcrum("exec " + path("a.as"));
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.errors, "error: line 3 is too long\n");
}

TEST_F(Commands, AGlobalThatIsUsedBeforeItExistsIsExplained) {
    folder.write("a.as", "class A { A() { print(later[0]); } } A early; array<int> later = {1}; void main() {}");
    EXPECT_THAT(fulcrum("exec " + path("a.as")).errors, HasSubstr("do not exist yet"));
    folder.write("a.as", "void main() { array<int>@ none; print(none[0]); }");
    EXPECT_THAT(fulcrum("exec " + path("a.as")).errors, HasSubstr("'is null'"));
}

TEST_F(Commands, TheWorkloadsGiveTheChecksumsOfTheirCppVersions) {
    EXPECT_EQ(fulcrum("exec bench/workloads/astar.as").output, "3490189\n");
    EXPECT_EQ(fulcrum("exec bench/workloads/schelling.as").output, "8217419\n");
    EXPECT_EQ(fulcrum("exec bench/workloads/alphabeta.as").output, "9829797\n");
    EXPECT_EQ(fulcrum("exec bench/workloads/herd.as").output, "6892319\n");
    EXPECT_EQ(fulcrum("exec bench/workloads/tree.as").output, "4317644\n");
    EXPECT_EQ(fulcrum("exec bench/workloads/rollouts.as --no-jit").output, "6349836\n");
}

TEST_F(Commands, BothWaysOfWritingSchellingsRuleGiveOneTown) {
    const Result counted = fulcrum("exec bench/models/schelling.as");
    EXPECT_GT(std::stod(counted.output), 0.99);
    EXPECT_EQ(fulcrum("exec bench/models/schelling_by_list.as").output, counted.output);
}

TEST_F(Commands, MissionInfoCountsByClass) {
    folder.write("a.mis", "new SimGroup(MissionGroup) { new Item(); new Item(); };");
    const auto json = nlohmann::json::parse(fulcrum("mission info " + path("a.mis") + " --json").output);
    EXPECT_EQ(json.at("objects"), 3);
    EXPECT_EQ(json.at("classes").at("Item"), 2);

    folder.write("a.mis", "\nnew Item() { radius = -1; };");
    const Result broken = fulcrum("mission info " + path("a.mis"));
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.errors, HasSubstr("a.mis:2:"));
}

TEST_F(Commands, AStudentStartsChecksWatchesAndIsGraded) {
    const std::string work = path("work");
    ASSERT_EQ(fulcrum("start astar " + work).status, 0);
    EXPECT_EQ(fulcrum("check " + work).status, 1);
    EXPECT_THAT(readText(work + "/report.html"), HasSubstr("\"recording\": \"H4sI"));
    EXPECT_EQ(fulcrum("run " + work + " --headless --ticks 50").status, 0);

    const Result zero = fulcrum("grade astar " + work + " --format json --out " + path("result.json"));
    EXPECT_EQ(zero.status, 0);
    EXPECT_EQ(nlohmann::json::parse(readText(path("result.json"))).at("score"), 0);

    folder.write("work/astar.as", readText(courseFolder() / "assignments/astar/solution/astar.as"));
    EXPECT_EQ(fulcrum("check " + work).status, 0);
}

} // namespace
} // namespace fulcrum::cli
