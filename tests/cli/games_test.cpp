#include "core/disk.hpp"
#include "core/text.hpp"
#include "program.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <future>
#include <thread>

namespace fulcrum::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// `fulcrum serve` on a free port of loopback, until it ends by itself or is stopped.
class Server {
public:
    explicit Server(const std::string& arguments, const std::string& verb = "serve") {
        const std::string command =
            fmt::format("cd '{}'; '{}/fulcrum' {} {} --port 0 >out 2>errors & echo $! >pid; wait $!",
                        m_folder.path().string(), programFolder().string(), verb, arguments);
        m_folder.write("out", "");
        m_status = std::async(std::launch::async, [command] { return WEXITSTATUS(std::system(command.c_str())); });
        constexpr std::string_view notice = "Listening on ";
        while (address.empty() && m_status.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            const std::string output = readText(m_folder.path() / "out");
            const std::size_t at = output.find(notice);
            if (at != std::string::npos && output.ends_with('\n'))
                address = split(output.substr(at + notice.size()), "\n").front();
        }
    }

    std::vector<Result> joinTogether(int count, const std::string& options) const {
        std::vector<std::future<Result>> running;
        for (; count > 0; --count)
            running.push_back(std::async(std::launch::async, fulcrum, "join " + address + " --headless " + options));
        std::vector<Result> results;
        for (std::future<Result>& each : running) results.push_back(each.get());
        return results;
    }
    Result join(const std::string& options) const { return joinTogether(1, options).front(); }

    Result wait() { return {m_status.get(), readText(m_folder.path() / "out"), readText(m_folder.path() / "errors")}; }
    Result stop() {
        EXPECT_EQ(std::system(("kill " + readText(m_folder.path() / "pid")).c_str()), 0);
        return wait();
    }

    std::string address;

private:
    support::ScratchFolder m_folder;
    std::future<int> m_status;
};

void expectClean(const Result& result) {
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.errors,
                testing::AllOf(Not(HasSubstr("warning")), Not(HasSubstr("error")), Not(HasSubstr("dropped"))));
}

std::string outcomeOf(const std::string& arguments) {
    const Result result = fulcrum("run " + arguments + " --headless --bot --ticks 20000");
    expectClean(result);
    return result.output;
}

TEST(Games, ABotWinsTheDungeonByItsKeysInOrderAndCanLoseIt) {
    const support::ScratchFolder folder;
    EXPECT_THAT(outcomeOf("dungeon --log " + (folder.path() / "log.csv").string()), testing::StartsWith("Won"));
    const std::string log = readText(folder.path() / "log.csv");
    std::size_t at = 0;
    for (const char* event : {"pickup,SilverKey", "unlock,SilverDoor", "slain,CryptGuardian", "pickup,GoldKey",
                              "unlock,GoldDoor", "event,won"}) {
        ASSERT_NE(at = log.find(event, at), std::string::npos) << event;
    }
    EXPECT_THAT(outcomeOf("dungeon --seed 3 --latency 150 --loss 10"), testing::StartsWith("Won"));
    EXPECT_THAT(outcomeOf("dungeon --set difficulty=nightmare"), testing::StartsWith("Lost"));
}

TEST(Games, BotsWinTheArenaAloneTogetherAndOnABadNetwork) {
    for (const char* options : {"", "--bots 2", "--bots 2 --latency 150 --loss 10"}) {
        EXPECT_THAT(outcomeOf(std::string("arena ") + options), HasSubstr("Won")) << options;
    }
    EXPECT_THAT(fulcrum("run arena --headless --bots 3").errors, HasSubstr("room for 2 bots"));
}

TEST(Serving, ThreeBotsJoinTheArenaAndEveryProcessEndsWell) {
    Server server("arena --ticks 600 --saves saves");
    EXPECT_THAT(server.address, testing::StartsWith("127.0.0.1:"));
    for (const Result& bot : server.joinTogether(3, "--bot --ticks 300")) expectClean(bot);
    const Result result = server.wait();
    expectClean(result);
    EXPECT_THAT(result.errors, HasSubstr("[Bot 3] left"));
}

TEST(Serving, AClientThatDoesNotEnterSaysWhyAndFails) {
    const support::ScratchFolder copy;
    std::filesystem::copy(courseFolder() / "scripts/game/arena", copy.path(), std::filesystem::copy_options::recursive);
    copy.write("client/main.as", readText(copy.path() / "client/main.as") + "// Changed.\n");
    Server server("arena --lobby --accounts accounts.db --saves saves");
    const Result stale = server.join("--game " + copy.path().string());
    EXPECT_EQ(stale.status, 2);
    EXPECT_THAT(stale.errors, HasSubstr("client/main.as differs"));
    const Result stranger = server.join("");
    EXPECT_EQ(stranger.status, 1);
    EXPECT_THAT(stranger.errors, HasSubstr("FULCRUM_PASSWORD"));
    setenv("FULCRUM_PASSWORD", "correct horse", 1);
    expectClean(server.join("--bot --name Ann --register --ticks 20"));
    unsetenv("FULCRUM_PASSWORD");
    EXPECT_THAT(server.stop().errors, HasSubstr("[Ann] joined"));
    const Result late = server.join("--bot --ticks 1");
    EXPECT_EQ(late.status, 1);
    EXPECT_THAT(late.errors, HasSubstr("no server answered"));
}

TEST(Serving, AHostPlaysBesideWhoeverJoins) {
    Server host("arena --headless --bot --name Host --saves saves", "run");
    expectClean(host.join("--bot --name Guest --ticks 40 --latency 150 --loss 10"));
    const Result result = host.stop();
    expectClean(result);
    EXPECT_THAT(result.errors, testing::AllOf(HasSubstr("[Host] joined"), HasSubstr("[Guest] joined")));
}

TEST(Tutorial, EachStepRunsAndTwoPlayersScoreInTheFinishedGame) {
    const support::ScratchFolder scratch;
    const std::string page = readText(courseFolder() / "docs/two-player-game.md");
    const std::string folder = (scratch.path() / "tag").string();
    int runs = 0;
    for (const std::string_view part : split(page, "\n<!-- ")) {
        const std::string_view note = part.substr(0, part.find(" -->"));
        if (note.starts_with("file: ")) {
            const std::string_view block = split(part, "```").at(1);
            scratch.write("tag/" + std::string(note.substr(6)), block.substr(block.find('\n') + 1));
        } else if (note.starts_with("run: ")) {
            expectClean(fulcrum(replaced(note.substr(5), " . ", ' ' + folder + ' ')));
            ++runs;
        }
    }
    EXPECT_GE(runs, 7);
    Server server(folder);
    for (const Result& bot : server.joinTogether(2, "--bot --ticks 300 --game " + folder)) expectClean(bot);
    const Result result = server.stop();
    expectClean(result);
    EXPECT_THAT(result.output, HasSubstr(" scores, and has "));
}

TEST(Assets, AreWhatTheGeneratorMakes) {
    EXPECT_EQ(
        std::system(
            fmt::format("/usr/bin/python3 -B '{}/tools/assets/generate.py' --check", courseFolder().string()).c_str()),
        0);
}

} // namespace
} // namespace fulcrum::cli
