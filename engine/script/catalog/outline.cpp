#include "script/catalog/outline.hpp"

#include "core/text.hpp"
#include "script/source/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

using EntryKind = OutlineEntry::Kind;

/// The word before the parameters.
std::string_view calledName(std::string_view declaration) {
    const std::string_view head = declaration.substr(0, declaration.find('('));
    return head.substr(head.rfind(' ') + 1);
}

/// Empty unless it names an operator.
std::string operatorDoc(std::string_view name) {
    static const std::map<std::string_view, std::string_view> uses{
        {"opAdd", "a + b"},        {"opAdd_r", "b + a"},      {"opSub", "a - b"},        {"opMul", "a * b"},
        {"opMul_r", "b * a"},      {"opDiv", "a / b"},        {"opNeg", "-a"},           {"opAssign", "a = b"},
        {"opAddAssign", "a += b"}, {"opSubAssign", "a -= b"}, {"opMulAssign", "a *= b"}, {"opDivAssign", "a /= b"},
        {"opEquals", "a == b"},    {"opCmp", "a < b"},        {"opIndex", "a[b]"}};
    const auto found = uses.find(name);
    return found == uses.end() ? "" : fmt::format("Written `{}`, where `a` is this one.", found->second);
}

OutlineEntry constructorEntry(const Binding& binding) {
    std::string_view parameters = binding.declaration;
    parameters.remove_prefix(parameters.find('(') + 1);
    // The first parameter of a template's factory is hidden from scripts.
    if (parameters.starts_with("int&in")) parameters = trimmed(parameters.substr(parameters[6] == ',' ? 7 : 6));
    std::string doc = binding.doc;
    if (doc.empty() && parameters.starts_with(')')) doc = "The default value.";
    if (doc.empty() && parameters == fmt::format("const {}&in)", binding.owner)) doc = "A copy.";
    return {EntryKind::Function, fmt::format("{}({}", binding.ownerName(), replaced(parameters, "@+", "@")), doc,
            binding.topic};
}

/// For all but types, behaviours and preludes.
OutlineEntry plainEntry(const Binding& binding) {
    OutlineEntry entry{EntryKind::Function, replaced(binding.declaration, "@+", "@"), binding.doc, binding.topic};
    std::string& text = entry.declaration;
    if (binding.kind == Binding::Kind::EnumValue) {
        entry.kind = EntryKind::EnumValue;
        text += fmt::format(" = {}", binding.number);
    } else if (binding.kind == Binding::Kind::Funcdef) {
        entry.kind = EntryKind::Funcdef;
        if (*binding.owner) {
            text = replaced(text, fmt::format("{}::", binding.owner), "");
            entry.doc = "The type of a function to pass to a method of this class.";
        }
    } else if (binding.kind == Binding::Kind::Constant || binding.kind == Binding::Kind::Property) {
        entry.kind = EntryKind::Variable;
    } else if (text.ends_with(" property") && calledName(text).starts_with("get_")) {
        entry.kind = EntryKind::Getter;
        text = replaced(text.substr(0, text.find('(')), " get_", " ");
    } else if (entry.doc.empty()) {
        entry.doc = operatorDoc(calledName(text));
    }
    return entry;
}

/// A prelude is one abstract class: a line for its head, and one for each member with its documentation after it.
OutlineEntry preludeEntry(const Binding& binding) {
    OutlineEntry entry{EntryKind::Class, std::string(binding.name), binding.doc, binding.topic};
    const std::vector<std::string_view> lines = split(binding.declaration, "\n");
    entry.base = identifiersIn(lines.front()).back();
    entry.isAbstract = true;
    for (const std::string_view line : lines) {
        if (const std::size_t body = line.find(" {} // "); body != std::string_view::npos) {
            entry.members.push_back({EntryKind::Function, std::string(trimmed(line.substr(0, body))),
                                     std::string(line.substr(body + 7)), binding.topic});
        } else if (line.ends_with(" self;")) {
            entry.members.push_back({EntryKind::Variable, replaced(trimmed(line), ";", ""),
                                     "The object that has this behaviour.", binding.topic});
        }
    }
    return entry;
}

