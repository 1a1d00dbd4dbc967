#pragma once

#include "mission/mission.hpp"

#include <cstdint>
#include <memory>

namespace fulcrum::sim {

class SimObject;

enum class Callback : std::uint8_t {
    Add,
    Remove,
    Tick,
    Collision,
    Damage,
    EnterTrigger,
    TickTrigger,
    LeaveTrigger,
    Death,
    Button,
    WeaponState,
    Hit,
    Miss,
    ReachDestination,
    MoveStuck,
    TargetEnterLos,
    TargetExitLos,
};

inline constexpr std::size_t callbackCount = static_cast<std::size_t>(Callback::TargetExitLos) + 1;

/// Something that an object hears of. A callback uses only the members that it needs.
struct Event {
    Callback callback;
    SimObject* trigger = nullptr;
    SimObject* other = nullptr;
    double amount = 0;
    int number = 0; ///< Of a button or a slot.
    std::string state{};
};

/// What an object does. It may create and delete objects, its own included, but must not throw.
class Behavior {
public:
    virtual ~Behavior() = default;

    virtual bool handles(Callback callback) const = 0;
    virtual void handle(const Event& event) = 0;
};

/// The game's side of a world. Only makeBehavior may throw.
class WorldListener {
public:
    virtual ~WorldListener() = default;

    /// For an object whose `class` field is `className`. Throws InputError when there is no such class.
    virtual std::unique_ptr<Behavior> makeBehavior(SimObject& object, const mission::Field& className) = 0;
    virtual void onWarning(const Diagnostic& warning) = 0;
    /// For a fault that comes to light in a tick, such as a shot that cannot be created.
    virtual void onError(const Diagnostic& error) { onWarning(error); }

    virtual void onMissionLoaded() {}
    virtual void onMissionReset() {}
    virtual void onMissionEnded() {}

    /// These are called in the phases of the same names.
    virtual void onInput() {}
    virtual void onThink() {}
    virtual void onSnapshot() {}
};

/// For a world that is only looked at: no object gets a behaviour.
struct NoScripts : WorldListener {
    std::unique_ptr<Behavior> makeBehavior(SimObject& /*object*/, const mission::Field& /*className*/) override {
        return nullptr;
    }
    void onWarning(const Diagnostic& warning) override { warnings.push_back(warning); }

    Diagnostics warnings;
};

} // namespace fulcrum::sim
