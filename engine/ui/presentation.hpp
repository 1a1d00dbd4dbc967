#pragma once

#include "client/animator.hpp"
#include "client/camera.hpp"
#include "client/effects.hpp"
#include "core/disk.hpp"
#include "ui/action_stack.hpp"
#include "ui/gui.hpp"

namespace fulcrum::ui {

/// Everything of a client's that a window shows or plays besides the world, and that takes its input. It needs no
/// window, so a bot or a test has the same one.
class Presentation {
public:
    /// The arguments must outlive it.
    Presentation(const client::Replica& replica, const DiskFiles& files, Preferences& preferences, std::uint64_t seed);

    /// After the replica has received.
    void tick();
    /// A key that is held goes to the action that took it. Any other goes to the global maps, the GUI and then the
    /// other maps; but only F keys go to the global maps while the person types. Returns whether anything took it.
    bool handle(const Input& input);
    Move takeMove();

    /// For a window of that size, `fraction` of a tick after the last one, without the shake.
    client::Camera camera(Vec2 windowSize, double fraction) const;
    /// Nothing until the mouse has moved.
    std::optional<Vec2> pointerInWorld() const;
    /// Seconds since it began.
    double now() const { return m_now; }

    const client::Replica& replica;
    const DiskFiles& files;
    Gui gui;
    ActionStack actions;
    client::Effects effects;
    client::Animator animator;

    /// Whether it is a game, which has the whole window and every key, and not a picture with a lecturer's controls.
    bool fillsWindow = false;
    std::optional<Vec2> lookAt; ///< Otherwise the camera follows the control object.
    bool framesAll = false;     ///< Until it has a control object, the camera shows the whole world.
    double viewHeight = 18;     ///< Metres.
    Color background = palette::paper;
    std::string screenShader;
    std::map<std::string, std::vector<float>> uniforms;
    std::string music;
    double musicVolume = 1;
    double soundVolume = 1;

    /// If set, it takes the next key instead, once.
    std::function<void(const std::string&)> capture;
    /// Hears of presses, releases and commands, but never of what is typed.
    std::function<void(std::string_view kind, std::string_view name, std::string_view value)> log;

    // Set by the window.
    double frameRate = 0;
    std::size_t ghostsDrawn = 0;

private:
    bool handleKey(const Input& input, const Action*& taker);

    double m_now = 0;
    Vec2 m_lastFollowed;
    net::Download m_entry = 0;
};

} // namespace fulcrum::ui
