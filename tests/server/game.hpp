#pragma once

#include "client/replica.hpp"
#include "server/connection.hpp"
#include "sim/world.hpp"

#include <gtest/gtest.h>

namespace fulcrum::server {

/// A world with the input of one connection, whose other end is left to the test, and the snapshots of one client.
struct Game : testing::Test, sim::NoScripts {
    void onInput() override { connection.startTick(); }
    void onSnapshot() override {
        News news(world, canvas);
        snapshot = ghosting.snapshot(news, scope);
    }

    static mission::Mission parse(std::string text) {
        return mission::parseMission(std::move(text), "test.mis", MemoryFiles());
    }
    Ref<sim::SimObject> create(std::string text) { return world.create(parse(std::move(text))); }

    /// One that runs a metre in four ticks.
    Ref<sim::Player> createHero(const std::string& position = "0 0") {
        const auto hero = create("new Player() { maxSpeed = 7.8125; position = \"" + position + "\"; };");
        return dynamic_cast<sim::Player*>(hero.get());
    }

    sim::World world{*this};
    draw::Canvas canvas;
    net::LinkEnds ends = net::makeMemoryLink();
    Connection connection{std::make_shared<Door>(std::move(ends.server), true), 1, "Ann"};
    Ghosting ghosting;
    Scope scope;
    net::Snapshot snapshot; ///< The latest.
};

} // namespace fulcrum::server
