#include "api/handles.hpp"
#include "core/text.hpp"
#include "frontend/frontend.hpp"
#include "script/call.hpp"
#include "script/heap/container.hpp"
#include "ui/data_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::frontend {
namespace {

using Text = const std::string&;
using ui::Control;

constexpr std::size_t longestControlText = 2000;
constexpr std::size_t mostItems = 10'000;

ui::Gui& gui() {
    return Frontend::current().presentation().gui;
}

std::function<void(Control&)> commandFor(const mission::Field& field) {
    asIScriptFunction& function = Frontend::current().findCommand(field, "gui::Control@");
    return [&host = script::Host::current(), &function](Control& control) {
        script::Call call(host, &function);
        if (function.GetParamCount() == 1) call.withObject(&control);
        call.run();
    };
}

Control* loadControls(Text path) {
    Frontend& frontend = Frontend::current();
    Ref<Control> last;
    Diagnostics warnings;
    for (const mission::Declaration& declaration : ui::readDataFile(path, frontend.presentation().files)) {
        last = Control::read(declaration, commandFor, warnings);
        last->forEach([&](Control& control) {
            if (!control.image.empty()) control.image = frontend.requireFile(control.image);
        });
        gui().add(last);
    }
    for (Diagnostic& warning : warnings) frontend.host().warn(std::move(warning));
    return last.get();
}

void showMessage(Text title, Text text, const script::Array& buttons, asIScriptFunction* handler) {
    const auto labels = buttons.toVector<std::string>();
    gui().showMessage(title, text, labels.empty() ? std::vector<std::string>{"OK"} : labels,
                      [&host = script::Host::current(), held = script::Held(handler)](int index) {
                          if (held.get()) script::Call(host, held.get()).with(index).run();
                      });
}

void setItems(Control& self, const script::Array& items) {
    if (items.items.size() > mostItems)
        throw InputError(fmt::format("a list has at most {} items", withCommas(mostItems)));
    self.items = items.toVector<std::string>();
    if (self.selected >= std::ssize(self.items)) self.selected = -1;
    self.scrollTo(self.firstRow);
}

void bindContents(script::TypeBinder type) {
    type.method("string get_text() const property", "For an entry, what has been typed.",
                [](const Control& self) { return self.text; });
    type.method("void setText(const string&in text)", "It is shown as it is: there is no markup.",
                [](Control& self, Text text) { self.setText(truncated(text, longestControlText)); });
    type.method("string get_help() const property", "What common/help.as shows for it.",
                [](const Control& self) { return self.help; });
    type.method("void setHelp(const string&in help)", "Replaces that.",
                [](Control& self, Text help) { self.help = truncated(help, longestControlText); });
    type.method("double get_value() const property", "How full a bar is, from 0 to 1.",
                [](const Control& self) { return self.value; });
    type.method("void setValue(double value)", "It is clamped.", [](Control& self, double value) {
        self.value = std::clamp(mission::checked(value, "the value"), 0.0, 1.0);
    });
    type.method("array<string>@ get_items() const property", "The rows of a list.",
                [](const Control& self) { return script::Array::resultOf(self.items); });
    type.method("void setItems(const array<string>&in items)", "A tab in one starts a second column.", setItems);
    type.method("int get_selected() const property", "The chosen row of a list, or -1.",
                [](const Control& self) { return self.selected; });
    type.method("void select(int row)", "Scrolls to it too. -1 chooses none.",
                [](Control& self, int row) { self.select(row); });
    type.method("void setImage(const string&in path)", "Empty for none.", [](Control& self, Text path) {
        self.image = path.empty() ? "" : Frontend::current().requireFile(path);
    });
    type.method("void setColor(const draw::Color&in color)", "Of its text, a bar's filling or an image's tint.",
                [](Control& self, const Color& color) { self.color = color; });
    type.method("void setBackground(const draw::Color&in color)", "draw::none for none.",
                [](Control& self, const Color& color) { self.background = color; });
    type.method("void setBorder(const draw::Color&in color)", "draw::none for none.",
                [](Control& self, const Color& color) { self.border = color; });
}

void bindPlacing(script::TypeBinder type) {
    type.method("string get_name() const property", "Empty if it has none.",
                [](const Control& self) { return self.name; });
    type.method("bool get_isVisible() const property", "Its own flag; a hidden parent hides it too.",
                [](const Control& self) { return self.isVisible; });
    type.method("void setVisible(bool isVisible)", "With all that it holds.",
                [](Control& self, bool isVisible) { self.isVisible = isVisible; });
    type.method("bool get_isEnabled() const property", "One that is not is dimmed, and cannot be used.",
                [](const Control& self) { return self.isEnabled; });
    type.method("void setEnabled(bool isEnabled)", "Changes that.",
                [](Control& self, bool isEnabled) { self.isEnabled = isEnabled; });
    type.method("Vec2 get_position() const property", "From its anchor, in the GUI's pixels.",
                [](const Control& self) { return self.position; });
    type.method("void setPosition(const Vec2&in position)", "Moves it.", [](Control& self, const Vec2& position) {
        self.position = mission::checked(position, "the position");
    });
    type.method("Vec2 get_size() const property", "As it is laid out now.", [](const Control& self) {
        gui().layOut();
        return self.box.size();
    });
    type.method("void setSize(const Vec2&in size)", "A side that stretches ignores it.",
                [](Control& self, const Vec2& size) {
                    self.size = {std::max(0.0, mission::checked(size, "the size").x), std::max(0.0, size.y)};
                });
    type.method("void raise()", "Brings it in front of its siblings.", [](Control& self) { gui().raise(self); });
    type.method("void remove()", "Takes it away for good, and frees its names.",
                [](Control& self) { gui().remove(self); });
    type.method("void focus()", "Gives it the keyboard.", [](Control& self) { gui().focus(&self); });
    type.method("bool press()",
                "As a click would, for a bot. False if it is hidden, disabled or behind a modal control.",
                [](Control& self) {
                    const bool isPressed = gui().activate(self);
                    script::Host::current().unwindIfFailed();
                    return isPressed;
                });
}

} // namespace

