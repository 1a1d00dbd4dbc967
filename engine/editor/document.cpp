#include "editor/document.hpp"

#include "core/diagnostic.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr const char* oneIndent = "   ";

std::string literalOf(const std::string& value) {
    return '"' + replaced(replaced(replaced(replaced(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"), "\r", "\\r") +
           '"';
}

bool isName(std::string_view text) {
    return !text.empty() && (text.front() < '0' || text.front() > '9') &&
           lowercase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

std::string assignmentOf(const std::string& key, const std::string& value) {
    const std::size_t bracket = key.ends_with(']') ? key.find('[') : std::string::npos;
    const std::string stem = key.substr(0, bracket);
    if (!isName(stem) || stem == "new") {
        throw InputError("'" + key + "' cannot be the name of a field",
                         "use letters, digits and _, and begin with a letter");
    }
    if (bracket == std::string::npos) return fmt::format("{} = {};", key, literalOf(value));
    const std::string index = key.substr(bracket + 1, key.size() - bracket - 2);
    return fmt::format("{}[{}] = {};", stem, parseInteger(index) ? index : literalOf(index), literalOf(value));
}

} // namespace

std::string declarationOf(const std::string& className, const Values& fields) {
    std::string code = "new " + className + "() {";
    for (const auto& [key, value] : fields) code += " " + assignmentOf(key, value);
    return code + " };";
}

Document::Document(std::string text) : m_text(std::move(text)), m_nodes(outlineOf(m_text)) {
    const std::size_t end = m_text.find_first_of("\r\n");
    m_lineEnd = end == std::string::npos ? "\n" : m_text.substr(end, m_text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
}

bool Document::isWithin(NodeId node, NodeId outer) const {
    while (node > outer) node = m_nodes[node].parent;
    return node == outer;
}

std::vector<NodeId> Document::outermost(std::vector<NodeId> nodes) const {
    std::ranges::sort(nodes);
    std::vector<NodeId> outer;
    for (const NodeId node : nodes) {
        if (outer.empty() || !isWithin(node, outer.back())) outer.push_back(node);
    }
    return outer;
}

void Document::apply(std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    std::string text;
    std::size_t copied = 0;
    for (const auto& [span, replacement] : splices) {
        text.append(m_text, copied, std::max(span.begin, copied) - copied).append(replacement);
        copied = std::max(span.end, copied);
    }
    text.append(m_text, copied);
    m_nodes = outlineOf(text);
    m_text = std::move(text);
}

std::size_t Document::startOfLine(std::size_t offset) const {
    return offset == 0 ? 0 : m_text.find_last_of("\r\n", offset - 1) + 1;
}

std::string Document::indentAt(std::size_t offset) const {
    const std::size_t start = startOfLine(offset);
    return m_text.substr(start, m_text.find_first_not_of(" \t", start) - start);
}

bool Document::beginsLine(std::size_t offset) const {
    return startOfLine(offset) + indentAt(offset).size() == offset;
}

Span Document::withLines(Span span) const {
    const std::size_t next = std::min(m_text.find_first_not_of(" \t", span.end), m_text.size());
    if (!beginsLine(span.begin) || m_text.compare(next, m_lineEnd.size(), m_lineEnd) != 0) return {span.begin, next};
    return {startOfLine(span.begin), next + m_lineEnd.size()};
}

Span Document::withComments(Span span) const {
    while (beginsLine(span.begin) && startOfLine(span.begin) >= m_lineEnd.size()) {
        const std::size_t endAbove = startOfLine(span.begin) - m_lineEnd.size();
        const std::size_t above = startOfLine(endAbove) + indentAt(endAbove).size();
        const std::string line = m_text.substr(above, endAbove - above);
        if (!line.starts_with("//") || line.find("*/") != std::string::npos) break;
        span.begin = above;
    }
    const std::size_t next = std::min(m_text.find_first_not_of(" \t", span.end), m_text.size());
    if (m_text.compare(next, 2, "//") == 0) span.end = std::min(m_text.find_first_of("\r\n", next), m_text.size());
    return span;
}

NodeId Document::firstFrom(std::size_t offset) const {
    const auto found = std::ranges::find_if(m_nodes, [&](const Node& node) { return node.whole.begin >= offset; });
    return static_cast<NodeId>(found - m_nodes.begin());
}

Document::Splice Document::insertion(const Node& node, const std::vector<std::string>& lines, bool areFields) const {
    const std::string outer = indentAt(node.whole.begin);
    const bool followsOwnLine = !node.fields.empty() && beginsLine(node.fields.back().whole.begin);
    const std::string between =
        m_lineEnd + (followsOwnLine ? indentAt(node.fields.back().whole.begin) : outer + oneIndent);
    const bool isSpread = node.body && beginsLine(node.body->end);
    if (!isSpread && areFields) {
        const std::size_t at =
            node.body ? (node.fields.empty() ? node.body->begin : node.fields.back().whole.end) : node.whole.end - 1;
        return {{at, at}, fmt::format(fmt::runtime(node.body ? " {}" : " {{ {} }}"), join(lines, " "))};
    }
    const std::string code = between + join(lines, between);
    if (!node.body) return {{node.whole.end - 1, node.whole.end - 1}, " {" + code + m_lineEnd + outer + "}"};
    std::size_t at = m_text.find_last_not_of(" \t\r\n", node.body->end - 1) + 1;
    if (!isSpread) return {{at, node.body->end}, code + m_lineEnd + outer};
    if (areFields)
        at =
            withComments(node.fields.empty() ? Span{node.body->begin, node.body->begin} : node.fields.back().whole).end;
    return {{at, at}, code};
}

void Document::set(const std::map<NodeId, Values>& valuesByNode) {
    std::vector<Splice> splices;
    for (const auto& [id, values] : valuesByNode) {
        std::vector<std::string> added;
        for (const auto& [key, value] : values) {
            const WrittenField* field = m_nodes.at(id).find(key);
            if (!field) added.push_back(assignmentOf(key, value));
            if (field && field->value != value) splices.push_back({field->valueSpan, literalOf(value)});
        }
        if (!added.empty()) splices.push_back(insertion(m_nodes[id], added, true));
    }
    apply(std::move(splices));
}

void Document::setAt(NodeId node, std::size_t index, const std::string& key, const std::string& value) {
    const std::vector<WrittenField>& fields = m_nodes.at(node).fields;
    if (index == fields.size()) return apply({insertion(m_nodes[node], {assignmentOf(key, value)}, true)});
    if (fields.at(index).value != value) apply({{fields[index].valueSpan, literalOf(value)}});
}

void Document::removeField(NodeId node, std::size_t index) {
    apply({{withLines(m_nodes.at(node).fields.at(index).whole), ""}});
}

void Document::rename(NodeId node, const std::string& name) {
    apply({{m_nodes.at(node).nameSpan, name.empty() || isName(name) ? name : literalOf(name)}});
}

NodeId Document::add(NodeId parent, const std::string& code) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(code, "\n")) lines.emplace_back(line);
    const std::size_t end = m_text.size();
    const Splice splice =
        parent != noNode
            ? insertion(m_nodes.at(parent), lines, false)
            : Splice{{end, end}, (startOfLine(end) == end ? "" : m_lineEnd) + join(lines, m_lineEnd) + m_lineEnd};
    apply({splice});
    return firstFrom(splice.span.begin);
}

void Document::remove(const std::vector<NodeId>& nodes) {
    std::vector<Splice> splices;
    for (const NodeId node : outermost(nodes)) splices.push_back({withLines(m_nodes.at(node).whole), ""});
    apply(std::move(splices));
}

NodeId Document::group(const std::vector<NodeId>& nodes, const std::string& className, const Values& fields) {
    const std::vector<NodeId> members = outermost(nodes);
    const std::string outer = indentAt(m_nodes.at(members.at(0)).whole.begin);
    const std::string between = m_lineEnd + outer + oneIndent;
    std::string code = "new " + className + "() {";
    for (const auto& [key, value] : fields) code += between + assignmentOf(key, value);
    std::vector<Splice> splices;
    for (const NodeId member : members) {
        const Span span = withComments(m_nodes[member].whole);
        code += between +
                replaced(m_text.substr(span.begin, span.end - span.begin), m_lineEnd + indentAt(span.begin), between);
        splices.push_back({splices.empty() ? span : withLines(span), ""});
    }
    splices.front().text = code + m_lineEnd + outer + "};";
    apply(std::move(splices));
    return members.front();
}

} // namespace fulcrum::editor
