#pragma once

#include "api/metrics.hpp"
#include "api/peer.hpp"
#include "core/canvas.hpp"
#include "core/parameter.hpp"
#include "script/host.hpp"
#include "sim/behavior.hpp"

#include "core/tick.hpp"
#include <unordered_set>

namespace fulcrum::sim {
class World;
}

namespace fulcrum::api {

class Behaviors;

struct RuntimeOptions {
    script::HostOptions host{};
    const FileSource* files = nullptr; ///< The main module's folder. It must outlive the runtime.
    std::map<std::string, std::string> parameters{};
    /// Reads a file that the user named in a parameter. Throws InputError.
    std::function<std::string(const std::string& path)> readNamedFile{};
    /// Run in the first and last phases of each tick.
    std::function<void()> onInput{};
    std::function<void()> onSnapshot{};
    bool hasWindow = false;
    const FileSource* guestFiles = nullptr; ///< It must outlive the runtime too.
    bool isGuestTheSolution = false;
    bool isOnline = false;
    std::string savesFolder{}; ///< Empty if saves last only for this run.
    /// Hears of events::log.
    std::function<void(const std::string& name, const std::string& value)> onEvent{};
    /// For the natives of a layer above this one.
    void* owner = nullptr;
};

/// A match that a script has ended.
struct MatchResult {
    std::string outcome;
    Tick ticks = 0;
    std::map<std::string, int> scoresByName{};
};

/// Scripts, with all that the API lets them reach. Natives find it through current().
class Runtime final : sim::WorldListener {
public:
    Runtime(const script::Catalog& catalog, RuntimeOptions options);
    ~Runtime() override;

    static Runtime& current() { return *static_cast<Runtime*>(script::Host::current().owner()); }

    script::Host& host() { return m_host; }
    sim::World& world() { return *m_world; }
    Behaviors& behaviors() { return *m_behaviors; }
    draw::Canvas& canvas() { return m_canvas; }
    Metrics& metrics() { return m_metrics; }
    /// Puts the latest metrics in the overlay, as each snapshot phase does.
    void updatePlots();

    /// After compiling: warns of misspelt callbacks, and initialises globals. These are false once the host has
    /// stopped.
    bool start();
    bool tick();
    /// Calls a function of the main module, declared like "void main()", if it has one.
    bool callIfPresent(const char* declaration);
    /// For a client, whose world does not tick.
    void callOnTick();
    /// Null when the main module lacks it.
    asIScriptFunction* findFunction(const char* declaration) const;
    /// Has the script told the program to end?
    bool wantsToQuit = false;
    bool hasWindow() const { return m_options.hasWindow; }
    const RuntimeOptions& options() const { return m_options; }

    /// The user's value for a parameter, or null.
    const std::string* givenValue(const std::string& name) const;
    void setValue(const std::string& name, const std::string& value) { m_options.parameters[name] = value; }
    /// Notes that a script has just read it.
    void declare(Parameter parameter);
    /// In the order that they were first read.
    const std::vector<Parameter>& parameters() const { return m_parameters; }
    /// Throws InputError if the user set one that no script has asked for.
    void checkParametersAreKnown() const;
    /// A file of the game's, or one that the user named. Throws InputError.
    std::string readFile(const std::string& path) const;
    bool isNamedByUser(const std::string& path) const;
    /// Null when there is no guest.
    const FileSource* guestFiles() const { return m_options.guestFiles; }
    bool isGuestTheSolution() const { return m_options.isGuestTheSolution; }
    const FileSource& files() const { return *m_options.files; }
    /// For natives: ends the run over a fault of the user's call, not of the script.
    [[noreturn]] void refuseCall(const Diagnostic& diagnostic);

    /// On a server, its clients; on a client, the server.
    std::vector<Ref<Peer>> peers;
    std::optional<int> maxPlayers;
    /// Whoever runs the game takes these.
    std::vector<MatchResult> endedMatches;
    Tick matchStart = 0;
    /// By name, when there is no folder for them.
    std::map<std::string, std::string> passingSaves;
    /// Events that the guest scheduled, which are the only ones that it may cancel.
    std::unordered_set<int> guestEvents;

private:
    std::unique_ptr<sim::Behavior> makeBehavior(sim::SimObject& object, const mission::Field& className) override;
    void onWarning(const Diagnostic& warning) override { m_host.warn(warning); }
    void onError(const Diagnostic& error) override;
    void onMissionLoaded() override { callIfPresent("void onMissionLoaded()"); }
    void onMissionReset() override { callIfPresent("void onMissionReset()"); }
    void onMissionEnded() override;
    void onInput() override;
    void onThink() override { callOnTick(); }
    void onSnapshot() override;

    void warnOfMisspeltCallbacks();

    RuntimeOptions m_options;
    draw::Canvas m_canvas;
    Metrics m_metrics;
    std::vector<Parameter> m_parameters;
    std::size_t m_plottedRows = 0;
    script::Host m_host;
    std::unique_ptr<Behaviors> m_behaviors;
    std::unique_ptr<sim::World> m_world; ///< After the host, because it holds script objects.
    asIScriptFunction* m_onTick = nullptr;
};

} // namespace fulcrum::api
