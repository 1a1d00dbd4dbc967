#include "api/handles.hpp"
#include "core/text.hpp"
#include "frontend/frontend.hpp"
#include "script/call.hpp"
#include "script/heap/container.hpp"
#include "ui/data_file.hpp"

#include <fmt/core.h>

namespace fulcrum::frontend {
namespace {

using Text = const std::string&;
using ui::ActionMap;

ui::ActionStack& actionStack() {
    return Frontend::current().presentation().actions;
}

/// One with no parameter hears only of presses.
std::function<void(double)> handlerFor(asIScriptFunction& function) {
    return [&host = script::Host::current(), held = script::Held(&function), before = 0.0](double value) mutable {
        const bool isPress = std::exchange(before, value) == 0;
        if (held.get()->GetParamCount() == 1) script::Call(host, held.get()).with(value).run();
        if (held.get()->GetParamCount() == 0 && isPress) script::Call(host, held.get()).run();
    };
}

ActionMap* loadMaps(Text path) {
    Frontend& frontend = Frontend::current();
    const auto findCommand = [&](const mission::Field& field) {
        return handlerFor(frontend.findCommand(field, "double"));
    };
    ActionMap* last = nullptr;
    Diagnostics warnings;
    for (const mission::Declaration& declaration : ui::readDataFile(path, frontend.presentation().files)) {
        ui::indexOfClass(declaration, {"ActionMap"});
        last = &actionStack().create(declaration.name);
        last->read(declaration, findCommand, warnings);
    }
    for (Diagnostic& warning : warnings) frontend.host().warn(std::move(warning));
    return last;
}

std::uint8_t bitOf(int button) {
    if (button >= 0 && button < Move::buttonCount) return 1U << static_cast<unsigned>(button);
    throw InputError(fmt::format("there is no button {}; they run from 0 to {}", button, Move::buttonCount - 1));
}

void bindActionMap(script::TypeBinder map) {
    map.method("string get_name() const property", "As it was declared.",
               [](const ActionMap& self) { return self.name(); });
    map.method("void push()", "Switches it on, above the others.", [](ActionMap& self) { actionStack().push(self); });
    map.method("void pop()", "Switches it off. A key that is down still gives its release.",
               [](ActionMap& self) { actionStack().pop(self); });
    map.method("bool get_isPushed() const property", "Whether it is on.",
               [](ActionMap& self) { return actionStack().isPushed(self); });
    map.method("void bind(const string&in action, const string&in keys, Handler@+ handler = null)",
               "Adds an action. `keys` are separated by spaces; those that the person has chosen replace them.",
               [](ActionMap& self, Text action, Text keys, asIScriptFunction* handler) {
                   ui::Action& added = self.add(action, ui::parseKeys(keys));
                   if (handler) added.handler = handlerFor(*handler);
               });
    map.method("void rebind(const string&in action, const string&in keys)",
               "Gives it those keys, takes them from the map's other actions, and saves that.",
               [](ActionMap& self, Text action, Text keys) { self.rebind(action, ui::parseKeys(keys)); });
    map.method("void resetKeys()", "Undoes every rebind.", [](ActionMap& self) { self.resetKeys(); });
    map.method("array<string>@ get_actions() const property", "Their names, in order.", [](const ActionMap& self) {
        std::vector<std::string> names;
        for (const Ref<ui::Action>& action : self.actions()) names.push_back(action->name);
        return script::Array::resultOf(names);
    });
    map.method("string keysOf(const string&in action) const", "Separated by spaces.",
               [](const ActionMap& self, Text action) { return join(self.require(action).keys, " "); });
    map.method("string helpOf(const string&in action) const", "Its `help` field, or else its name.",
               [](const ActionMap& self, Text action) { return self.require(action).help; });
    map.method("double valueOf(const string&in action) const", "1 while it is held, or less for a stick; else 0.",
               [](const ActionMap& self, Text action) { return self.require(action).value; });
}

void bindScriptedMoves(script::Catalog& catalog) {
    catalog.function("void steer(const Vec2&in direction)",
                     "Adds this to every Move until the next call. A length of 1 is full speed.",
                     [](const Vec2& direction) {
                         actionStack().scripted.direction = mission::checked(direction, "the direction").limited(1);
                     });
    catalog.function("void face(double angle)", "Has the player face that way from now on.",
                     [](double angle) { actionStack().scripted.facing = mission::checked(angle, "the angle"); });
    catalog.function("void stopFacing()", "Undoes face.", [] { actionStack().scripted.facing.reset(); });
    catalog.function("void hold(int button, bool isDown)", "A button of the Move, from 0 to 7.",
                     [](int button, bool isDown) {
                         std::uint8_t& buttons = actionStack().scripted.buttons;
                         buttons = isDown ? buttons | bitOf(button) : buttons & ~bitOf(button);
                     });
    catalog.function("void tap(int button)", "The same, for the next Move alone.",
                     [](int button) { actionStack().tapped |= bitOf(button); });
}

} // namespace

void bindActions(script::Catalog& catalog) {
    catalog.begin("input", "input");
    catalog.funcdef("void Handler(double value)", "Hears 1 for a press and 0 for a release, or what lies between.");
    catalog.funcdef("void KeyHandler(const string&in key)", "Hears the name of a key.");
    bindActionMap(api::bindHandleType(catalog, "ActionMap", "Actions that are switched on and off together."));
    catalog.function("ActionMap@+ load(const string&in path)",
                     "Reads the maps of a .keys file, and returns the last. None is pushed.", loadMaps);
    catalog.function("ActionMap@+ create(const string&in name)", "An empty map.",
                     [](Text name) { return &actionStack().create(name); });
    catalog.function("ActionMap@+ get(const string&in name)", "One that was loaded or created.",
                     [](Text name) { return &actionStack().require(name); });
    catalog.function("void captureNext(KeyHandler@+ handler)",
                     "The next key or button goes to it and to nothing else. Null cancels that.",
                     [](asIScriptFunction* handler) {
                         auto& capture = Frontend::current().presentation().capture = nullptr;
                         if (!handler) return;
                         capture = [&host = script::Host::current(), held = script::Held(handler)](Text key) {
                             script::Call(host, held.get()).withAddress(&key).run();
                         };
                     });
    catalog.function("Vec2 pointer()", "Where the mouse is in the world; the camera's centre until it has moved.", [] {
        const ui::Presentation& presentation = Frontend::current().presentation();
        return presentation.pointerInWorld().value_or(
            presentation.camera(presentation.gui.size(), 1).visible().center());
    });
    bindScriptedMoves(catalog);
}

} // namespace fulcrum::frontend
