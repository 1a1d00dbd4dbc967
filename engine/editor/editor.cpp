// The part of Editor that opens, saves, undoes and selects.

#include "editor/editor.hpp"

#include "core/decode.hpp"

#include <algorithm>
#include <utility>

namespace fs = std::filesystem;

namespace fulcrum::editor {
namespace {

std::optional<std::string> bytesOf(const Source& source) {
    const fs::path file = source.files.locate(source.path);
    std::error_code error;
    return fs::exists(file, error) ? std::optional(readBytes(file)) : std::nullopt;
}

/// Its own bytes, so that none is lost, unless it is UTF-16.
std::string textToEdit(const std::optional<std::string>& bytes, const Source& source) {
    if (!bytes)
        return source.isGui() ? "formatVersion = 1;\n\n" : "formatVersion = 1;\n\nnew SimGroup(MissionGroup) {\n};\n";
    const std::string text = decodeText(*bytes);
    mission::parseMission(text, source.path, source.files);
    return bytes->find('\0') == std::string::npos ? *bytes : text;
}

} // namespace

Editor::Editor(Source source)
    : m_source(std::move(source)), m_bytesOnDisk(bytesOf(m_source)),
      m_now(stateOf(textToEdit(m_bytesOnDisk, m_source))), m_committed(m_now), m_savedText(m_now.document.text()),
      m_problem(findProblem()) {}

Editor::State Editor::stateOf(std::string text) const {
    Document document(std::move(text));
    std::vector<Piece> pieces = piecesOf(document, m_source);
    return {std::move(document), std::move(pieces)};
}

std::string Editor::findProblem() const {
    try {
        checkLoads(document(), m_source);
        return {};
    } catch (const InputError& error) {
        const Diagnostic& fault = error.diagnostic();
        return fault.message + (fault.hint.empty() ? "" : " (" + fault.hint + ")");
    }
}

void Editor::changeText(const std::function<void(Document&)>& change) {
    change(m_now.document);
    m_now.pieces = piecesOf(document(), m_source);
}

void Editor::rewind() {
    if (document().nodes().size() != m_committed.document.nodes().size()) selection.clear();
    m_now = m_committed;
}

void Editor::commit() {
    if (document().text() == m_committed.document.text()) return;
    std::string problem = findProblem();
    if (m_problem.empty() && !problem.empty()) {
        rewind();
        throw InputError(problem);
    }
    m_problem = std::move(problem);
    m_past.push_back(m_committed.document.text());
    constexpr std::size_t mostHistoryBytes = 200 * megabyte;
    while (m_past.size() > 1 && m_past.size() * m_past.back().size() > mostHistoryBytes) m_past.pop_front();
    m_future.clear();
    m_committed = m_now;
}

void Editor::travel(History& from, History& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(m_committed, stateOf(from.back())).document.text());
    from.pop_back();
    rewind();
    m_problem = findProblem();
}

void Editor::save() {
    if (const auto bytes = bytesOf(m_source); bytes != m_bytesOnDisk) {
        m_bytesOnDisk = bytes;
        m_savedText.clear();
        if (bytes) throw InputError("another program has changed this file", "save again to replace what it wrote");
    }
    if (m_bytesOnDisk && !hasUnsavedChanges()) return;
    // Through any link, so that it is still replaced in one step.
    writeFile(fs::weakly_canonical(m_source.files.locate(m_source.path)), document().text());
    m_bytesOnDisk = m_savedText = document().text();
}

const Piece* Editor::pieceOf(NodeId node) const {
    const auto found = std::ranges::find(pieces(), node, &Piece::node);
    return node == noNode || found == pieces().end() ? nullptr : &*found;
}

bool Editor::isOnShow(const Piece& piece) const {
    if (piece.isShown || piece.node == noNode) return piece.isShown;
    NodeId screen = selection.empty() ? pieces().front().node : selection.front();
    while (screen != noNode && document().nodes()[screen].parent != noNode) screen = document().nodes()[screen].parent;
    return screen != noNode && document().isWithin(piece.node, screen);
}

NodeId Editor::pick(Vec2 point, double reach) const {
    NodeId best = noNode;
    double leastArea = HUGE_VAL;
    for (const Piece& piece : pieces()) {
        if (piece.node == noNode || piece.kind == Piece::Kind::Unplaced || piece.kind == Piece::Kind::Route) continue;
        const bool isHit =
            piece.outline.empty() ? distance(piece.position, point) <= reach : contains(piece.outline, point);
        const double area = piece.outline.empty() ? 0 : std::abs(signedArea(piece.outline));
        if (!isHit || area > leastArea || !isOnShow(piece)) continue;
        best = piece.node;
        leastArea = area;
    }
    return best;
}

std::vector<const Piece*> Editor::selectedPieces() const {
    std::vector<const Piece*> chosen;
    const std::vector<NodeId> outer = document().outermost(selection);
    for (const Piece& piece : pieces()) {
        if (piece.node == noNode || piece.kind == Piece::Kind::Unplaced || piece.kind == Piece::Kind::Route) continue;
        const auto after = std::ranges::upper_bound(outer, piece.node);
        if (after == outer.begin()) continue;
        // A control's members move with it by themselves.
        if (m_source.isGui() ? piece.node == *(after - 1) : document().isWithin(piece.node, *(after - 1))) {
            chosen.push_back(&piece);
        }
    }
    return chosen;
}

Bounds Editor::bounds() const {
    Bounds all;
    for (const Piece* piece : selectedPieces()) {
        if (piece->outline.empty()) all.include(piece->position);
        for (const Vec2 corner : piece->outline) all.include(corner);
    }
    return all;
}

} // namespace fulcrum::editor
