// The part of Gui that answers keys, the mouse and a gamepad.

#include "ui/gui.hpp"

#include <algorithm>

namespace fulcrum::ui {
namespace {

/// A gamepad works a menu as these keys do.
std::string asKeyboard(const std::string& key) {
    if (key.starts_with("dpad")) return key.substr(4);
    return key == "pad1" ? "enter" : key == "pad2" ? "escape" : key;
}

} // namespace

bool Gui::handle(const Input& input) {
    switch (input.kind) {
    case Input::Kind::Pointer:
        m_pointer = input.pointer;
        if (m_pressed && m_pressed->kind == Control::Kind::Bar) slide(*m_pressed);
        return false;
    case Input::Kind::Text:
        if (isTyping()) focused()->type(input.name);
        return isTyping();
    case Input::Kind::Blur:
        m_pressed = {};
        m_isShiftDown = false;
        return false;
    case Input::Kind::Repeat:
        return input.name != "enter" && input.name != "space" && input.name != "escape" &&
               navigate(focused(), input.name);
    case Input::Kind::Key: break;
    }
    if (input.name == "shift") m_isShiftDown = input.value > 0;
    if (input.value > 0) return press(input.name);
    const Ref<Control> pressed = input.name == "mouse1" ? std::exchange(m_pressed, {}) : nullptr;
    if (pressed && pressed->kind == Control::Kind::Button && pressed.get() == hovered()) activate(*pressed);
    return static_cast<bool>(pressed);
}

bool Gui::press(const std::string& key) {
    const bool isModal = &stage() != &m_screen;
    if (key == "mouse1") return click() || isModal;
    Control* under = hovered();
    if (key.starts_with("wheel") && under && under->kind == Control::Kind::List) {
        under->scrollTo(under->firstRow + (key == "wheelup" ? -1 : 1));
        return true;
    }
    // Outside a menu the keys are the game's, unless the person is typing.
    if (!isModal && !isTyping()) return false;
    return navigate(focused(), asKeyboard(key)) || !isFunctionKey(key);
}

bool Gui::cancel() {
    Control* button = nullptr;
    stage().forEach([&](Control& each) { button = each.isCancel && each.isUsable() ? &each : button; });
    if (button) return activate(*button);
    return isTyping() && std::exchange(m_focused, {});
}

bool Gui::click() {
    Control* control = hovered();
    focus(control);
    if (!control || !control->isUsable()) return false;
    m_pressed = control;
    if (control->kind == Control::Kind::Bar) slide(*control);
    if (control->kind == Control::Kind::List) {
        const int row = control->firstRow +
                        static_cast<int>((m_pointer.value_or(Vec2{}).y - control->box.low.y) / control->rowHeight());
        if (row >= std::ssize(control->items)) return true;
        control->select(row);
        activate(*control);
    }
    return true;
}

void Gui::slide(Control& bar) {
    bar.value = std::clamp((m_pointer.value_or(Vec2{}).x - bar.box.low.x) / std::max(1.0, bar.box.size().x), 0.0, 1.0);
    activate(bar);
}

bool Gui::navigate(Control* control, const std::string& key) {
    using Kind = Control::Kind;
    const Kind kind = control ? control->kind : Kind::Panel;
    const int step = key == "down" || key == "right" ? 1 : key == "up" || key == "left" ? -1 : 0;
    const bool isVertical = key == "up" || key == "down";
    const bool isModal = &stage() != &m_screen;
    if (key == "escape") return cancel();
    if (control && (key == "enter" || (key == "space" && kind != Kind::Entry))) return activate(*control);
    if (kind == Kind::Entry && key != "tab" && !isVertical) {
        control->edit(key);
        return !isFunctionKey(key);
    }
    if (!isModal || (step == 0 && key != "tab")) return false;
    const int row = kind == Kind::List && isVertical ? control->selected + step : -1;
    if (row >= 0 && row < std::ssize(control->items)) {
        control->select(row);
    } else if (kind == Kind::Bar && step != 0 && !isVertical) {
        control->value = std::clamp(control->value + 0.1 * step, 0.0, 1.0);
        activate(*control);
    } else {
        moveFocus(step != 0 ? step : m_isShiftDown ? -1 : 1);
    }
    return true;
}

void Gui::moveFocus(int step) {
    std::vector<Control*> usable;
    stage().forEach([&](Control& control) {
        if (control.isUsable()) usable.push_back(&control);
    });
    const auto count = std::ssize(usable);
    const auto at = std::ranges::find(usable, focused()) - usable.begin();
    if (count > 0) focus(usable[at == count ? (step > 0 ? 0 : count - 1) : (at + step + count) % count]);
}

} // namespace fulcrum::ui
