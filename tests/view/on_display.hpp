#pragma once

#include "../client/fed_replica.hpp"
#include "core/diagnostic.hpp"
#include "support/files.hpp"
#include "view/display.hpp"

#include <gtest/gtest.h>

namespace fulcrum::view {

/// Skips the test when there is no display.
struct OnDisplay : testing::Test, client::FedReplica {
    void SetUp() override {
        try {
            display.emplace("");
        } catch (const InputError& error) {
            GTEST_SKIP() << error.what();
        }
    }

    std::optional<Display> display;
    support::ScratchFolder folder;
};

} // namespace fulcrum::view
