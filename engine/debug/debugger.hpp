#pragma once

#include "debug/stop.hpp"

#include <atomic>
#include <condition_variable>
#include <filesystem>

namespace fulcrum::debug {

/// Stops scripts where the editor asks. Requests arrive on one thread, and scripts run on another.
class Debugger final : public script::Observer {
public:
    explicit Debugger(Channel& channel) : m_channel(channel) {}

    /// Before any script runs.
    void prepare(std::vector<std::filesystem::path> folders, bool stopsOnEntry);
    /// Responds, now or from the scripts' thread. Throws InputError and Json::exception.
    void handle(const Json& request);

private:
    struct Breakpoint {
        std::string file;
        std::string condition;
    };
    using Breakpoints = std::multimap<int, Breakpoint>; ///< By line.

    struct Place {
        const asIScriptFunction* function = nullptr;
        int line = 0;
        int column = 0;
    };

    /// A stay on one line, which lasts until a statement there comes round again.
    struct Visit {
        const asIScriptFunction* function = nullptr;
        int line = 0;
        std::vector<int> columns{};
    };

    bool wantsStatements() const override { return true; }
    void onCompiled(script::Host& /*host*/, script::Role /*role*/) override { m_contexts.clear(); }
    void onCall(script::Host& host) override;
    void onSteps(script::Host& host, asIScriptContext& context, script::Role payer, std::int64_t count,
                 bool isNative) override;
    void onError(script::Host& host, asIScriptContext& context, const Diagnostic& error) override;

    Json setBreakpoints(const Json& arguments);
    /// Makes it the last of `m_contexts`, and returns how many calls they have.
    std::size_t enter(script::Host& host, asIScriptContext& context);
    /// Whether a person would say that it has come to a line, and is not just further along one.
    bool arrivesAt(const Place& place, std::size_t depth);
    bool isAtBreakpoint(script::Host& host, const Place& place, bool isEntry);
    /// Empty for a script that is no file.
    const std::string& fileOf(const std::string& scriptName);
    Stop stopIn(script::Host& host);
    /// Answers requests until one says to go on.
    void wait(script::Host& host, const std::string& reason, const std::string& text = {});

    Channel& m_channel;

    std::mutex m_sharing;
    std::condition_variable m_asked;
    std::deque<Json> m_requests;
    bool m_isStopped = false;
    Breakpoints m_wanted;
    std::atomic<bool> m_hasNewBreakpoints = false;
    std::atomic<bool> m_wantsPause = false;
    std::atomic<bool> m_stopsOnErrors = true;

    // The rest is for the scripts' thread alone.
    std::vector<std::filesystem::path> m_folders;
    std::map<std::string, std::string> m_filesByScriptName;
    Breakpoints m_breakpoints;
    const script::Host* m_host = nullptr;
    std::vector<asIScriptContext*> m_contexts; ///< Each has called a native that runs the next.
    std::vector<Visit> m_visitsByDepth;
    std::size_t m_depth = 0;
    std::size_t m_deepestStep = 0; ///< A step ends at the next line with at most this many calls.
    const char* m_stepReason = "entry";
};

} // namespace fulcrum::debug
