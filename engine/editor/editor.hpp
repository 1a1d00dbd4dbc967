#pragma once

#include "editor/pieces.hpp"

#include <deque>

namespace fulcrum::editor {

/// A mission or GUI file that is being edited, with no window.
///
/// The changes between two calls of commit are one step to undo. A change that throws InputError is followed by rewind.
class Editor {
public:
    /// A file that does not exist starts empty. Throws InputError.
    explicit Editor(Source source);

    const Source& source() const { return m_source; }
    const Document& document() const { return m_now.document; }
    const std::vector<Piece>& pieces() const { return m_now.pieces; }
    /// Null for a datablock.
    const Piece* pieceOf(NodeId node) const;
    /// Why a game could not load it as it is, or empty.
    const std::string& problem() const { return m_problem; }

    /// Throws InputError, and rewinds, if a file that could be loaded no longer can.
    void commit();
    /// To the last commit.
    void rewind();
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }
    bool hasUnsavedChanges() const { return document().text() != m_savedText; }
    /// Throws InputError, leaving the file whole, if it cannot be written or, the first time, if someone else changed
    /// it.
    void save();

    std::vector<NodeId> selection;
    /// A GUI's hidden screens lie on one another, so only that of the selection, or else the first, is shown.
    bool isOnShow(const Piece& piece) const;
    /// The smallest there; `reach` is how near counts for a pin.
    NodeId pick(Vec2 point, double reach) const;
    /// Of the selection, with its members.
    Bounds bounds() const;

    /// Each selects what it makes, which goes in the selected group or beside what is selected.
    void place(const std::string& className, Vec2 point, const std::string& datablock = {});
    void drawPolygon(const std::string& className, const Polygon& corners);
    void drawPath(const Polygon& points);

    // These act on the selection.
    void move(Vec2 by);
    void rotate(double by);
    /// Along each object's own axes, about the middle.
    void resize(Vec2 factors);
    void group();
    void remove();
    void changeText(const std::function<void(Document&)>& change);

    /// The selected TileLayer, or null.
    const Piece* layer() const;
    /// A space erases. The layer grows to the right and downwards.
    void paint(Vec2 point, char symbol);
    /// Adds the symbol if the layer lacks it.
    void describeTile(char symbol, double cost, bool isSolid);
    /// One for each of its symbols.
    static std::vector<double> costsOf(const Piece& layer);

private:
    struct State {
        Document document;
        std::vector<Piece> pieces;
    };
    using History = std::deque<std::string>;

    State stateOf(std::string text) const;
    std::string findProblem() const;
    void travel(History& from, History& to);
    std::vector<const Piece*> selectedPieces() const;
    void transform(const std::function<Values(const Piece&)>& changesOf);
    NodeId destination() const;
    void add(const std::string& code);
    const Piece& requireLayer() const;

    Source m_source;
    std::optional<std::string> m_bytesOnDisk;
    State m_now;
    State m_committed;
    std::string m_savedText;
    std::string m_problem;
    History m_past;
    History m_future;
};

/// To a ten-thousandth, with no needless digit.
std::string written(double number);
std::string written(Vec2 point);

} // namespace fulcrum::editor
