#include "core/bytes.hpp"
#include "core/refusal.hpp"
#include "network.hpp"
#include "online/shared_files.hpp"
#include "server/connection.hpp"

namespace fulcrum::online {
namespace {

constexpr net::Conditions badNetwork{0.15, 0.04, 0.1};
constexpr const char* walkingScript = R"(
    void main() { sim::loadMission('level.mis'); }
    void onClientEnterGame(net::Client@ client) {
        print('enter ' + client.name);
        client.setControlObject(cast<Player>(sim::spawn('Hero', Vec2(0, -3 * (client.id - 1)))));
    }
    void onClientLeaveGame(net::Client@ client) { print('leave ' + client.name); client.controlObject.delete(); }
    void serverCmdNext(net::Client@ client) { sim::loadMission('next.mis'); }
    void serverCmdEcho(net::Client@ client, string text) { print(text); net::commandToClient(client, 'Echo', {text}); })";
constexpr const char* walkingMission = R"(
    datablock PlayerData(Hero) { maxSpeed = 5; motto = "once is enough"; };
    new StaticShape(Wall) { position = "6.5 40"; scale = "1 84"; };)";

struct Playing : Network {
    Vec2 shownTo(RemoteGame& viewer, RemoteGame& owner) {
        return replicaOf(viewer).ghosts().at(replicaOf(owner).controlled()).current.position;
    }
    Vec2 trueOf(RemoteGame& owner) { return world().find(replicaOf(owner).controlled())->position(); }

    /// It comes in as any client does, and is then the test's to speak for.
    std::unique_ptr<net::Link> sneakIn() {
        std::unique_ptr<net::Link> link = knock();
        net::sendUp(*link, net::Hello{});
        net::sendUp(*link, net::Join{"Eve"});
        for (int tick = 0; tick < 8; ++tick) answerPhases(*link);
        return link;
    }

    /// Runs a tick, and keeps all that came.
    void answerPhases(net::Link& link) {
        run(1);
        while (const auto bytes = link.receive()) {
            overheard += *bytes;
            const auto message = fromBytes<net::DownMessage>(*bytes);
            if (const auto* phase = std::get_if<net::Phase>(&message)) net::sendUp(link, *phase);
        }
    }

    std::string overheard;
};

TEST_F(Playing, WithLossAndDelayEveryClientEndsInAgreementWithTheServer) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        players.clear();
        moves.clear();
        serve(busyScript, busyMission);
        Random random(seed);
        for (int tick = 0; tick < 200; ++tick) {
            if (tick % 30 == 0 && players.size() < 3) join("Bot", badNetwork); // So that two join late.
            for (const RemoteGame& player : players) {
                if (tick % 9 == 0)
                    moves[&player] = {
                        Vec2::fromAngle(7 * random.uniform()), {}, static_cast<std::uint8_t>(random.below(2))};
            }
            run(1);
        }
        moves.clear();
        run(150);
        for (RemoteGame& player : players) EXPECT_EQ(disagreement(world(), replicaOf(player)), "") << "seed " << seed;
    }
    EXPECT_THAT(log.str(), Not(HasSubstr("dropped")));
}

TEST_F(Playing, PredictionAnswersAtOnceAndWithoutItTakesARoundTrip) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann", {0.16});
    run(80);
    for (const bool predicts : {true, false}) {
        replicaOf(ann).isPredicting = predicts;
        const Vec2 start = shownTo(ann, ann);
        moves[&ann] = {{0, 1}};
        int ticks = 0;
        for (; shownTo(ann, ann) == start; ++ticks) run(1);
        EXPECT_TRUE(predicts ? ticks == 1 : ticks > 10 && ticks < 20) << ticks;
        moves.clear();
        run(60);
        EXPECT_LT(distance(shownTo(ann, ann), trueOf(ann)), 1e-5);
    }
}

