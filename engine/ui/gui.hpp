#pragma once

#include "ui/control.hpp"
#include "ui/input.hpp"

namespace fulcrum::ui {

/// The controls of one client, with their focus and their mouse. Commands may add and remove controls.
class Gui {
public:
    Gui() { resize({1280, 720}); }
    /// Lets go of every command, although a script may still hold its control.
    ~Gui();

    /// Real pixels for each of the GUI's in a window of that size. It is then at least 960 by 720 of its own.
    static double scaleFor(Vec2 windowSize);
    /// In its own pixels.
    void resize(Vec2 size);
    Vec2 size() const { return m_screen.size; }
    void layOut() { m_screen.layOut({{}, size()}); }

    /// On top of the others. Throws InputError if one of its names is taken.
    void add(const Ref<Control>& root);
    void remove(Control& control);
    /// Brings it in front of its siblings.
    void raise(Control& control);
    /// A modal question. `answer` gets the index of the button; Escape presses the last.
    void showMessage(const std::string& title, const std::string& text, const std::vector<std::string>& buttons,
                     const std::function<void(int)>& answer);

    /// Names ignore case. Null when there is none.
    Control* find(std::string_view name);
    Control& require(std::string_view name);
    const Control& screen() const { return m_screen; }

    /// Returns whether it was for the GUI. While a modal control is shown, every press is.
    bool handle(const Input& input);
    /// Runs its command, if it is usable.
    bool activate(Control& control);
    /// What Escape does: presses the cancel button of a modal control, or else ends typing. Returns whether it did.
    bool cancel();

    /// Null for none.
    void focus(Control* control) { m_focused = control; }
    Control* focused();
    bool isTyping() { return focused() && focused()->kind == Control::Kind::Entry; }
    /// The frontmost under the mouse that is usable, has help or has a background; or null.
    Control* hovered();
    bool isPressed(const Control& control) const { return m_pressed.get() == &control; }
    /// Nothing until the mouse has moved.
    const std::optional<Vec2>& pointer() const { return m_pointer; }
    /// The frontmost modal control that is shown, or else the screen. Nothing outside it can be used.
    Control& stage();

    /// Hears of each command before it runs.
    std::function<void(const Control&)> onActivate;

private:
    bool press(const std::string& key);
    bool click();
    void slide(Control& bar);
    bool navigate(Control* control, const std::string& key);
    void moveFocus(int step);

    Control m_screen{Control::Kind::Panel};
    Ref<Control> m_focused;
    Ref<Control> m_pressed;
    std::optional<Vec2> m_pointer;
    bool m_isShiftDown = false;
};

} // namespace fulcrum::ui
