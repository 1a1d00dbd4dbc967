#pragma once

#include "core/diagnostic.hpp"
#include "core/file_source.hpp"
#include "core/jit_mode.hpp"
#include "core/recording.hpp"

#include <optional>
#include <variant>

// What the judge and a worker say to each other. They come from one build, so this has no version.
// The worker answers every request with one Outcome, and ends after the first that is not Passed.
namespace fulcrum::protocol {

/// What one test allows a submission.
struct Budget {
    std::int64_t steps = 10'000'000;
    std::int64_t memoryBytes = 256'000'000;
    std::int64_t outputBytes = 64'000;
    std::int64_t cpuSeconds = 60;
    std::int64_t sourceBytes = 1'000'000;
    int nesting = 200;

    void serialize(auto& archive) { archive(steps, memoryBytes, outputBytes, cpuSeconds, sourceBytes, nesting); }
};

struct Module {
    TextFiles files{};
    std::vector<std::string> entries{};
    std::uint64_t seed = 0;

    void serialize(auto& archive) { archive(files, entries, seed); }
};

/// The first request: confine yourself, compile, and initialise globals.
struct Load {
    Module test{}; ///< With no entries, only the submission is loaded.
    Module submission{};
    std::vector<std::string> topics{}; ///< The parts of the API that the submission may use.
    Budget budget{};
    bool isConfined = true;
    bool isRecorded = false;
    bool isProfiled = false;
    JitMode jit = chosenJitMode();

    void serialize(auto& archive) {
        archive(test, submission, topics, budget, isConfined, isRecorded, isProfiled, jit);
    }
};

struct RunTest {
    std::string function;
    int size = 0;

    void serialize(auto& archive) { archive(function, size); }
};

/// Calls the test module's `string function(const string&in)`. What it returns is the outcome's message.
struct Ask {
    std::string function;
    std::string text;

    void serialize(auto& archive) { archive(function, text); }
};

using Request = std::variant<Load, RunTest, Ask>;

enum class Verdict : std::uint8_t {
    Passed,
    Failed,
    Fault,      ///< Of the test or of Fulcrum: it says nothing about the submission.
    Unconfined, ///< The system refused to confine the worker.
};

struct Outcome {
    Verdict verdict = Verdict::Passed;
    double credit = 0; ///< The fraction of the points that a failed test still earns.
    std::string diagnosis{};
    std::string message{};
    Diagnostics errors{};
    Diagnostics warnings{};
    std::string picture{};
    std::string output{};
    bool isOutputCut = false;

    std::int64_t steps = 0; ///< The submission's.
    std::int64_t testSteps = 0;
    std::int64_t peakMemory = 0;
    std::uint64_t randomDraws = 0; ///< The test's.
    std::optional<draw::Recording> recording{};
    std::string profile{}; ///< Of the submission's steps, if that was asked for.

    void serialize(auto& archive) {
        archive(verdict, credit, diagnosis, message, errors, warnings, picture, output, isOutputCut, steps, testSteps,
                peakMemory, randomDraws, recording, profile);
    }
};

/// A test's own code may take this many steps, so that a mistake in it cannot hang a class.
inline std::int64_t testStepLimit(const Budget& budget) {
    return 200'000'000 + 20 * budget.steps;
}

} // namespace fulcrum::protocol
