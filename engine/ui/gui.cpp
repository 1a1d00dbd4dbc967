#include "ui/gui.hpp"

#include "client/bounds.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::ui {
namespace {

Control& addPart(Control& parent, Control::Kind kind, Vec2 position, Vec2 size, const std::string& text = {}) {
    parent.add(new Control(kind));
    Control& part = *parent.children.back();
    part.across = Control::Anchor::Middle;
    part.position = position;
    part.size = size;
    part.text = text;
    return part;
}

} // namespace

Gui::~Gui() {
    m_screen.forEach([](Control& control) { control.command = {}; });
}

double Gui::scaleFor(Vec2 windowSize) {
    return std::max(0.1, std::min(windowSize.y / 720, windowSize.x / 960));
}

void Gui::resize(Vec2 size) {
    m_screen.size = size;
    layOut();
}

void Gui::add(const Ref<Control>& root) {
    std::set<std::string> names;
    root->forEach([&](const Control& control) {
        if (control.name.empty() || (!find(control.name) && names.insert(lowercase(control.name)).second)) return;
        throw InputError(fmt::format("there is a control named '{}' already", control.name),
                         "load each file once, and then show and hide it with setVisible");
    });
    m_screen.add(root);
    layOut();
}

void Gui::remove(Control& control) {
    const Ref<Control> kept = &control;
    if (Control* parent = std::exchange(control.parent, nullptr)) std::erase(parent->children, kept);
    control.forEach([](Control& each) { each.command = {}; });
}

void Gui::raise(Control& control) {
    if (!control.parent) return;
    const Ref<Control> kept = &control;
    std::erase(control.parent->children, kept);
    control.parent->children.push_back(kept);
}

void Gui::showMessage(const std::string& title, const std::string& text, const std::vector<std::string>& buttons,
                      const std::function<void(int)>& answer) {
    using Kind = Control::Kind;
    constexpr std::size_t mostButtons = 4;
    if (buttons.empty() || buttons.size() > mostButtons) throw InputError("a message box has from 1 to 4 buttons");
    Control& veil = addPart(m_screen, Kind::Panel, {}, {});
    veil.across = veil.down = Control::Anchor::Stretch;
    veil.background = Color::fromHex(0).faded(0.55);
    veil.cornerRadius = 0;
    veil.isModal = true;
    Control& card = addPart(veil, Kind::Panel, {}, {640, 270});
    card.down = Control::Anchor::Middle;
    card.background = palette::ink;
    card.border = palette::slate;
    card.cornerRadius = 12;
    Control& heading = addPart(card, Kind::Text, {0, 22}, {580, 44}, title);
    heading.textSize = 28;
    heading.isBold = true;
    heading.align = addPart(card, Kind::Text, {0, 70}, {580, 120}, text).align = Control::Anchor::Middle;
    const int count = static_cast<int>(buttons.size());
    for (int index = 0; index < count; ++index) {
        Control& button =
            addPart(card, Kind::Button, {150.0 * index - 75.0 * (count - 1), 202}, {138, 44}, buttons[index]);
        button.isCancel = index + 1 == count;
        button.command = [this, &veil, answer, index](Control&) {
            remove(veil);
            if (answer) answer(index);
        };
        if (index == 0) focus(&button);
    }
    layOut();
}

Control* Gui::find(std::string_view name) {
    Control* found = nullptr;
    m_screen.forEach([&](Control& control) {
        if (!name.empty() && equalsIgnoringCase(control.name, name)) found = &control;
    });
    return found;
}

Control& Gui::require(std::string_view name) {
    if (Control* control = find(name)) return *control;
    std::vector<std::string> names;
    m_screen.forEach([&](const Control& control) {
        if (!control.name.empty()) names.push_back(control.name);
    });
    throw InputError(fmt::format("there is no control named '{}'", name), suggestOrList(name, names));
}

Control& Gui::stage() {
    Control* frontmost = &m_screen;
    m_screen.forEach([&](Control& control) {
        if (control.isModal && control.isShown()) frontmost = &control;
    });
    return *frontmost;
}

Control* Gui::focused() {
    return m_focused && m_focused->isUsable() && m_focused->isWithin(stage()) ? m_focused.get() : nullptr;
}

Control* Gui::hovered() {
    layOut();
    Control* frontmost = nullptr;
    stage().forEach([&](Control& control) {
        if (!m_pointer || !control.isShown() || !client::covers(control.box, *m_pointer)) return;
        if (control.isUsable() || !control.help.empty() || control.background.alpha > 0) frontmost = &control;
    });
    return frontmost;
}

bool Gui::activate(Control& control) {
    if (!control.isUsable() || !control.isWithin(stage())) return false;
    // Both are kept, because a command may remove its own control.
    const Ref<Control> kept = &control;
    const std::function<void(Control&)> command = control.command;
    if (onActivate) onActivate(control);
    if (command) command(control);
    return true;
}

} // namespace fulcrum::ui