TEST_F(Playing, APredictedPlayerSlidesAlongAWallAsBox2dsDoes) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann", {0.16});
    run(80);
    moves[&ann] = {{0.8, 0.6}};
    for (int tick = 0; tick < 120; ++tick) {
        run(1);
        ASSERT_LT(shownTo(ann, ann).x, 5.52);
        ASSERT_LT(replicaOf(ann).predictor().lastError(), 0.03) << tick;
    }
    EXPECT_NEAR(shownTo(ann, ann).y, 120 * tickSeconds * 3, 0.05);
}

TEST_F(Playing, WhatTheServerDoesToThePlayerCorrectsThePrediction) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann", badNetwork);
    run(120);
    world().find(replicaOf(ann).controlled())->place({-1, 0}, 0);
    for (int tick = 0; tick < 60; ++tick) {
        const Vec2 before = shownTo(ann, ann);
        run(1);
        ASSERT_LT(distance(before, shownTo(ann, ann)), 0.25); // It glides there.
    }
    EXPECT_EQ(shownTo(ann, ann), (Vec2{-1, 0}));
}

TEST_F(Playing, AnotherPlayerMovesEvenlyThoughPosesComeEverySecondTickAndSomeAreLost) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann");
    RemoteGame& bo = join("Bo", {0.15, 0, 0.1});
    moves[&ann] = {{0, 1}};
    run(150);
    int evenSteps = 0;
    for (int tick = 0; tick < 200; ++tick) {
        const Vec2 before = shownTo(bo, ann);
        run(1);
        evenSteps += std::abs(shownTo(bo, ann).y - before.y - 5 * tickSeconds) < 1e-3 ? 1 : 0;
    }
    EXPECT_GE(evenSteps, 190);
    EXPECT_NEAR(trueOf(ann).y - shownTo(bo, ann).y, 5 * (0.15 + client::Timeline::delay * tickSeconds), 0.8);
}

TEST_F(Playing, ANewMissionIsDownloadedAgainButADatablockOnlyOnceAndAServerScriptNever) {
    folder.write("next.mis",
                 R"(datablock ItemData(Gem) { motto = "new here"; }; new Item(Prize) { dataBlock = Gem; };)");
    folder.write("client/main.as", R"(
        void onEnterGame() { print(ghosts::own().getField('motto') + (ghosts::find('Wall') is null ? ', no wall' : ', wall')); })");
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann");
    run(20);
    EXPECT_EQ(takeOutput(), "enter Ann\nonce is enough, wall\n");
    const auto eve = sneakIn();
    replicaOf(ann).send(net::Command{"Next"});
    for (int tick = 0; tick < 20; ++tick) answerPhases(*eve);
    EXPECT_THAT(takeOutput(), testing::AllOf(HasSubstr("enter Ann\n"), HasSubstr("once is enough, no wall\n")));
    EXPECT_EQ(disagreement(world(), replicaOf(ann)), "");
    EXPECT_EQ(overheard.find("once is enough"), overheard.rfind("once is enough"));
    EXPECT_THAT(overheard,
                testing::AllOf(HasSubstr("once is enough"), HasSubstr("new here"), Not(HasSubstr("serverCmd"))));
}

TEST_F(Playing, NobodyEntersByAnsweringPhasesThatHaveNotBegun) {
    serve(walkingScript, walkingMission);
    const auto eve = knock();
    for (const net::UpMessage& message :
         std::vector<net::UpMessage>{net::Hello{}, net::Join{"Eve"}, net::Command{"Echo", {"early"}}}) {
        net::sendUp(*eve, message);
    }
    for (int tick = 0; tick < 9; ++tick, run(1)) net::sendUp(*eve, net::Phase{1, 3});
    EXPECT_EQ(takeOutput(), "");
    run(server::Connection::ticksUntilTimeOut);
    EXPECT_FALSE(eve->isOpen());
}

