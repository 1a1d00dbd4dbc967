#pragma once

#include "view/devices.hpp"
#include "view/game_renderer.hpp"
#include "view/speakers.hpp"
#include "view/view.hpp"
#include "view/workbench_panels.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

namespace fulcrum::view {

/// A game on the screen. A Display must outlive it.
class GameWindow {
public:
    GameWindow(GameShow& show, const Options& options);

    /// Returns when the window closes.
    void run();

private:
    /// They keep the art and sounds that they have read, so a reload needs new ones.
    void makeRendererAndSpeakers();
    void handle(ui::Input input);
    void saveWhatIsShown();
    Vec2 size() const { return {1.0 * m_window.getSize().x, 1.0 * m_window.getSize().y}; }

    GameShow& m_show;
    const Options& m_options;
    sf::RenderWindow m_window;
    std::optional<GameRenderer> m_renderer;
    std::optional<Speakers> m_speakers;
    WorkbenchPanels m_panels{m_options.workbench};
    Devices m_devices;
    bool m_isFullScreen = false;
    bool m_isClosing = false;
    bool m_ignoresText = false; ///< The key that opens an entry must not be typed into it.
};

} // namespace fulcrum::view
