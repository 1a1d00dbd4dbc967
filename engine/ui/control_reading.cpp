// The part of Control that reads a GUI file.

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "ui/control.hpp"
#include "ui/data_file.hpp"

#include <algorithm>

namespace fulcrum::ui {
namespace {

constexpr std::string_view controlFields = "position size anchor visible enabled modal cancel help text textSize bold "
                                           "align verticalAlign color background border "
                                           "cornerRadius command image value item placeholder password maxLength range";

void readAnchors(Control& control, const mission::Field& field) {
    using enum Control::Anchor;
    const std::vector<std::string> names{"left", "right", "top", "bottom", "center", "fill"};
    const std::string written = lowercase(field.value);
    const std::vector<std::string_view> given = words(written);
    for (const std::string_view word : given) {
        if (std::ranges::count(names, word) == 0)
            refuse(field, "edges, such as \"top right\"", suggestOrList(word, names));
    }
    const auto has = [&](std::string_view word) {
        return std::ranges::count(given, word) + std::ranges::count(given, "fill") > 0;
    };
    const auto between = [&](std::string_view start, std::string_view end) {
        return has(start) ? (has(end) ? Stretch : Start) : has(end) ? End : Middle;
    };
    control.across = between("left", "right");
    control.down = between("top", "bottom");
}

void readLooks(Control& control, const mission::Fields& fields) {
    control.color = fields.color("color", control.color);
    control.background = fields.color("background", control.background);
    control.border = fields.color("border", control.border);
    control.cornerRadius = fields.number("cornerRadius", control.cornerRadius, 0, 1000);
    control.textSize = fields.number("textSize", control.textSize, 4, 400);
    control.isBold = fields.flag("bold", control.isBold);
    if (fields.find("align"))
        control.align = static_cast<Control::Anchor>(fields.choice("align", {"left", "center", "right"}));
    if (fields.find("verticalAlign")) {
        control.verticalAlign =
            static_cast<Control::Anchor>(fields.choice("verticalAlign", {"top", "middle", "bottom"}));
    }
}

} // namespace

Ref<Control> Control::read(const mission::Declaration& declaration, const CommandFinder& findCommand,
                           Diagnostics& warnings) {
    const std::size_t kind = indexOfClass(
        declaration, {"GuiPanel", "GuiText", "GuiButton", "GuiBar", "GuiImage", "GuiList", "GuiEntry", "GuiMinimap"});
    const mission::Fields fields = fieldsOf(declaration, controlFields, warnings);
    auto control = makeRef<Control>(static_cast<Kind>(kind));
    control->name = declaration.name;
    control->position = fields.vector("position", {});
    control->size = fields.vector("size", control->size);
    if (control->size.x < 0 || control->size.y < 0)
        refuse(*fields.find("size"), "a width and a height, neither negative");
    if (const mission::Field* anchor = fields.find("anchor")) readAnchors(*control, *anchor);
    readLooks(*control, fields);
    control->isVisible = fields.flag("visible", true);
    control->isEnabled = fields.flag("enabled", true);
    control->isModal = fields.flag("modal", false);
    control->isPassword = fields.flag("password", false);
    control->isCancel = fields.flag("cancel", false);
    control->mostBytes = fields.integer("maxLength", 200, 1, 1000);
    control->setText(fields.text("text"));
    control->help = fields.text("help");
    control->placeholder = fields.text("placeholder");
    control->image = fields.text("image");
    control->value = fields.number("value", 0, 0, 1);
    control->range = fields.number("range", 0, 0, 1e5);
    for (const mission::Field& field : declaration.fields) {
        if (equalsIgnoringCase(mission::withoutIndex(field.key), "item")) control->items.push_back(field.value);
    }
    if (const mission::Field* command = fields.find("command")) control->command = findCommand(*command);
    for (const mission::Declaration& child : declaration.children) control->add(read(child, findCommand, warnings));
    return control;
}

} // namespace fulcrum::ui
