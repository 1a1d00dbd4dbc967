#include "ui/presentation.hpp"

#include "client/framing.hpp"
#include <fmt/core.h>

namespace fulcrum::ui {

Presentation::Presentation(const client::Replica& replica, const DiskFiles& files, Preferences& preferences,
                           std::uint64_t seed)
    : replica(replica), files(files), actions(preferences), effects(replica, seed) {
    gui.onActivate = [this](const Control& control) {
        if (log)
            log("gui", control.name.empty() && control.kind == Control::Kind::Button ? control.text : control.name, "");
    };
}

void Presentation::tick() {
    m_now += tickSeconds;
    if (std::exchange(m_entry, replica.entry()) != replica.entry()) effects.clear();
    if (const client::Ghost* own = replica.find(replica.controlled())) {
        m_lastFollowed = own->current.position;
        framesAll = false;
    }
    if (!fillsWindow) return;
    effects.tick(camera(gui.size(), 1).visible());
    animator.tick(replica, m_now);
}

bool Presentation::handle(const Input& input) {
    if (input.kind == Input::Kind::Blur) actions.releaseAll();
    if (input.kind == Input::Kind::Pointer) actions.notePointer();
    if (input.kind != Input::Kind::Key) return gui.handle(input);
    const bool wasTyping = gui.isTyping();
    const Action* taker = nullptr;
    const bool isTaken = handleKey(input, taker);
    if (!log || wasTyping) return isTaken;
    log("key", input.name, fmt::format("{:.2g}", input.value));
    if (taker) log("action", taker->name, fmt::format("{:.2g}", input.value));
    if (const std::optional<Vec2> at = gui.pointer(); at && input.name.starts_with("mouse") && input.value > 0) {
        log("click", input.name, fmt::format("{:.0f} {:.0f}", at->x, at->y));
    }
    return isTaken;
}

bool Presentation::handleKey(const Input& input, const Action*& taker) {
    const std::string& key = input.name;
    taker = actions.change(key, input.value);
    if (input.value == 0) return gui.handle(input) || taker;
    if (taker) return true;
    constexpr double firmPress = 0.5;
    if (capture) {
        if (input.value > firmPress) std::exchange(capture, {})(key);
        return true;
    }

    // Escape closes what is in front before it does anything else.
    if (key == "escape" && gui.cancel()) return true;
    if (!gui.isTyping() || isFunctionKey(key)) taker = actions.press(key, input.value, true);
    if (taker || gui.handle(input)) return true;
    taker = actions.press(key, input.value, false);
    return taker != nullptr;
}

Move Presentation::takeMove() {
    const client::Ghost* own = replica.find(replica.controlled());
    const std::optional<Vec2> pointer = pointerInWorld();
    return actions.takeMove(own && pointer ? std::optional(*pointer - own->current.position) : std::nullopt);
}

client::Camera Presentation::camera(Vec2 windowSize, double fraction) const {
    const client::Ghost* own = replica.find(replica.controlled());
    const Vec2 center = lookAt.value_or(own ? own->poseAt(fraction).position : m_lastFollowed);
    client::Camera camera;
    camera.setViewport({{}, windowSize});
    const bool showsAll = framesAll && !own;
    camera.frame(showsAll ? client::subjectOf(replica)
                          : Bounds{center - Vec2{0, viewHeight / 2}, center + Vec2{0, viewHeight / 2}});
    return camera;
}

std::optional<Vec2> Presentation::pointerInWorld() const {
    const std::optional<Vec2>& pointer = gui.pointer();
    return pointer ? std::optional(camera(gui.size(), 1).toWorld(*pointer)) : std::nullopt;
}

} // namespace fulcrum::ui
