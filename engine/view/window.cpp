#include "view/window.hpp"

#include "client/bounds.hpp"
#include "core/decode.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::view {
namespace {

/// Ticks that do not fit in this many seconds of a frame are dropped, so a slow script slows the game, not the keys.
constexpr double tickingBudget = 0.03;
/// A press that strays farther than this, in pixels, is a drag.
constexpr double clickSlack = 4;
constexpr double zoomPerNotch = 1.2;
constexpr double noticeSeconds = 4;

Vec2 toVec2(int x, int y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

std::filesystem::path unusedScreenshotName() {
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("fulcrum-{:03}.png", number);
        std::error_code ignored;
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

} // namespace

Window::Window(Show& show, const Options& options) : m_show(show), m_options(options) {
    open();
}

void Window::open() {
    const std::string utf8 = validUtf8(m_options.title);
    const sf::String title = sf::String::fromUtf8(utf8.begin(), utf8.end());
    if (m_isFullScreen) {
        m_window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
    } else {
        m_window.create({static_cast<unsigned>(defaultSize.x), static_cast<unsigned>(defaultSize.y)}, title);
    }
    m_window.setVerticalSyncEnabled(true);
    m_window.setFramerateLimit(144); // For where there is no vertical sync.
    letGo();
}

void Window::letGo() {
    m_heldKeys.clear();
    m_steering.releaseAll();
    m_drag.reset();
}

void Window::run() {
    sf::Clock frameClock;
    while (!m_isClosing && !(m_options.closesWhenOver && m_show.isOver())) {
        const double seconds = frameClock.restart().asSeconds();
        runTicks(m_pace.advance(seconds));
        drawFrame(seconds);
        for (sf::Event event{}; !m_isClosing && m_window.pollEvent(event);) handle(event);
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

void Window::drawFrame(double seconds) {
    const client::Replica& replica = m_show.replica();
    const Layout layout = m_renderer.layOut(size(), replica);
    m_camera.setViewport(layout.stage);
    if (m_framing) m_camera.frame(m_framing->follow(replica, seconds), layout.stageMargin());
    if (m_noticeAge.getElapsedTime().asSeconds() > noticeSeconds) m_notice.clear();

    const Status status{.showsKeys = true,
                        .showsHelp = m_showsHelp,
                        .isPaused = m_pace.isPaused(),
                        .isOver = m_show.isOver(),
                        .speed = m_pace.speed(),
                        .notice = m_notice};
    m_renderer.draw(m_window, replica, layout, m_camera, status.isOver ? 1 : m_pace.fraction(), status);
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
    case sf::Event::MouseButtonPressed: onPress(toVec2(event.mouseButton.x, event.mouseButton.y)); break;
    case sf::Event::MouseMoved: onDrag(toVec2(event.mouseMove.x, event.mouseMove.y)); break;
    case sf::Event::MouseButtonReleased:
        onRelease(toVec2(event.mouseButton.x, event.mouseButton.y), event.mouseButton.button == sf::Mouse::Left);
        break;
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
    // Holding N steps on, but a toggle would flicker if it repeated.
    const bool isRepeat = !m_heldKeys.insert(key).second;
    if (key.empty() || (isRepeat && key != "n") || m_steering.press(key)) return;
    if (key == "escape") {
        m_isClosing = !std::exchange(m_showsHelp, false);
    } else if (key == "space" || key == "p") {
        m_pace.togglePause();
    } else if (key == "n") {
        m_pace.step();
    } else if (key == "+") {
        m_pace.speedUp();
    } else if (key == "-") {
        m_pace.slowDown();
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
        m_show.onKey(key);
    }
}

void Window::onPress(Vec2 pixel) {
    if (!m_showsHelp && client::covers(m_camera.viewport(), pixel)) m_drag = Drag{pixel};
}

void Window::onDrag(Vec2 pixel) {
    if (!m_drag || (!m_drag->isPanning && distance(pixel, m_drag->last) <= clickSlack)) return;
    m_camera.pan(pixel - m_drag->last);
    m_drag = Drag{pixel, true};
    m_framing.reset();
}

void Window::onRelease(Vec2 pixel, bool isLeftButton) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->isPanning && isLeftButton) m_show.onClick(m_camera.toWorld(pixel));
}

void Window::saveWhatIsShown() {
    const std::filesystem::path file = unusedScreenshotName();
    try {
        m_renderer.save(file, size(), m_show.replica(), m_camera);
        m_notice = "Saved " + file.string();
    } catch (const InputError& error) { // No reason to end a lecture.
        m_notice = fmt::format("{}: {}", file.string(), error.diagnostic().message);
    }
    m_noticeAge.restart();
}

} // namespace fulcrum::view
