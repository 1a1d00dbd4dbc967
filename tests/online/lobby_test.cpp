#include "core/refusal.hpp"
#include "network.hpp"

namespace fulcrum::online {
namespace {

using enum net::LobbyRequest::Kind;
using Place = net::LobbyView::Place;
using Names = std::vector<std::string>;

constexpr const char* matchScript = R"(
    int entered;
    void main() { net::setMaxPlayers(3); }
    void onClientEnterGame(net::Client@ client) { print(client.name + ' is number ' + ++entered); }
    void serverCmdWin(net::Client@ client, string outcome) { client.setScore(7); net::commandToClient(client, 'Bye'); net::endMatch(outcome); })";

struct Lobby : Network {
    static net::LobbyView viewOf(RemoteGame& player) { return replicaOf(player).lobby().value_or(net::LobbyView{}); }

    RemoteGame& visit(const std::string& name) {
        RemoteGame& player = join(name);
        run(4);
        return player;
    }

    /// Returns the refusal, if any.
    std::string ask(RemoteGame& player, const net::LobbyRequest& request) {
        const int before = replicaOf(player).lobbyViewCount();
        replicaOf(player).send(request);
        runUntil([&] { return replicaOf(player).lobbyViewCount() != before || !replicaOf(player).isOpen(); });
        std::string refusal = viewOf(player).refusal;
        run(12);
        return refusal;
    }

