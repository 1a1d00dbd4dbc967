// The part of Evaluator that looks into values and completes names.

#include "core/text.hpp"
#include "script/heap/container.hpp"
#include "script/inspect/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

Container* containerIn(const Value& value) {
    return value.object() ? Container::from(value.object(), *value.type()) : nullptr;
}

bool isText(const Value& value) {
    return value.object() && std::string_view(value.type()->GetName()) == "string";
}

/// Where the names, calls and indices that end at `end` begin: "sim::get(\"Hero\").group".
std::size_t startOfOperand(const std::string& line, std::size_t end) {
    for (int depth = 0; end > 0; --end) {
        const char each = line[end - 1];
        depth += each == ')' || each == ']' ? 1 : each == '(' || each == '[' ? -1 : 0;
        const bool belongs = isWordCharacter(each) || std::string_view(".:([").find(each) != std::string_view::npos;
        if (depth < 0 || (depth == 0 && !belongs)) break;
    }
    return end;
}

} // namespace

std::optional<std::size_t> Evaluator::lengthOf(const Value& value) {
    Container* container = containerIn(value);
    return container ? std::optional(container->list().size()) : std::nullopt;
}

std::vector<std::string> Evaluator::propertiesOf(const asITypeInfo& type) const {
    std::vector<std::string> names;
    for (const Binding& binding : m_host.m_catalog.bindings()) {
        const std::string_view declaration = binding.declaration;
        const bool isProperty = binding.kind == Binding::Kind::Property || declaration.ends_with("() const property");
        if (isProperty && binding.ownerName() == type.GetName() && topics().contains(binding.topic))
            names.emplace_back(binding.name);
    }
    return names;
}

bool Evaluator::hasChildren(const Value& value) const {
    if (!value.object() || isText(value)) return false;
    if ((value.typeId & asTYPEID_SCRIPTOBJECT) != 0) return value.type()->GetPropertyCount() > 0;
    return containerIn(value) ? lengthOf(value) > 0 : !propertiesOf(*value.type()).empty();
}

std::vector<Variable> Evaluator::childrenOf(const Value& value, std::size_t first, std::size_t count) {
    std::vector<Variable> children;
    if (!hasChildren(value)) return children;
    const auto isWanted = [&](std::size_t index, std::size_t size) { return index < size && children.size() < count; };
    if (Container* container = containerIn(value)) {
        const std::vector<Container::Listing> listed = container->list();
        for (std::size_t index = first; isWanted(index, listed.size()); ++index) {
            const Container::Listing& each = listed[index];
            const auto valueIn = [&](const Storage& storage) {
                return Value{value.engine, storage.at(each.place), storage.type().typeId(), value.owner};
            };
            children.push_back(
                {each.keys ? '[' + describe(valueIn(*each.keys), 1) + ']' : each.label, valueIn(*each.values)});
        }
    } else if ((value.typeId & asTYPEID_SCRIPTOBJECT) != 0) {
        auto& object = *static_cast<asIScriptObject*>(value.object());
        for (asUINT index = first; isWanted(index, object.GetPropertyCount()); ++index) {
            children.push_back(
                {object.GetPropertyName(index),
                 {value.engine, object.GetAddressOfProperty(index), object.GetPropertyTypeId(index), value.owner}});
        }
    } else {
        const std::vector<std::string> names = propertiesOf(*value.type());
        for (std::size_t index = first; isWanted(index, names.size()); ++index) {
            try {
                children.push_back({names[index], valueOf("it." + names[index], {{"it", value}})});
            } catch (const InputError&) {
                // A deleted object has only a few that can be read.
            }
        }
    }
    return children;
}

