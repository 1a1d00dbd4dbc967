#include "assignment/assignment.hpp"
#include "core/disk.hpp"
#include "launch/demos.hpp"
#include "launch/local_game.hpp"
#include "runner/worker.hpp"
#include "script/source/source.hpp"
#include "workspace/watch.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

/// A game is compiled here; `verify` compiles an assignment's tests, solution and alternatives, and allows no warning.
struct ShippedScripts : testing::Test {
    void reach(const FileSource& files, const std::string& entry) {
        if (entry.empty()) return;
        for (const auto& source : script::readSources(files, {entry})) reached.insert(fs::canonical(source->name()));
    }

    void play(const launch::Game& game) {
        std::ostringstream output;
        std::ostringstream warnings;
        launch::LocalGame(game, {.ticks = 5, .isWatched = true, .isBot = true}, {output, warnings}).runToTheEnd();
        EXPECT_EQ(warnings.str(), "") << game.title();
        reach(game.files, game.serverScript);
        reach(game.files, game.clientScript);
        if (game.files.read(launch::botScript)) reach(game.files, launch::botScript);
    }

    std::set<fs::path> reached;
};

TEST_F(ShippedScripts, EachIsCompiledWithNoWarning) {
    for (const launch::Demo& demo : launch::listDemos()) play(workspace::demoGame(demo.name, {}));
    for (const std::string& name : listFolders(courseFolder() / "scripts/game")) {
        launch::Game game = launch::findGame(courseFolder() / "scripts/game" / name);
        play(game);
        game.clientScript = "common/lobby/main.as";
        std::ostringstream words;
        launch::GameClient({}, {words, words}, net::makeMemoryLink().client).start(game);
        EXPECT_EQ(words.str(), "");
        reach(game.files, game.clientScript);
    }
    for (const std::string& name : assignment::bundledAssignments()) {
        const assignment::Assignment assignment = assignment::loadAssignment(name);
        play(workspace::findGame(assignment.folder));
        const DiskFiles files = launch::filesOf(assignment.folder);
        for (const assignment::Test& test : assignment.tests) reach(files, test.file);
        for (const std::string& file : assignment.scriptNames()) reach(files, "solution/" + file);
        for (const char* entry : {"tournament/referee.as", "tournament/player.as"}) {
            if (!files.read(entry)) continue;
            reach(files, entry);
            protocol::Load load{.test = {assignment.publicHelpers, {entry}}};
            for (const std::string& path : files.list("tournament")) load.test.files[path] = files.require(path);
            const protocol::Outcome outcome = runner::Worker(load.budget).ask(load);
            EXPECT_EQ(outcome.message + describe(outcome.errors) + describe(outcome.warnings), "") << entry;
        }
    }
    const DiskFiles libraryTests = launch::filesOf(courseFolder() / "tests/library");
    for (const std::string& file : listFiles(courseFolder() / "tests/library")) {
        if (file.ends_with(".as")) reach(libraryTests, file);
    }
    for (const char* folder : {"assignments", "lecture_demos", "scripts"}) {
        for (const std::string& path : listFiles(courseFolder() / folder)) {
            if (!path.ends_with(".as") || path.find("/alternatives/") != std::string::npos) continue;
            EXPECT_TRUE(reached.contains(fs::canonical(courseFolder() / folder / path)))
                << path << " is never compiled";
        }
    }
}

} // namespace
} // namespace fulcrum
