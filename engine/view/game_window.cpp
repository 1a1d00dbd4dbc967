#include "view/game_window.hpp"

#include "view/display.hpp"
#include "view/pace.hpp"

#include <SFML/System/Clock.hpp>

namespace fulcrum::view {

GameWindow::GameWindow(GameShow& show, const Options& options) : m_show(show), m_options(options) {
    makeRendererAndSpeakers();
    openWindow(m_window, options.title, false);
}

void GameWindow::makeRendererAndSpeakers() {
    const auto warn = [this](const Diagnostic& warning) { m_show.warn(warning); };
    m_renderer.emplace(warn);
    m_speakers.emplace(warn);
}

void GameWindow::run() {
    constexpr double longestStall = 0.3;
    Pace pace(longestStall);
    double secondsPerFrame = 1.0 / 60;
    for (sf::Clock frameClock; !m_isClosing && !m_show.isOver();) {
        const double seconds = frameClock.restart().asSeconds();
        if (m_panels.reloadIfSaved()) makeRendererAndSpeakers();
        for (int due = pace.advance(seconds); due > 0 && !m_show.isOver(); --due) {
            m_show.tick();
            m_speakers->play(m_show.presentation(), m_show.isPaused());
        }
        secondsPerFrame = std::lerp(secondsPerFrame, seconds, 0.1);
        m_show.presentation().frameRate = 1 / secondsPerFrame;
        m_renderer->draw(m_window, m_show.presentation(), m_show.isPaused() ? 1 : pace.fraction(), seconds);
        m_panels.draw(m_window, seconds);
        m_window.display();
        for (sf::Event event{}; m_window.pollEvent(event);) {
            m_isClosing |= event.type == sf::Event::Closed;
            if (m_panels.handle(event)) continue;
            for (ui::Input& input : m_devices.translate(event, ui::Gui::scaleFor(size()))) handle(std::move(input));
        }
    }
}

void GameWindow::handle(ui::Input input) {
    using Kind = ui::Input::Kind;
    ui::Presentation& presentation = m_show.presentation();
    const bool isPress = input.kind == Kind::Key && input.value > 0;
    if (isPress && input.name == "f12") return saveWhatIsShown();
    if (isPress && input.name == "f11") {
        openWindow(m_window, m_options.title, m_isFullScreen = !m_isFullScreen);
        m_devices = {};
        input = {Kind::Blur};
    }
    if (input.kind == Kind::Pointer && !presentation.fillsWindow) {
        // The picture is framed by the renderer's camera, and the presentation knows only its own.
        const Vec2 point = m_renderer->camera().toWorld(input.pointer * ui::Gui::scaleFor(size()));
        input.pointer = presentation.camera(presentation.gui.size(), 1).toPixel(point);
    }
    if (input.kind == Kind::Text && m_ignoresText) return;
    const bool wasTyping = presentation.gui.isTyping();
    const bool isTaken = m_show.handle(input);
    if (input.kind == Kind::Key) m_ignoresText = isPress && !wasTyping;
    m_isClosing |= isPress && !isTaken && input.name == "escape";
}

void GameWindow::saveWhatIsShown() {
    try {
        savePicture(unusedScreenshotName(), size(),
                    [this](sf::RenderTarget& target) { m_renderer->draw(target, m_show.presentation(), 1, 0); });
    } catch (const InputError& error) { // No reason to end a game.
        m_show.warn(error.diagnostic());
    }
}

} // namespace fulcrum::view
