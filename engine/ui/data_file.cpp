#include "ui/data_file.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ui {
namespace {

/// `new GuiButton() { dataBlock = Big; }` starts from the fields of `datablock GuiData(Big)`.
void applyStyles(mission::Declaration& declaration, std::string style,
                 const std::vector<mission::Declaration>& styles) {
    for (mission::Declaration& child : declaration.children) applyStyles(child, {}, styles);
    mission::Origin origin = declaration.origin;
    std::erase_if(declaration.fields, [&](const mission::Field& field) {
        if (!equalsIgnoringCase(field.key, "dataBlock")) return false;
        style = field.value;
        origin = field.origin;
        return true;
    });
    if (style.empty()) return;
    std::vector<std::string> names;
    for (const mission::Declaration& each : styles) names.push_back(each.name);
    const auto found =
        std::ranges::find_if(styles, [&](const auto& each) { return equalsIgnoringCase(each.name, style); });
    if (found == styles.end()) {
        throw InputError(
            origin.diagnose(fmt::format("no datablock '{}' has been declared", style), suggestOrList(style, names)));
    }
    declaration.fields.insert(declaration.fields.begin(), found->fields.begin(), found->fields.end());
}

} // namespace

std::string requireClientPath(const std::string& path) {
    std::string resolved = resolvePath("", path);
    if (resolved.starts_with("client/") || resolved.starts_with("common/")) return resolved;
    throw InputError(fmt::format("a client cannot read '{}'", path),
                     "write the path from the game's folder; it must start with client/ or common/");
}

std::vector<mission::Declaration> readDataFile(const std::string& path, const FileSource& files) {
    mission::Mission file = mission::readMission(requireClientPath(path), files);
    if (file.objects.empty()) throw InputError(fmt::format("there is nothing in '{}'", files.displayName(path)));
    std::vector<mission::Declaration> styles;
    for (mission::Declaration& style : file.datablocks) {
        applyStyles(style, style.parent, styles);
        styles.insert(styles.begin(), std::move(style)); // So that a later one of the same name is found first.
    }
    for (mission::Declaration& object : file.objects) applyStyles(object, {}, styles);
    return std::move(file.objects);
}

std::size_t indexOfClass(const mission::Declaration& declaration, const std::vector<std::string>& classNames) {
    const std::string& name = declaration.className;
    const auto found =
        std::ranges::find_if(classNames, [&](const std::string& each) { return equalsIgnoringCase(each, name); });
    if (found != classNames.end()) return found - classNames.begin();
    throw InputError(
        declaration.origin.diagnose(fmt::format("a {} cannot go here", name), suggestOrList(name, classNames)));
}

mission::Fields fieldsOf(const mission::Declaration& declaration, std::string_view known, Diagnostics& warnings) {
    mission::Fields fields;
    for (const mission::Field& field : declaration.fields) {
        fields.set(field);
        if (mission::isAmong(field, known)) continue;
        const std::vector<std::string_view> keys = words(known);
        warnings.push_back(field.origin.diagnose(fmt::format("{} has no field '{}'", declaration.className, field.key),
                                                 suggestOrList(field.key, {keys.begin(), keys.end()}),
                                                 Severity::Warning));
    }
    return fields;
}

} // namespace fulcrum::ui
