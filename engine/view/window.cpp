#include "view/window.hpp"

#include "client/bounds.hpp"
#include "core/diagnostic.hpp"
#include "view/display.hpp"

#include <fmt/core.h>

namespace fulcrum::view {
namespace {

/// Ticks that do not fit in this many seconds of a frame are dropped, so a slow script slows the game, not the keys.
constexpr double tickingBudget = 0.03;
constexpr Tick rewindTicks = 63;
constexpr double zoomPerNotch = 1.2;
constexpr double noticeSeconds = 4;

Vec2 toVec2(int x, int y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

} // namespace

Window::Window(Show& show, const Options& options) : m_show(show), m_options(options) {
    open();
}

void Window::open() {
    openWindow(m_window, m_options.title, m_isFullScreen);
    letGo();
}

void Window::letGo() {
    m_heldKeys.clear();
    m_steering.releaseAll();
    if (m_press && m_press->role == Press::Role::Drag) onRelease(m_press->last);
    m_press.reset();
}

void Window::run() {
    sf::Clock frameClock;
    while (!m_isClosing && !(m_options.closesWhenOver && m_show.isOver())) {
        const double seconds = frameClock.restart().asSeconds();
        if (m_panels.reloadIfSaved()) {
            m_notice = "Reloaded";
            m_noticeAge.restart();
            showEffect();
        }
        runTicks(std::max(m_pace.advance(seconds), std::exchange(m_owesTick, false) ? 1 : 0));
        drawFrame(seconds);
        for (sf::Event event{}; !m_isClosing && m_window.pollEvent(event);) {
            if (!m_panels.handle(event)) handle(event);
        }
    }
}

void Window::runTicks(int count) {
    const sf::Clock spent;
    for (; count > 0 && !m_show.isOver(); --count) {
        m_show.tick(m_steering.takeMove());
        if (!m_pace.isPaused() && spent.getElapsedTime().asSeconds() > tickingBudget) break;
    }
}

Vec2 Window::size() const {
    return toVec2(static_cast<int>(m_window.getSize().x), static_cast<int>(m_window.getSize().y));
}

std::vector<Parameter> Window::adjustableParameters() const {
    std::vector<Parameter> parameters = m_show.parameters();
    std::erase_if(parameters, [](const Parameter& each) {
        if (each.kind == Parameter::Kind::Choice) return each.choices.size() < 2;
        return !(each.most > each.least && std::isfinite(each.most - each.least));
    });
    return parameters;
}

void Window::drawFrame(double seconds) {
    if (m_noticeAge.getElapsedTime().asSeconds() > noticeSeconds) m_notice.clear();
    Status status{.showsControls = true,
                  .showsHelp = m_showsHelp,
                  .isPaused = m_pace.isPaused(),
                  .isOver = m_show.isOver(),
                  .speed = m_pace.speed(),
                  .notice = m_notice,
                  .position = m_show.position(),
                  .length = m_show.length(),
                  .seed = m_show.seed(),
                  .parameters = adjustableParameters()};
    followHeldControl(status);

    const client::Replica& replica = m_show.replica();
    const Layout layout = m_renderer.layOut(size(), replica, status.parameters.size());
    m_controls = placeControls(layout, status);
    m_camera.setViewport(layout.stage);
    // What is being dragged must stay under the mouse.
    const bool isDragging = m_press && m_press->role == Press::Role::Drag;
    if (m_framing && !isDragging) m_camera.frame(m_framing->follow(replica, seconds), layout.stageMargin());
    m_renderer.draw(m_window, replica, layout, m_camera, status.isOver ? 1 : m_pace.fraction(), status);
    m_panels.draw(m_window, seconds);
    m_window.display();
}

void Window::handle(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed: m_isClosing = true; break;
    case sf::Event::LostFocus: letGo(); break;
    case sf::Event::KeyPressed: onKey(keyName(event.key.code)); break;
    case sf::Event::KeyReleased:
        m_heldKeys.erase(keyName(event.key.code));
        m_steering.release(keyName(event.key.code));
        break;
    case sf::Event::MouseButtonPressed:
        onPress(toVec2(event.mouseButton.x, event.mouseButton.y), event.mouseButton.button == sf::Mouse::Left);
        break;
    case sf::Event::MouseMoved: onMove(toVec2(event.mouseMove.x, event.mouseMove.y)); break;
    case sf::Event::MouseButtonReleased: onRelease(toVec2(event.mouseButton.x, event.mouseButton.y)); break;
    case sf::Event::MouseWheelScrolled: {
        const sf::Event::MouseWheelScrollEvent& scroll = event.mouseWheelScroll;
        if (scroll.wheel != sf::Mouse::VerticalWheel) break;
        m_camera.zoom(std::pow(zoomPerNotch, scroll.delta), toVec2(scroll.x, scroll.y));
        m_framing.reset();
        break;
    }
    default: break;
    }
}

void Window::onKey(const std::string& key) {
    // Holding N or B keeps stepping, but a toggle would flicker if it repeated.
    const bool isRepeat = !m_heldKeys.insert(key).second;
    if (key.empty() || (isRepeat && key != "n" && key != "b") || m_steering.press(key)) return;
    using Button = Control::Kind;
    static const std::map<std::string, Button> buttons{
        {"space", Button::Pause}, {"p", Button::Pause},          {"n", Button::Step},     {"+", Button::Faster},
        {"-", Button::Slower},    {"backspace", Button::Rewind}, {"f5", Button::Restart}, {"f6", Button::NewSeed}};
    if (buttons.contains(key)) {
        push(buttons.at(key));
    } else if (key == "escape") {
        m_isClosing = !std::exchange(m_showsHelp, false);
    } else if (key == "b") {
        m_pace.pause();
        m_show.seek(m_show.position() - 1);
    } else if (key == "home") {
        m_framing.emplace();
    } else if (key == "h") {
        m_showsHelp = !m_showsHelp;
    } else if (key == "f11") {
        m_isFullScreen = !m_isFullScreen;
        open();
    } else if (key == "f12") {
        saveWhatIsShown();
    } else {
        notify({.key = key});
    }
}

void Window::push(Control::Kind button) {
    switch (button) {
    case Control::Kind::Pause:
        if (m_show.isOver()) m_show.seek(0); // Play again.
        if (m_pace.isPaused() || m_show.position() > 0 || m_show.length() == 0) m_pace.togglePause();
        break;
    case Control::Kind::Step: m_pace.step(); break;
    case Control::Kind::Faster: m_pace.speedUp(); break;
    case Control::Kind::Slower: m_pace.slowDown(); break;
    case Control::Kind::Rewind: m_show.seek(m_show.position() - rewindTicks); break;
    default: m_show.restart(m_show.seed().value_or(0) + (button == Control::Kind::NewSeed ? 1 : 0)); showEffect();
    }
}

void Window::notify(const Gesture& gesture) {
    m_show.notify(gesture);
    showEffect();
}

void Window::showEffect() {
    m_owesTick = m_pace.isPaused() && m_show.seed();
}

void Window::saveWhatIsShown() {
    const std::filesystem::path file = unusedScreenshotName();
    try {
        client::Camera camera = m_camera; // A screenshot has no sliders, and so a taller stage.
        camera.setViewport(m_renderer.layOut(size(), m_show.replica()).stage);
        m_renderer.save(file, size(), m_show.replica(), camera);
        m_notice = "Saved " + file.string();
    } catch (const InputError& error) { // No reason to end a lecture.
        m_notice = fmt::format("{}: {}", file.string(), error.diagnostic().message);
    }
    m_noticeAge.restart();
}

} // namespace fulcrum::view
