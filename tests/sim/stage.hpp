#pragma once

#include "core/refusal.hpp"
#include "sim/ai_player.hpp"
#include "sim/trigger.hpp"
#include "sim/world.hpp"

#include <gmock/gmock.h>

namespace fulcrum::sim {

using support::refusal;
using testing::HasSubstr;
using Log = std::vector<std::string>;

/// A world whose callbacks are written to a log. An object's `class` field lists those that it handles, from:
/// add remove tick collision damage enter stay leave death button state hit miss reach stuck see lose.
class Stage final : public WorldListener {
public:
    explicit Stage(const std::string& mission = {});
    ~Stage() override;

    void load(const std::string& mission);
    void create(const std::string& declarations, SimGroup* parent = nullptr);
    void remove(std::string_view name) { world.remove(get(name)); }
    void run(int ticks);

    template <class Object = SimObject>
    Object& get(std::string_view name) {
        return dynamic_cast<Object&>(world.require(name));
    }

    /// Writes "<tick> <text>" to the log. A callback's text is "<object> <callback> <trigger> <other>".
    void note(const std::string& text);
    /// The log since the last call.
    Log take() { return std::exchange(m_log, {}); }
    /// Runs `action` whenever `text` is noted.
    void when(const std::string& text, std::function<void()> action) { m_actions[text] = std::move(action); }

    std::function<void(SimObject&, const Event&)> onEvent;
    bool notesMissions = false;
    bool notesPhases = false;
    Diagnostics warnings;
    World world{*this};

private:
    std::unique_ptr<Behavior> makeBehavior(SimObject& object, const mission::Field& className) override;
    void onWarning(const Diagnostic& warning) override { warnings.push_back(warning); }
    void onMissionLoaded() override { noteIf(notesMissions, "loaded"); }
    void onMissionReset() override { noteIf(notesMissions, "reset"); }
    void onMissionEnded() override { noteIf(notesMissions, "ended"); }
    void onInput() override { noteIf(notesPhases, "input"); }
    void onThink() override { noteIf(notesPhases, "think"); }
    void onSnapshot() override { noteIf(notesPhases, "snapshot"); }
    void noteIf(bool isWanted, const std::string& text);

    Log m_log;
    std::map<std::string, std::function<void()>> m_actions;
};

/// For EXPECT_TRUE. Box2D works in single precision.
testing::AssertionResult isNear(Vec2 actual, Vec2 expected, double tolerance = 1e-4);

} // namespace fulcrum::sim
