#include "launch/execute.hpp"
#include "launch/local_game.hpp"
#include "launch/metrics_file.hpp"
#include "launch/mission_info.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum::launch {
namespace {

using testing::HasSubstr;

struct Games : testing::Test {
    LocalGame start(const Settings& settings = {}) { return {findGame(folder.path()), settings, {output, warnings}}; }

    support::ScratchFolder folder;
    std::ostringstream output;
    std::ostringstream warnings;
};

TEST_F(Games, CommandsGoBothWaysWithTypedArguments) {
    folder.write("main.as", R"(
        void serverCmdAdd(net::Client@ client, int a, double b) { net::commandToClient(client, "Sum", {"" + (a + b), "true"}); })");
    folder.write("client/main.as", R"(
        void onKey(const string&in key) { net::commandToServer("Add", {key, "0.5"}); }
        void clientCmdSum(const string&in sum, bool isExact) { print(sum + " " + isExact); })");
    LocalGame game = start();
    game.client().notify({.key = "2"});
    game.tick();
    EXPECT_EQ(output.str(), "2.5 true\n");

    game.client().notify({.key = "x"});
    game.tick();
    EXPECT_THAT(warnings.str(), HasSubstr("serverCmdAdd was dropped: 'x' is not a whole number"));
}

TEST_F(Games, AClientScriptCannotReachTheServersWorld) {
    folder.write("main.as", "");
    folder.write("client/main.as", "void main() { sim::find(1); }");
    EXPECT_THROW(start(), ScriptError);
}

TEST_F(Games, MovesDriveTheFirstPlayer) {
    folder.write("main.as",
                 "void main() { sim::loadMission('data/missions/a.mis'); }"
                 "void onTick() { if (sim::tick() == 26) print(text::fixed(sim::get('Hero').position.y, 0)); }");
    folder.write("data/missions/a.mis", "new AIPlayer() { position = \"9 9\"; }; new Player(Hero) { maxSpeed = 5; };");
    LocalGame game = start();
    for (int tick = 0; tick < 26; ++tick) game.tick({{0, 1}});
    EXPECT_EQ(output.str(), "4\n");
}

TEST_F(Games, ARunEndsWhenItsScriptSaysSoOrItsTicksAreUsed) {
    folder.write("main.as", "void onTick() { print(sim::tick()); if (sim::tick() == 3) sim::quit(); }");
    start().runToTheEnd();
    start({.ticks = 2}).runToTheEnd();
    EXPECT_EQ(output.str(), "1\n2\n3\n1\n2\n");
    folder.write("main.as", "");
    EXPECT_THROW(start().runToTheEnd(), InputError);
}

TEST_F(Games, ParametersAreChecked) {
    folder.write("main.as", "void main() { print(param::integer('size', 5, 1, 9)); }");
    start({.parameters = {{"size", "7"}}});
    EXPECT_EQ(output.str(), "7\n");
    EXPECT_THROW(start({.parameters = {{"size", "10"}}}), InputError);
    EXPECT_THROW(start({.parameters = {{"size", "7.5"}}}), InputError);
    EXPECT_THROW(start({.parameters = {{"sise", "7"}}}), InputError);
}

TEST_F(Games, AScriptReadsOnlyItsOwnFilesAndThoseThatTheUserNames) {
    const support::ScratchFolder elsewhere;
    const std::string named = elsewhere.write("data.txt", "named").string();
    folder.write("main.as", "void main() { param::text('file', ''); print(files::read('" + named + "')); }");
    EXPECT_THROW(start(), ScriptError);
    start({.parameters = {{"file", named}}});
    EXPECT_EQ(output.str(), "named\n");
}

TEST_F(Games, MetricsKeepFullPrecisionAndTextStaysText) {
    const auto script = folder.write("a.as", "void main() { metrics::record('x', 1.0 / 3); metrics::endRow();"
                                             "metrics::record('note', '=1,2'); }");
    EXPECT_EQ(toCsv(execute(script, {}, {output, warnings})), "x,note\n0.3333333333333333,\n,\"'=1,2\"\n");
}

TEST_F(Games, SavesLastOnlyInTheirFolderAndCannotLeaveIt) {
    const auto script = folder.write("a.as", R"(void main() {
        saves::write("count.txt", (saves::has("count.txt") ? saves::read("count.txt") : "") + "x");
        print(saves::read("count.txt"));
        try { saves::write("../a.as", ""); } catch { print(getExceptionInfo().contains("cannot name a save")); }
    })");
    for (const auto& saves :
         {folder.path() / "kept", folder.path() / "kept", std::filesystem::path(), std::filesystem::path()})
        execute(script, {.saves = saves}, {output, warnings});
    EXPECT_EQ(output.str(), "x\ntrue\nxx\ntrue\nx\ntrue\nx\ntrue\n");
}

TEST(TorqueMissions, EachLoadsWithEveryObjectAndOneWarning) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::map<std::string, int> counts{{"EmptyRoom", 7},      {"Outpost", 36},      {"ExampleLevel", 8},
                                            {"ActionTactics", 66}, {"WalkableDemo", 54}, {"BehaviorTestbed", 18}};
    for (const auto& [name, count] : counts) {
        const MissionInfo info = inspectMission(*data / "torque-missions" / (name + ".mis"));
        EXPECT_EQ(info.objects, count) << name;
        EXPECT_EQ(info.warnings.size(), 1U) << name;
    }
}

} // namespace
} // namespace fulcrum::launch