void bindControls(script::Catalog& catalog) {
    catalog.begin("gui", "gui");
    const script::TypeBinder type =
        api::bindHandleType(catalog, "Control", "A panel, text, button, bar, image, list, entry or minimap.");
    bindContents(type);
    bindPlacing(type);
    catalog.funcdef("void Answer(int button)", "Hears which button of a message box was pressed, from 0.");
    catalog.function("Control@+ load(const string&in path)",
                     "Adds the controls of a .gui file in front of the others, and returns the last outer one.",
                     loadControls);
    catalog.function("Control@+ get(const string&in name)", "A missing one is an error.",
                     [](Text name) { return &gui().require(name); });
    catalog.function("Control@+ find(const string&in name)", "The same, but null for a missing one.",
                     [](Text name) { return gui().find(name); });
    catalog.function("void messageBox(const string&in title, const string&in text, "
                     "const array<string>&in buttons = array<string>(), Answer@+ answer = null)",
                     "A modal question, with up to four buttons or else OK. Escape presses the last.", showMessage);
    catalog.function("Control@+ hovered()",
                     "The one under the mouse that is usable, has help or has a background; or null.",
                     [] { return gui().hovered(); });
    catalog.function("Control@+ focused()", "The one that has the keyboard, or null.", [] { return gui().focused(); });
    catalog.function("void clearFocus()", "Gives the keyboard back to the game.", [] { gui().focus(nullptr); });
    catalog.function("bool isModal()", "Whether a modal control is shown.",
                     [] { return &gui().stage() != &gui().screen(); });
    catalog.function("Vec2 pointer()", "The mouse, in the GUI's pixels from the top left.",
                     [] { return gui().pointer().value_or(Vec2{}); });
    catalog.function("Vec2 screenSize()", "In the GUI's pixels: at least 960 by 720.", [] { return gui().size(); });
}

} // namespace fulcrum::frontend