std::string Evaluator::describe(const Value& value, int depth) {
    constexpr std::size_t mostShown = 8;
    constexpr std::size_t longestText = 200;
    if (!value.address) return "(not made yet)";
    if (!value.isObject()) return value.scalarText();
    if (!value.object()) return "null";
    if (isText(value)) {
        const std::string& text = *static_cast<std::string*>(value.object());
        return '"' + replaced(printable(truncated(text, longestText)), "\n", "\\n") +
               (text.size() > longestText ? "\"..." : "\"");
    }
    const std::optional<std::size_t> length = lengthOf(value);
    const bool isStruct = (value.type()->GetFlags() & asOBJ_VALUE) != 0;
    std::string name = length ? fmt::format("{}({})", value.type()->GetName(), *length) : value.type()->GetName();
    if (!hasChildren(value) || (depth > (isStruct ? 2 : length ? 1 : 0))) return name;
    std::vector<std::string> parts;
    // Of a native object, the first three say which it is.
    const bool isNative = !length && !isStruct && (value.typeId & asTYPEID_SCRIPTOBJECT) == 0;
    const std::size_t most = isNative ? 3 : isStruct ? 2 : mostShown;
    for (const Variable& child : childrenOf(value, 0, most)) {
        const bool isIndex =
            length && child.name.starts_with(fmt::format("[{}]", parts.size())) && name.find("Dictionary") != 0;
        parts.push_back((isStruct || isIndex ? "" : child.name + ": ") + describe(child.value, depth + 1));
    }
    if (length.value_or(isStruct ? 0 : value.type()->GetPropertyCount()) > most) parts.emplace_back("...");
    return isStruct ? fmt::format("{}({})", name, join(parts, ", "))
                    : fmt::format("{} {{{}}}", name, join(parts, ", "));
}

// From the type alone: pressing Tab must not run anything.
std::vector<std::string> Evaluator::membersOf(const std::string& expression) {
    const asIScriptFunction* function = compile(fmt::format("void typed() {{ auto it = {}; }}", expression));
    int typeId = 0;
    if (!function || function->GetVar(0, nullptr, &typeId) < 0) return {};
    const asITypeInfo* type = m_host.engine().GetTypeInfoById(typeId);
    if (!type) return {};
    std::vector<std::string> names;
    for (const Binding& binding : m_host.m_catalog.bindings()) {
        if (binding.ownerName() == type->GetName() && topics().contains(binding.topic) &&
            binding.fullName().ends_with(binding.name)) {
            names.emplace_back(binding.name);
        }
    }
    if ((typeId & asTYPEID_SCRIPTOBJECT) == 0) return names;
    for (asUINT index = 0; index < type->GetMethodCount(); ++index)
        names.emplace_back(type->GetMethodByIndex(index)->GetName());
    for (asUINT index = 0; index < type->GetPropertyCount(); ++index) {
        const char* name = nullptr;
        type->GetProperty(index, &name);
        names.emplace_back(name);
    }
    return names;
}

std::vector<std::string> Evaluator::completions(const std::string& line) {
    const std::size_t start = std::find_if_not(line.rbegin(), line.rend(), isWordCharacter).base() - line.begin();
    const std::string before = line.substr(0, start);
    const std::string operand = before.substr(startOfOperand(before, start));
    std::vector<std::string> names;
    try {
        if (before.ends_with('.')) names = membersOf(operand.substr(0, operand.size() - 1));
        const std::string space = before.ends_with("::") ? operand.substr(0, operand.size() - 2) : "";
        const auto offer = [&](std::string_view name, std::string_view own) {
            if (before.ends_with('.') || (own != space && !space.empty())) return;
            names.push_back(own == space ? std::string(name) : std::string(own) + "::");
        };
        for (const Binding& binding : m_host.m_catalog.bindings()) {
            if (!*binding.owner && *binding.doc && topics().contains(binding.topic)) offer(binding.name, binding.space);
        }
        for (asUINT index = 0; index < module().GetFunctionCount(); ++index) {
            offer(module().GetFunctionByIndex(index)->GetName(), module().GetFunctionByIndex(index)->GetNamespace());
        }
        for (asUINT index = 0; index < module().GetGlobalVarCount(); ++index) {
            const char* name = nullptr;
            const char* own = nullptr;
            module().GetGlobalVar(index, &name, &own);
            offer(name, own);
        }
    } catch (const InputError&) {
        return {}; // What is before the word makes no sense yet.
    }
    std::erase_if(names,
                  [&](const std::string& name) { return name.empty() || !name.starts_with(line.substr(start)); });
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

} // namespace fulcrum::script
