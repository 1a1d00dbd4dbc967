#pragma once

#include "api/runtime.hpp"

#include <memory>
#include <string>

namespace fulcrum::support {

struct RunOptions {
    std::int64_t steps = 20'000'000;
    std::int64_t memoryBytes = 256'000'000;
    std::uint64_t seed = 1;
    TextFiles files{}; ///< Beside main.as.
    JitMode jit = chosenJitMode();
};

/// Compiles `source` as main.as, with the server's API, and runs its main.
class ScriptRun {
public:
    explicit ScriptRun(const std::string& source, RunOptions options = {});

    /// Returns this, so that the output can be read in the same expression.
    ScriptRun& tick(int count = 1);

    /// The printed lines, joined by '|', and then any error as a user would read it.
    std::string output();
    std::string warnings();
    std::optional<script::Failure::Kind> failure();
    std::int64_t steps();
    script::Host& host() { return m_runtime->host(); }

private:
    std::vector<std::string> m_lines;
    std::unique_ptr<MemoryFiles> m_files;
    std::unique_ptr<api::Runtime> m_runtime;
};

/// The output of `void main() { statements }`, which starts on line 1, after any `declarations`.
std::string outputOf(const std::string& statements, const std::string& declarations = "");

} // namespace fulcrum::support
