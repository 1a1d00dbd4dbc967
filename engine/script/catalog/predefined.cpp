#include "script/catalog/predefined.hpp"

#include "core/text.hpp"
#include "script/catalog/outline.hpp"

#include <fmt/core.h>

namespace fulcrum::script {
namespace {

using Shape = OutlineEntry::Kind;

constexpr std::size_t commentWidth = 100;

std::string commented(std::string_view text, std::string_view marker) {
    std::string comment;
    if (text.empty()) return comment;
    for (const std::string_view line : split(trimmed(text), "\n")) {
        comment += fmt::format("{}{}{}\n", marker, line.empty() ? "" : " ", line);
    }
    return comment;
}

std::string braced(const std::string& head, const std::string& body) {
    return head + " {\n" + (body.empty() ? "" : indented(body, "    ")) + "}";
}

std::string asAngelScript(const OutlineEntry& entry, bool isMember) {
    const std::string comment = commented(wrapped(entry.doc, commentWidth), "//");
    const std::string& text = entry.declaration;
    std::vector<std::string> members;
    members.reserve(entry.members.size());
    for (const OutlineEntry& member : entry.members) members.push_back(asAngelScript(member, true));
    switch (entry.kind) {
    case Shape::Class:
        return comment + braced(fmt::format("{}class {}{}{}", entry.isAbstract ? "abstract " : "", text,
                                            entry.base.empty() ? "" : " : ", entry.base),
                                join(members, "\n"));
    case Shape::Interface: return comment + braced("interface " + text, "");
    case Shape::Enum: return comment + braced("enum " + text, join(members, ",\n"));
    case Shape::EnumValue: return comment + text;
    case Shape::Funcdef: return comment + "funcdef " + text + ';';
    case Shape::Getter: return comment + text + (isMember ? " { get const; }" : " { get; }");
    case Shape::Function:
    case Shape::Variable: break;
    }
    return comment + text + ';';
}

/// So that Doxygen takes nothing for a command or a tag. It leaves what is between backquotes alone.
std::string escapedForDoxygen(std::string_view doc) {
    std::string text;
    bool isCode = false;
    for (const char character : doc) {
        if (character == '`') isCode = !isCode;
        if (!isCode && std::string_view("\\@<>&#%").find(character) != std::string_view::npos) text += '\\';
        text += character;
    }
    return text;
}

std::string groupOf(std::string_view topic) {
    return "topic_" + replaced(topic, "-", "_");
}

std::string doxygenComment(const OutlineEntry& entry, const OutlineEntry* owner) {
    if (entry.doc.empty()) return ""; // Doxygen warns of it.
    std::string text = escapedForDoxygen(entry.doc);
    if (entry.kind == Shape::Getter) text += " Read-only.";
    if (!owner || owner->topic != entry.topic) text += fmt::format("\n\nTopic: \\ref {}", groupOf(entry.topic));
    if (!owner) text += "\n\\ingroup " + groupOf(entry.topic);
    return commented(text, "///");
}

std::string asCpp(const OutlineEntry& entry, const OutlineEntry* owner) {
    const std::string comment = doxygenComment(entry, owner);
    const std::string text = replaced(entry.declaration, "@", " \uFF20");
    std::string body;
    for (const OutlineEntry& member : entry.members) body += asCpp(member, &entry);
    switch (entry.kind) {
    case Shape::Class:
    case Shape::Interface: {
        const std::size_t bracket = text.find('<');
        std::string head = "class " + text.substr(0, bracket) + (entry.base.empty() ? "" : " : public " + entry.base);
        if (bracket != std::string::npos) {
            head = fmt::format("template <class {} {}", replaced(text.substr(bracket + 1), ", ", ", class "), head);
        }
        return comment + braced(head, "public:\n" + body) + ";\n";
    }
    case Shape::Enum: return comment + braced("enum " + text, body) + ";\n";
    case Shape::EnumValue: return comment + text + ",\n";
    case Shape::Funcdef: return comment + "funcdef " + text + ";\n";
    case Shape::Function:
    case Shape::Variable:
    case Shape::Getter: break;
    }
    return comment + text + ";\n";
}

/// Of the entry alone, without its comment and members.
std::string headOf(OutlineEntry entry, bool isMember) {
    entry.doc.clear();
    entry.members.clear();
    return replaced(replaced(asAngelScript(entry, isMember), " {\n}", ""), ";", "");
}

} // namespace

std::string listingOf(const Catalog& catalog) {
    std::set<std::string> lines;
    for (const auto& [space, entries] : outlineOf(catalog, catalog.topics())) {
        for (const OutlineEntry& entry : entries) {
            lines.insert(fmt::format("{}::\t{}\t{}\n", space, headOf(entry, false), entry.topic));
            for (const OutlineEntry& member : entry.members) {
                lines.insert(
                    fmt::format("{}::{}\t{}\t{}\n", space, entry.declaration, headOf(member, true), member.topic));
            }
        }
    }
    return join({lines.begin(), lines.end()}, "");
}

std::string predefinedOf(const Catalog& catalog, const Topics& topics) {
    std::string text = commented(wrapped("Fulcrum's script API, for an editor's language server. Topics: " +
                                             join({topics.begin(), topics.end()}, ", ") + '.',
                                         commentWidth),
                                 "//");
    for (const auto& [space, entries] : outlineOf(catalog, topics)) {
        std::vector<std::string> parts;
        for (const OutlineEntry& entry : entries) parts.push_back(asAngelScript(entry, false));
        const std::string body = join(parts, "\n\n");
        text += '\n' + (space.empty() ? body : braced("namespace " + space, body)) + '\n';
    }
    return text;
}

std::string doxygenInputOf(const Catalog& catalog) {
    std::string text = "/// \\mainpage\n"
                       "/// All that a script can name, by topic. An assignment lists the topics that it allows.\n"
                       "///\n";
    const Topics topics = catalog.topics();
    for (const std::string& topic : topics) text += fmt::format("/// - \\ref {}\n", groupOf(topic));
    const Outline outline = outlineOf(catalog, topics);

    std::map<std::string_view, std::set<std::string>> extended;
    for (const auto& [space, entries] : outline) {
        Topics own;
        std::string body;
        for (const OutlineEntry& entry : entries) {
            own.emplace(entry.topic);
            body += '\n' + asCpp(entry, nullptr);
            for (const OutlineEntry& member : entry.members) {
                if (member.topic == entry.topic) continue;
                extended[member.topic].insert((space.empty() ? "" : space + "::") + entry.declaration);
            }
        }
        text += space.empty() ? body
                              : fmt::format("\n/// Topics: {}.\n{}\n", join({own.begin(), own.end()}, ", "),
                                            braced("namespace " + space, body));
    }
    for (const std::string& topic : topics) {
        text += fmt::format("\n/// \\defgroup {} {}\n", groupOf(topic), topic);
        const std::set<std::string>& types = extended[topic];
        if (types.empty()) continue;
        text += "/// Adds members to " + escapedForDoxygen(join({types.begin(), types.end()}, ", ")) + ".\n";
    }
    return text;
}

} // namespace fulcrum::script
