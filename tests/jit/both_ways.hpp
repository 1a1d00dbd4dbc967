#pragma once

#include "scripting/script_run.hpp"

#include "script/jit/jit.hpp"

#include <gmock/gmock.h>

namespace fulcrum::support {

/// Runs a script in every mode, expects no difference that a grade could depend on, and returns its output.
inline std::string outputBothWays(const std::string& source, RunOptions options = {}) {
    struct Observed {
        std::string output;
        std::int64_t steps;
        std::int64_t memory;
    };
    const auto observe = [&](JitMode mode) {
        options.jit = mode;
        ScriptRun run(source, options);
        EXPECT_NE(run.failure(), script::Failure::Kind::Compile) << run.output();
        const script::jit::Jit::Counts counts = run.host().jit().counts();
        EXPECT_EQ(counts.refused, 0);
        if (mode != JitMode::WhenHot) {
            EXPECT_EQ(counts.compiled > 0, mode == JitMode::Always && script::jit::Jit::isAvailable());
        }
        return Observed{run.output(), run.steps(), run.host().peakMemory()};
    };
    observe(JitMode::Never); // What a process allocates only once would count against its first script.
    const Observed interpreted = observe(JitMode::Never);
    for (const JitMode mode : {JitMode::Always, JitMode::WhenHot}) {
        const Observed compiled = observe(mode);
        const auto difference =
            std::ranges::mismatch(compiled.output, interpreted.output).in1 - compiled.output.begin();
        const auto from = static_cast<std::size_t>(std::max<std::ptrdiff_t>(difference - 100, 0));
        EXPECT_EQ(compiled.output.substr(from, 300), interpreted.output.substr(from, 300));
        EXPECT_EQ(compiled.steps, interpreted.steps);
        EXPECT_EQ(compiled.memory, interpreted.memory);
    }
    return interpreted.output;
}

} // namespace fulcrum::support
