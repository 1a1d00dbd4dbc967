#include "scripting/script_run.hpp"

#include "api/topics.hpp"
#include "core/text.hpp"

namespace fulcrum::support {

ScriptRun::ScriptRun(const std::string& source, RunOptions options) {
    options.files["main.as"] = source;
    m_files = std::make_unique<MemoryFiles>(std::move(options.files));
    script::HostOptions host{.main = {api::serverTopics(), options.steps, options.seed},
                             .memoryBytes = options.memoryBytes,
                             .print = [this](script::Role, std::string_view line) { m_lines.emplace_back(line); },
                             .jit = options.jit};
    m_runtime = std::make_unique<api::Runtime>(api::catalog(), api::RuntimeOptions{std::move(host), m_files.get()});
    m_runtime->host().compile(script::Role::Main, *m_files, {"main.as"});
    if (m_runtime->start()) m_runtime->callIfPresent("void main()");
}

ScriptRun& ScriptRun::tick(int count) {
    for (int done = 0; done < count; ++done) m_runtime->tick();
    return *this;
}

std::string ScriptRun::output() {
    std::vector<std::string> parts = m_lines;
    if (const auto& failure = m_runtime->host().failure()) parts.push_back(describe(failure->diagnostics));
    return join(parts, "|");
}

std::string ScriptRun::warnings() {
    return describe(m_runtime->host().takeWarnings());
}

std::optional<script::Failure::Kind> ScriptRun::failure() {
    const auto& failure = m_runtime->host().failure();
    return failure ? std::optional(failure->kind) : std::nullopt;
}

std::int64_t ScriptRun::steps() {
    return m_runtime->host().stepsUsed(script::Role::Main);
}

std::string outputOf(const std::string& statements, const std::string& declarations) {
    return ScriptRun(declarations + "void main() { " + statements + " }").output();
}

} // namespace fulcrum::support
