#pragma once

#include <streambuf>
#include <string>

namespace sf {
class Window;
}

namespace fulcrum::view {

/// Must exist before any of SFML's textures or windows, which abort the program when there is no display. While it
/// does, SFML's own messages are dropped: they are about such things as missing vertical sync, and every failure
/// that matters is reported as an exception.
class Display {
public:
    /// Throws InputError with `hint` unless an X display with OpenGL can be reached.
    explicit Display(const std::string& hint);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    static bool exists();

private:
    std::streambuf* m_sfmlMessages = nullptr;
};

/// Creates it, or creates it again, at the default size or on the whole screen.
void openWindow(sf::Window& window, const std::string& title, bool isFullScreen);

/// SFML 2.5 centres a new window's height on the screen's width, which can leave it hanging off the bottom.
void keepOnScreen(sf::Window& window);

} // namespace fulcrum::view
