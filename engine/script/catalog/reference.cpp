#include "script/catalog/reference.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace fulcrum::script {
namespace {

using Kind = Binding::Kind;

constexpr std::size_t lineWidth = 100;

/// A property as scripts use it, and without the `+` that only the engine needs.
std::string shownDeclaration(const Binding& binding) {
    std::string text = replaced(binding.declaration, "@+", "@");
    if (text.ends_with(" property") && text.find(" get_") != std::string::npos) {
        text = replaced(text.substr(0, text.find('(')), " get_", " ");
    }
    if (binding.kind == Kind::Behaviour) {
        std::string parameters = text.substr(text.find('(') + 1);
        if (parameters.starts_with("int&in"))
            parameters = trimmed(parameters.substr(parameters.starts_with("int&in,") ? 7 : 6));
        return fmt::format("{}({}", binding.owner, parameters);
    }
    if (binding.kind == Kind::Type) return "class " + replaced(text, "class ", "");
    if (binding.kind == Kind::Enum) return "enum " + text;
    return binding.kind == Kind::Funcdef ? "funcdef " + text : text;
}

bool means(std::string_view name, const Binding& binding) {
    if (name.ends_with("::")) name.remove_suffix(2);
    if (binding.kind == Kind::Prelude && name.starts_with("on")) { // A callback: show the class with the most.
        return binding.name == "AIPlayerBehavior" &&
               std::strstr(binding.declaration, fmt::format(" {}(", name).c_str());
    }
    const std::string owner = *binding.space ? fmt::format("{}::{}", binding.space, binding.ownerName()) : "";
    return name == binding.fullName() || name == binding.name || name == binding.topic || name == binding.space ||
           (*binding.owner && (name == binding.ownerName() || name == owner));
}

std::string headingOf(const Binding& binding) {
    const std::string_view type = binding.isType() ? binding.name : binding.ownerName();
    const std::string place = *binding.space ? fmt::format("{}::{}", binding.space, type) : std::string(type);
    return fmt::format("{} (topic \"{}\")", place.empty() ? "Global" : place, binding.topic);
}

} // namespace

std::string indexOf(const Catalog& catalog, const Topics& topics) {
    std::string text;
    for (const std::string& topic : topics) {
        std::vector<std::string> names;
        for (const Binding& binding : catalog.bindings()) {
            if (binding.topic != topic || !*binding.doc || binding.name.empty()) continue;
            const auto isListed = [&](const std::string& name) {
                return name == binding.ownerName() || name.ends_with("::" + std::string(binding.ownerName()));
            };
            if (*binding.owner && std::ranges::any_of(names, isListed)) continue;
            if (std::ranges::find(names, binding.fullName()) == names.end()) names.push_back(binding.fullName());
        }
        text += topic + '\n' + indented(wrapped(join(names, " "), lineWidth), "    ");
    }
    return text + "\nFor more, name one of these: fulcrum api PriorityQueue\n";
}

std::string lookUp(const Catalog& catalog, std::string_view name) {
    std::string text;
    std::string heading;
    std::vector<std::string> names;
    for (const Binding& binding : catalog.bindings()) {
        if (!*binding.doc) continue;
        names.insert(names.end(), {binding.fullName(), std::string(binding.name)});
        if (!means(name, binding)) continue;
        if (headingOf(binding) != heading) {
            heading = headingOf(binding);
            text += (text.empty() ? "" : "\n") + heading + '\n';
        }
        text += indented(shownDeclaration(binding), "  ") + indented(wrapped(binding.doc, lineWidth), "      ");
    }
    if (!text.empty()) return text;
    if (name.find('.') != std::string_view::npos) return lookUp(catalog, name.substr(name.rfind('.') + 1)); // self.stop
    const std::string hint = didYouMean(name, names);
    throw InputError(fmt::format("the API has nothing called '{}'", name),
                     hint.empty() ? "'fulcrum api' lists it all" : hint);
}

} // namespace fulcrum::script