TEST_F(Playing, LeavingAndTimingOutAreEachReportedOnce) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann");
    join("ann");
    run(10);
    const auto eve = sneakIn();
    players.pop_back();
    run(server::Connection::ticksUntilTimeOut + 5);
    EXPECT_EQ(takeOutput(), "enter Ann\nenter ann 2\nenter Eve\nleave ann 2\nleave Eve\n");
    EXPECT_EQ(disagreement(world(), replicaOf(ann)), "");
    hub.reset();
    ann.tick();
    EXPECT_EQ(endingOf(ann), "the server has closed");
}

TEST_F(Playing, MovesThatOvertakeTheHelloAreIgnored) {
    serve("");
    const auto link = knock();
    net::sendUp(*link, net::Moves{});
    net::sendUp(*link, net::Hello{});
    run(1);
    EXPECT_TRUE(std::holds_alternative<net::Welcome>(net::receiveDown(*link).value_or(net::Goodbye{})));
}

TEST_F(Playing, ACommandGoesToTheOverloadThatItFits) {
    serve(R"(void serverCmdPay(net::Client@ client, uint coins) {}
             void serverCmdPay(const net::Client@ client, const int&in coins, const bool&in tip) { print(client.name + coins + tip); }
             void serverCmdOwe(net::Client@ client, uint coins) {})");
    RemoteGame& ann = join("Ann");
    run(10);
    replicaOf(ann).send(net::Command{"Pay", {"3", "true"}});
    replicaOf(ann).send(net::Command{"Owe", {"3"}});
    run(2);
    EXPECT_EQ(takeOutput(), "Ann3true\n");
    EXPECT_THAT(log.str(), HasSubstr("a parameter of type uint"));
}

TEST_F(Playing, AFullGameSaysSo) {
    serve("void main() { net::setMaxPlayers(1); }");
    join("Ann");
    RemoteGame& bo = join("Bo");
    run(10);
    EXPECT_EQ(endingOf(bo), "the game is full");
}

TEST_F(Playing, AClientThatBreaksALimitIsToldAndDroppedAlone) {
    serve(walkingScript, walkingMission);
    RemoteGame& ann = join("Ann");
    const std::string echo = toBytes(net::UpMessage(net::Command{"Echo", {""}}));
    const std::vector<std::tuple<std::string, int, const char*>> abuses{
        {"\x09nonsense", 1, "unknown kind"},
        {echo.substr(0, 7), 1, "cut short"},
        {toBytes(net::UpMessage(net::Command{"Echo", {std::string(5000, 'x')}})), 1, "too long"},
        {toBytes(net::UpMessage(net::Moves{1, std::vector<Move>(9)})), 1, "too many moves"},
        {toBytes(net::UpMessage(net::Hello{})), 1, "hello twice"},
        {echo, 500, "too much too fast"},
        {toBytes(net::UpMessage(net::Moves{})), 5000, "too much too fast"},
        {toBytes(net::UpMessage(net::Command{"main"})), 100, "does not have"}};
    for (const auto& [bytes, count, reason] : abuses) {
        const auto eve = sneakIn();
        for (int sent = 0; sent < count; ++sent) eve->send(bytes, net::Delivery::Reliable);
        overheard.clear();
        answerPhases(*eve);
        run(2);
        EXPECT_FALSE(eve->isOpen());
        EXPECT_THAT(overheard, HasSubstr(reason));
    }
    run(10);
    EXPECT_EQ(disagreement(world(), replicaOf(ann)), "");
    EXPECT_EQ(world().objects().size(), 4); // The two groups, the wall and Ann.
}

TEST_F(Playing, NoCorruptionOfAServersMessagesCrashesAClient) {
    serve(busyScript, busyMission);
    const auto eve = knock();
    net::sendUp(*eve, net::Hello{});
    net::sendUp(*eve, net::Join{"Eve"});
    std::vector<std::string> messages;
    for (int tick = 0; tick < 20; ++tick, run(1)) {
        while (const auto bytes = eve->receive()) {
            const auto message = fromBytes<net::DownMessage>(messages.emplace_back(*bytes));
            if (const auto* phase = std::get_if<net::Phase>(&message)) net::sendUp(*eve, *phase);
        }
    }
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        net::LinkEnds ends = net::makeMemoryLink();
        client::Replica replica(std::move(ends.client));
        for (std::string bytes : messages) {
            if (random.below(6) == 0) bytes[random.below(bytes.size())] = static_cast<char>(random.next());
            ends.server->send(bytes, net::Delivery::Reliable);
            replica.sendMove({{1, 0}});
            replica.receive();
        }
        refused += replica.goodbye() ? 1 : 0;
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 400);
}

