#pragma once

#include "client/framing.hpp"
#include "view/controls.hpp"
#include "view/keys.hpp"
#include "view/pace.hpp"
#include "view/renderer.hpp"
#include "view/view.hpp"
#include "view/workbench_panels.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/Event.hpp>

namespace fulcrum::view {

/// A show on the screen, with its keys and its mouse. A Display must outlive it.
class Window {
public:
    Window(Show& show, const Options& options);

    /// Returns when the window closes.
    void run();

private:
    void open();
    /// Forgets the keys and buttons that are down, when their release will go to another window.
    void letGo();
    void handle(const sf::Event& event);
    void onKey(const std::string& key);
    void push(Control::Kind button);
    void notify(const Gesture& gesture);
    /// What a person does acts in a tick, so a show that is paused takes one.
    void showEffect();

    void onPress(Vec2 pixel, bool isLeftButton);
    void onMove(Vec2 pixel);
    void onRelease(Vec2 pixel);
    void operate(const Control& control, Vec2 pixel);
    /// Acts on a slider or timeline that is held, where that is quick, and has the status show it under the mouse.
    void followHeldControl(Status& status);
    std::vector<Parameter> adjustableParameters() const;

    void runTicks(int count);
    void drawFrame(double seconds);
    void saveWhatIsShown();
    Vec2 size() const;

    struct Press {
        enum class Role : std::uint8_t { Click, Drag, Pan, Control };

        Role role;
        Vec2 last;
        std::optional<Control> control{};
    };

    Show& m_show;
    const Options& m_options;
    sf::RenderWindow m_window;
    Renderer m_renderer;
    WorkbenchPanels m_panels{m_options.workbench};
    bool m_isFullScreen = false;
    bool m_isClosing = false;
    bool m_showsHelp = false;
    std::string m_notice;
    sf::Clock m_noticeAge;

    Pace m_pace;
    std::set<std::string> m_heldKeys;
    Steering m_steering;
    client::Camera m_camera;
    std::optional<client::Framing> m_framing{std::in_place}; ///< None while the user has taken the camera over.
    std::vector<Control> m_controls;                         ///< As last drawn.
    std::optional<Press> m_press;
    bool m_seeksQuickly = true;
    bool m_owesTick = false;
};

} // namespace fulcrum::view