void shareAmongOverloads(std::vector<OutlineEntry>& entries) {
    for (OutlineEntry& entry : entries) {
        if (!entry.doc.empty()) continue;
        const auto namesake = std::ranges::find_if(entries, [&](const OutlineEntry& other) {
            return !other.doc.empty() && calledName(other.declaration) == calledName(entry.declaration);
        });
        if (namesake != entries.end()) entry.doc = namesake->doc;
    }
}

class Outliner {
public:
    Outliner(const Catalog& catalog, const Topics& topics) : m_topics(topics) {
        for (const Binding& binding : catalog.bindings()) {
            if (*binding.owner) m_members[binding.ownerName()].push_back(&binding);
            const std::vector<std::string_view> words = identifiersIn(binding.declaration);
            if (topics.contains(binding.topic)) m_mentioned.insert(words.begin(), words.end());
            if (binding.kind == Binding::Kind::Prelude) m_usedByPreludes.insert(words.begin(), words.end());
            if (calledName(binding.declaration) == "opImplCast" && words.front() != "const") {
                m_ancestors[binding.ownerName()].push_back(words.front());
            }
        }
    }

    bool lists(const Binding& binding) const {
        if (*binding.owner || (!*binding.doc && m_usedByPreludes.contains(binding.name))) return false;
        return m_topics.contains(binding.topic) || (binding.isType() && m_mentioned.contains(binding.name));
    }

    OutlineEntry entryFor(const Binding& binding) {
        if (binding.kind == Binding::Kind::Prelude) return preludeEntry(binding);
        if (binding.kind != Binding::Kind::Type && binding.kind != Binding::Kind::Enum) return plainEntry(binding);
        OutlineEntry entry{binding.flags == 0 ? EntryKind::Interface : EntryKind::Class,
                           replaced(binding.declaration, "class ", ""), binding.doc, binding.topic};
        if (binding.kind == Binding::Kind::Enum) entry.kind = EntryKind::Enum;
        for (const std::string_view ancestor : m_ancestors[binding.name]) {
            if (m_ancestors[ancestor].size() + 1 == m_ancestors[binding.name].size()) entry.base = ancestor;
        }
        for (const Binding* member : m_members[binding.name]) {
            if (!m_topics.contains(member->topic) || isPlumbing(*member) || isInherited(*member)) continue;
            entry.members.push_back(member->kind == Binding::Kind::Behaviour ? constructorEntry(*member)
                                                                             : plainEntry(*member));
        }
        shareAmongOverloads(entry.members);
        return entry;
    }

private:
    /// Casts are shown as inheritance instead.
    static bool isPlumbing(const Binding& member) {
        if (member.kind == Binding::Kind::Behaviour) {
            return member.flags != asBEHAVE_CONSTRUCT && member.flags != asBEHAVE_FACTORY;
        }
        const std::string_view name = calledName(member.declaration);
        return name == "opCast" || name == "opImplCast";
    }

    bool isInherited(const Binding& member) {
        if (*member.doc) return false;
        return std::ranges::any_of(m_ancestors[member.ownerName()], [&](std::string_view ancestor) {
            return std::ranges::any_of(m_members[ancestor], [&](const Binding* other) {
                return std::string_view(other->declaration) == member.declaration;
            });
        });
    }

    const Topics& m_topics;
    std::map<std::string_view, std::vector<const Binding*>> m_members;
    std::map<std::string_view, std::vector<std::string_view>> m_ancestors;
    std::set<std::string_view> m_mentioned;
    std::set<std::string_view> m_usedByPreludes;
};

} // namespace

Outline outlineOf(const Catalog& catalog, const Topics& topics) {
    Outliner outliner(catalog, topics);
    Outline outline;
    for (const Binding& binding : catalog.bindings()) {
        if (outliner.lists(binding)) outline[binding.space].push_back(outliner.entryFor(binding));
    }
    for (auto& space : outline) shareAmongOverloads(space.second);
    return outline;
}

} // namespace fulcrum::script
