#include "view/display.hpp"

#include "core/decode.hpp"
#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "view/renderer.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Window.hpp>
#include <fmt/core.h>

#include <cstdlib>
#include <dlfcn.h>

#ifdef FULCRUM_SANITIZE
/// Keeps the graphics driver loaded. What only its own variables point to would otherwise be reported as leaked.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

namespace fulcrum::view {
namespace {

/// SFML has already loaded Xlib, so finding its functions by name spares us its headers and their macros.
template <class Signature>
Signature* xlib(const char* name) {
    return reinterpret_cast<Signature*>(dlsym(RTLD_DEFAULT, name));
}

/// Empty when the display is usable.
std::string findFault() {
    const auto open = xlib<void*(const char*)>("XOpenDisplay");
    const auto close = xlib<int(void*)>("XCloseDisplay");
    const auto query = xlib<int(void*, const char*, int*, int*, int*)>("XQueryExtension");
    if (!open || !close || !query) return {}; // This SFML does not use X.

    const char* name = std::getenv("DISPLAY");
    if (!name || !*name) return "DISPLAY is not set";
    void* connection = open(name);
    if (!connection) return fmt::format("the display '{}' cannot be reached", printable(name));

    int ignored = 0;
    const bool hasOpenGl = query(connection, "GLX", &ignored, &ignored, &ignored) != 0;
    // The first connection stays open: Xvfb restarts when its last client leaves, and would turn SFML away meanwhile.
    static const void* const kept = connection;
    if (connection != kept) close(connection);
    return hasOpenGl ? std::string() : fmt::format("the display '{}' has no OpenGL", printable(name));
}

} // namespace

Display::Display(const std::string& hint) {
    if (const std::string fault = findFault(); !fault.empty()) {
        throw InputError("there is no display to draw on: " + fault, hint);
    }
    m_sfmlMessages = sf::err().rdbuf(nullptr);
}

bool Display::exists() {
    return findFault().empty();
}

Display::~Display() {
    sf::err().rdbuf(m_sfmlMessages);
}

void openWindow(sf::Window& window, const std::string& title, bool isFullScreen) {
    const std::string utf8 = validUtf8(title);
    const sf::String name = sf::String::fromUtf8(utf8.begin(), utf8.end());
    if (isFullScreen) {
        window.create(sf::VideoMode::getDesktopMode(), name, sf::Style::Fullscreen);
    } else {
        window.create({static_cast<unsigned>(defaultSize.x), static_cast<unsigned>(defaultSize.y)}, name);
        keepOnScreen(window);
    }
    window.setVerticalSyncEnabled(true);
    window.setFramerateLimit(144); // For where there is no vertical sync.
}

void keepOnScreen(sf::Window& window) {
    const int room = static_cast<int>(sf::VideoMode::getDesktopMode().height) - static_cast<int>(window.getSize().y);
    const sf::Vector2i place = window.getPosition();
    if (place.y > room) window.setPosition({place.x, room > 0 ? room / 2 : 0});
}

} // namespace fulcrum::view
