#pragma once

#include "online/hub.hpp"
#include "online/remote_game.hpp"
#include "sim/world.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum::online {

using testing::HasSubstr;
using testing::Not;

/// Every client gets a player; a crowd and some props wander among walls until tick `calm`, and then all comes to rest.
extern const char* const busyScript;
extern const char* const busyMission;

/// Empty when the client shows just what is in its scope, each as the server has it. Otherwise the first difference.
std::string disagreement(sim::World& world, const client::Replica& replica);

/// A hub and its clients, joined in memory by a network whose clock is the tick.
struct Network : testing::Test {
    /// With the files that are in the folder by then.
    void serve(const std::string& script, const std::string& mission = "", const HubOptions& options = {});
    RemoteGame& join(const std::string& name, const net::Conditions& lag = {}, Errand errand = {});
    /// A link with nothing behind it, for a test to speak on.
    std::unique_ptr<net::Link> knock();
    void run(int ticks);
    /// Fails the test if that takes very long. It sleeps between ticks, so that a password can be hashed.
    void runUntil(const std::function<bool()>& isDone);

    sim::World& world() { return server->runtime().world(); }
    static client::Replica& replicaOf(RemoteGame& player) { return player.client().replica(); }
    static std::string endingOf(const RemoteGame& player) {
        return player.ending().value_or(net::Goodbye{"(none)"}).reason;
    }
    /// What scripts have printed since the last call.
    std::string takeOutput();

    support::ScratchFolder folder;
    std::ostringstream output;
    std::ostringstream log;
    std::unique_ptr<launch::Game> game;
    std::unique_ptr<launch::GameServer> server;
    std::unique_ptr<Hub> hub;
    Tick now = 0;
    std::list<RemoteGame> players;
    std::map<const RemoteGame*, Move> moves;
};

} // namespace fulcrum::online