TEST_F(Playing, AnErrorOrAnEndlessLoopEndsOnlyItsCallback) {
    serve(R"(void serverCmdDivide(net::Client@ client, int by) { print(6 / by); }
             void serverCmdSpin(net::Client@ client) { while (true) {} }
             void onTick() { array<int> none; none[0] = 1; })");
    RemoteGame& ann = join("Ann");
    run(10);
    for (const net::Command& command : {net::Command{"Divide", {"0"}}, {"Spin"}, {"Divide", {"2"}}})
        replicaOf(ann).send(command);
    run(110);
    EXPECT_EQ(takeOutput(), "3\n");
    EXPECT_THAT(log.str(),
                testing::AllOf(HasSubstr("main.as:1:"), HasSubstr("division by zero"), HasSubstr("100,000 steps"),
                               HasSubstr("happened 100 times"), Not(HasSubstr("happened 11 times"))));
    EXPECT_FALSE(ann.isOver());
}

TEST_F(Playing, AClientsTextStaysText) {
    folder.write("client/main.as", "void onChat(const string&in who, const string&in text) { print(who + '|' + text); "
                                   "} void clientCmdEcho(string text) {}");
    serve(std::string(walkingScript) +
              "bool onClientChat(net::Client@ client, const string&in text) { return text != 'hush'; }",
          walkingMission);
    RemoteGame& ann = join("A\x1B[2J\n{}");
    run(10);
    takeOutput();
    replicaOf(ann).send(net::ChatLine{"Server", "hush"});
    replicaOf(ann).send(net::ChatLine{"Server", "%s {0}\n[Bo] said: \xFF"});
    replicaOf(ann).send(net::Command{"Echo", {"\x1B[31m"}});
    replicaOf(ann).send(net::Command{"\x1B\n[Bo] left"});
    run(10);
    EXPECT_EQ(takeOutput(), "?[31m\nA [2J {}|%s {0} [Bo] said: \xEF\xBF\xBD\n");
    EXPECT_THAT(log.str(), testing::AllOf(Not(HasSubstr("\x1B")), Not(HasSubstr("\n[Bo]"))));
}

TEST_F(Playing, ACopyMayDifferInLineEndsBotAndServerFilesButInNothingElse) {
    folder.write("client/main.as", "#include \"../rules.as\"\nvoid main() {}\n");
    folder.write("rules.as", "const int most = 3;\n");
    folder.write("client/bot.as", "");
    folder.write("client/art/a.png", "picture");
    serve("");
    const support::ScratchFolder copy;
    const auto fault = [&] { return support::refusal([&] { findCopy(welcomeTo(*game), copy.path()); }); };
    copy.write("client/main.as", "\xEF\xBB\xBF#include \"../rules.as\"\r\nvoid main() {}\r\n");
    copy.write("client/art/a.png", "picture");
    EXPECT_THAT(fault(), HasSubstr("rules.as is missing"));
    copy.write("rules.as", "const int most = 3;\n");
    EXPECT_EQ(fault(), "(accepted)");
    copy.write("client/art/a.png", "Picture");
    EXPECT_THAT(fault(), HasSubstr("client/art/a.png differs"));
    EXPECT_THAT(support::refusal([&] { findCopy(welcomeTo(*game), {}); }), HasSubstr("--game"));
    EXPECT_THAT(support::refusal([&] { findCopy({"x", {{"../secret", "?"}}}, copy.path()); }), HasSubstr("outside"));
}

} // namespace
} // namespace fulcrum::online
