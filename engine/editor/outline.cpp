#include "core/text.hpp"
#include "editor/document.hpp"
#include "mission/lexer.hpp"

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

using mission::Token;

class Outliner {
public:
    explicit Outliner(const std::string& text) : m_lexer(withPlainLineEnds(text)) { take(); }

    std::vector<Node> read() {
        while (m_token.kind != Token::Kind::End) {
            if (m_token.text != "include" && m_token.text != "formatVersion") {
                readDeclaration(noNode);
                continue;
            }
            while (!accept(";") && m_token.kind != Token::Kind::End) take();
        }
        return std::move(m_nodes);
    }

private:
    /// With every byte where it was.
    std::shared_ptr<mission::SourceFile> withPlainLineEnds(std::string text) {
        std::ranges::replace(text, '\r', '\n');
        if (text.starts_with("\uFEFF")) text.replace(0, 3, "   ");
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n') m_lineStarts.push_back(at + 1);
        }
        return std::make_shared<mission::SourceFile>(mission::SourceFile{"", std::move(text)});
    }

    std::string take() {
        const auto offsetOf = [this](const auto& place) { return m_lineStarts[place.line - 1] + place.column - 1; };
        std::string text = std::exchange(m_token, m_lexer.next()).text;
        m_taken = std::exchange(m_span, {offsetOf(m_token), offsetOf(m_lexer.here())});
        return text;
    }

    bool accept(std::string_view symbol) {
        const bool isThere = m_token.kind == Token::Kind::Symbol && m_token.text == symbol;
        if (isThere) take();
        return isThere;
    }

    WrittenField readField() {
        WrittenField field{take(), {}, m_taken};
        if (accept("[")) {
            field.key += '[' + take() + ']';
            accept("]");
        }
        accept("=");
        field.value = take();
        field.valueSpan = m_taken;
        accept(";");
        field.whole.end = m_taken.end;
        return field;
    }

    void readDeclaration(NodeId parent) {
        const auto id = static_cast<NodeId>(m_nodes.size());
        m_nodes.emplace_back();
        Node node{.isDatablock = take() != "new", .parent = parent, .whole = m_taken};
        node.className = take();
        accept("(");
        node.nameSpan = {m_taken.end, m_taken.end};
        if (m_token.kind != Token::Kind::Symbol) {
            node.name = take();
            node.nameSpan = m_taken;
        }
        if (accept(":")) take();
        accept(")");
        if (accept("{")) {
            const std::size_t begin = m_taken.end;
            while (!accept("}") && m_token.kind != Token::Kind::End) {
                m_token.text == "new" ? readDeclaration(id) : node.fields.push_back(readField());
            }
            node.body = {begin, m_taken.begin};
        }
        accept(";");
        node.whole.end = m_taken.end;
        m_nodes[id] = std::move(node);
    }

    std::vector<std::size_t> m_lineStarts{0};
    mission::Lexer m_lexer;
    Token m_token;
    Span m_span;
    Span m_taken;
    std::vector<Node> m_nodes;
};

} // namespace

const WrittenField* Node::find(std::string_view key) const {
    const auto found = std::find_if(fields.rbegin(), fields.rend(),
                                    [&](const auto& field) { return equalsIgnoringCase(field.key, key); });
    return found == fields.rend() ? nullptr : &*found;
}

std::vector<Node> outlineOf(const std::string& text) {
    return Outliner(text).read();
}

} // namespace fulcrum::editor
