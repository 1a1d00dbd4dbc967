#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fulcrum::editor {

/// A declaration, by its place in the file among the others. Adding or removing one renumbers those below it.
using NodeId = int;
inline constexpr NodeId noNode = -1;

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct WrittenField {
    std::string key;
    std::string value;
    Span whole{};
    Span valueSpan{};
};

struct Node {
    std::string className{};
    std::string name{};
    bool isDatablock = false;
    NodeId parent = noNode;
    std::vector<WrittenField> fields{};
    Span whole{};
    Span nameSpan{};
    std::optional<Span> body{}; ///< Between its braces.

    /// The last with that key, which is the one that counts; or null.
    const WrittenField* find(std::string_view key) const;
};

using Values = std::vector<std::pair<std::string, std::string>>;

/// `new Class() { key = "value"; };`
std::string declarationOf(const std::string& className, const Values& fields);

/// The text of a file in the missions' syntax. A change replaces only the bytes that it is about, so comments, layout
/// and whatever Fulcrum does not know stay as they were. Functions throw InputError.
class Document {
public:
    /// The text must be one that the mission parser accepts.
    explicit Document(std::string text);

    const std::string& text() const { return m_text; }
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Counting itself.
    bool isWithin(NodeId node, NodeId outer) const;
    /// Those that are within no other, in order.
    std::vector<NodeId> outermost(std::vector<NodeId> nodes) const;

    /// Changes the fields that exist, and adds the others.
    void set(const std::map<NodeId, Values>& valuesByNode);
    /// For keys that repeat: by the field's index, or after the last if that is their number.
    void setAt(NodeId node, std::size_t index, const std::string& key, const std::string& value);
    void removeField(NodeId node, std::size_t index);
    void rename(NodeId node, const std::string& name);

    /// As the last member of `parent`, or at the end of the file. `code` has "\n" between its lines.
    NodeId add(NodeId parent, const std::string& code);
    void remove(const std::vector<NodeId>& nodes);
    /// Puts them, with the comments that touch them, in a new one of that class where the first was.
    NodeId group(const std::vector<NodeId>& nodes, const std::string& className, const Values& fields = {});

private:
    struct Splice {
        Span span;
        std::string text;
    };

    void apply(std::vector<Splice> splices);
    /// After its last field or its last member, and on a line of its own if its closing brace has one.
    Splice insertion(const Node& node, const std::vector<std::string>& lines, bool areFields) const;
    std::size_t startOfLine(std::size_t offset) const;
    std::string indentAt(std::size_t offset) const;
    bool beginsLine(std::size_t offset) const;
    /// With its indent and line end, if nothing else is on its lines.
    Span withLines(Span span) const;
    /// With the `//` comments on the lines just above it and at the end of its last.
    Span withComments(Span span) const;
    NodeId firstFrom(std::size_t offset) const;

    std::string m_text;
    std::string m_lineEnd;
    std::vector<Node> m_nodes;
};

/// Every declaration of a text that the mission parser accepts, with where each part is written.
std::vector<Node> outlineOf(const std::string& text);

} // namespace fulcrum::editor