    std::filesystem::path file = folder.path() / "accounts.db";
};

TEST_F(Lobby, RoomsHavePasswordsLimitsAndHosts) {
    serve(matchScript, "", {.isLobby = true});
    RemoteGame& ann = visit("Ann");
    RemoteGame& bo = visit("Bo");
    RemoteGame& cy = visit("Cy");
    EXPECT_THAT(ask(ann, {Create, "Den", "", 4}), HasSubstr("from 1 to 3 players"));
    EXPECT_EQ(ask(ann, {Create, "Den", "sesame", 2}), "");
    EXPECT_THAT(ask(bo, {Create, "den"}), HasSubstr("already"));
    EXPECT_THAT(ask(bo, {Join, "Den", "barley"}), HasSubstr("password"));
    EXPECT_EQ(ask(bo, {Join, "Den", "sesame"}), "");
    EXPECT_THAT(ask(cy, {Join, "Den", "sesame"}), HasSubstr("full"));
    EXPECT_EQ(viewOf(cy).rooms.at(0).members, (Names{"Ann", "Bo"}));
    EXPECT_TRUE(viewOf(cy).rooms.at(0).hasPassword);
    EXPECT_THAT(ask(bo, {Start}), HasSubstr("only the host"));
    EXPECT_THAT(ask(bo, {Kick, "Ann"}), HasSubstr("only the host"));

    ask(ann, {Kick, "bo"});
    EXPECT_EQ(viewOf(bo).place, Place::Hall);
    EXPECT_THAT(ask(bo, {Join, "Den", "sesame"}), HasSubstr("sent you out"));
    ask(cy, {Join, "Den", "sesame"});
    ask(ann, {Leave});
    EXPECT_EQ(viewOf(bo).rooms.at(0).members, Names{"Cy"});
    players.pop_back();
    run(3);
    EXPECT_TRUE(viewOf(bo).rooms.empty());
}

TEST_F(Lobby, GamesRunSideBySideWithTheirOwnScriptsAndChatAndEndInTheHall) {
    folder.write("client/main.as", "void clientCmdBye() { print('bye'); }");
    serve(matchScript, "", {.isLobby = true});
    RemoteGame& ann = visit("Ann");
    RemoteGame& bo = visit("Bo");
    RemoteGame& cy = visit("Cy");
    const auto hearersOf = [&](RemoteGame& speaker) {
        takeOutput();
        replicaOf(speaker).send(net::ChatLine{{}, "hi"});
        run(8);
        return std::ranges::count(takeOutput(), '\n');
    };
    ask(ann, {Create, "One"});
    EXPECT_EQ(hearersOf(ann), 1);
    EXPECT_EQ(hearersOf(bo), 2);
    ask(bo, {Create, "Two"});
    ask(ann, {Start});
    ask(bo, {Start});
    ask(cy, {Join, "Two"});
    EXPECT_EQ(takeOutput(), "Ann is number 1\nBo is number 1\nCy is number 2\n");
    EXPECT_EQ(hearersOf(ann), 1);
    EXPECT_EQ(hearersOf(cy), 2);

    replicaOf(bo).send(net::Command{"Win", {"victory"}});
    run(10);
    EXPECT_THAT(takeOutput(), testing::AllOf(HasSubstr("bye\n"), HasSubstr("The match has ended: victory\n")));
    EXPECT_EQ(viewOf(cy).place, Place::Hall);
    EXPECT_EQ(viewOf(ann).place, Place::Game);
    ask(cy, {Join, "One"});
    ask(ann, {Leave});
    EXPECT_EQ(takeOutput(), "Cy is number 2\n");
    EXPECT_EQ(viewOf(ann).rooms.at(0).members, Names{"Cy"});
}

TEST_F(Lobby, BotsThatArriveTogetherFindOneRoomAndStartIt) {
    serve(matchScript, "", {.isLobby = true});
    for (int count = 0; count < 3; ++count) join("Bot", {0.15, 0, 0.1}, {.room = "Bots", .players = 3});
    run(300);
    EXPECT_THAT(takeOutput(), HasSubstr("is number 3"));
}

TEST_F(Lobby, AccountsAndRecordsOutlastTheServerAndEachSignsInOnce) {
    const std::string name = "x'); DROP TABLE a;--";
    serve(matchScript, "", {true, file});
    RemoteGame& first = visit("");
    EXPECT_EQ(ask(first, {Create, "Den"}), "sign in first");
    EXPECT_THAT(ask(first, {Register, name, "short"}), HasSubstr("from 8 to"));
    EXPECT_EQ(ask(first, {Register, name, "correct horse"}), "");
    RemoteGame& second = visit("");
    EXPECT_THAT(ask(second, {Register, "X'); drop table A;--", "another horse"}), HasSubstr("taken"));
    EXPECT_THAT(ask(second, {SignIn, name, "correct horse"}), HasSubstr("signed in already"));
    ask(first, {Create, "Den"});
    ask(first, {Start});
    replicaOf(first).send(net::Command{"Win", {"'); DELETE FROM matches;--"}});
    run(8);

    players.clear();
    serve(matchScript, "", {true, file});
    RemoteGame& again = visit("");
    EXPECT_THAT(ask(again, {SignIn, name, "wrong horse"}), HasSubstr("wrong"));
    EXPECT_EQ(ask(again, {SignIn, name, "correct horse"}), "");
    EXPECT_THAT(viewOf(again).records,
                testing::ElementsAre(testing::EndsWith(": '); DELETE FROM matches;--, score 7")));
    EXPECT_THAT(readBytes(file), testing::AllOf(HasSubstr("$argon2id$"), Not(HasSubstr("horse"))));
    EXPECT_THAT(log.str(), Not(HasSubstr("horse")));
    EXPECT_EQ(std::filesystem::status(file).permissions() & std::filesystem::perms::others_read,
              std::filesystem::perms::none);
}

TEST_F(Lobby, AMatchThatEndsInTheServersLastTickIsRecorded) {
    serve(matchScript, "", {false, file});
    RemoteGame& ann = join("Ann", {}, {.password = "correct horse", .registers = true});
    runUntil([&] { return ann.hasEntered(); });
    replicaOf(ann).send(net::Command{"Win", {"victory"}});
    run(1);
    hub.reset();
    Accounts accounts(file);
    EXPECT_THAT(accounts.recordsOf("Ann"), testing::ElementsAre(testing::EndsWith(": victory, score 7")));
}

TEST_F(Lobby, GuessingPasswordsEndsTheConnection) {
    serve(matchScript, "", {false, file});
    RemoteGame& eve = visit("");
    for (int guess = 0; guess < Hub::mostWrongPasswords; ++guess) ask(eve, {SignIn, "Ann", std::to_string(guess)});
    EXPECT_THAT(log.str(), HasSubstr("too many wrong passwords"));
    RemoteGame& ann = join("Ann", {}, {.password = "correct horse", .registers = true});
    runUntil([&] { return ann.hasEntered(); });
    EXPECT_EQ(takeOutput(), "Ann is number 1\n");
}

TEST_F(Lobby, AFileThatIsNotOurAccountsIsRefusedAndLeftAlone) {
    const auto faultAfter = [&](const char* sql) {
        std::filesystem::remove(file);
        database::Database(file, {"things", "", "", ""}).run(sql);
        const std::string before = readBytes(file);
        std::string fault = support::refusal([&] { Accounts{file}; });
        EXPECT_EQ(readBytes(file), before);
        return fault;
    };
    EXPECT_THAT(faultAfter("PRAGMA user_version = 2"), HasSubstr("format 2, and this Fulcrum reads up to 1"));
    EXPECT_THAT(faultAfter("PRAGMA user_version = 1"), HasSubstr("not Fulcrum's"));
    EXPECT_THAT(faultAfter("CREATE TABLE recipes (name)"), HasSubstr("something other"));
    EXPECT_THAT(support::refusal([&] { Accounts{folder.write("notes.txt", std::string(200, 'x'))}; }),
                HasSubstr("not Fulcrum's"));
}

} // namespace
} // namespace fulcrum::online
