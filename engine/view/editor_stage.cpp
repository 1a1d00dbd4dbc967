// The part of EditorWindow that shows the pieces, and takes the mouse.

#include "client/bounds.hpp"
#include "ui/gui.hpp"
#include "view/editor_window.hpp"

#include <imgui.h>

#include <algorithm>

namespace fulcrum::view {
namespace {

using editor::Piece;

constexpr float pinPixels = 6;

ImU32 inkOf(Color color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

/// Draws on ImGui's current window, in the units of the file.
struct Sketch {
    const client::Camera& camera;
    ImDrawList& list = *ImGui::GetWindowDrawList();

    ImVec2 at(Vec2 point) const {
        const Vec2 pixel = camera.toPixel(point);
        return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
    }

    void stroke(const Polygon& points, Color color, bool isClosed, float width) const {
        for (const Vec2 point : points) list.PathLineTo(at(point));
        list.PathStroke(inkOf(color), isClosed ? ImDrawFlags_Closed : 0, width);
    }

    void fill(const Polygon& outline, Color color) const {
        const ImDrawListFlags flags =
            std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill); // No seams.
        for (const auto& [a, b, c] : triangulate(outline)) list.AddTriangleFilled(at(a), at(b), at(c), inkOf(color));
        list.Flags = flags;
    }

    void grid(double step, Color color) const {
        const Bounds view = camera.visible();
        const Vec2 first{std::floor(view.low.x / step) * step, std::floor(view.low.y / step) * step};
        for (int line = 0; line * step < std::max(view.size().x, view.size().y) + step; ++line) {
            const Vec2 point = first + Vec2{step, step} * line;
            list.AddLine(at({point.x, view.low.y}), at({point.x, view.high.y}), inkOf(color));
            list.AddLine(at({view.low.x, point.y}), at({view.high.x, point.y}), inkOf(color));
        }
    }

    void tiles(const Piece& layer) const {
        const Tiles& all = layer.tiles;
        for (std::size_t start = 0, end = 0; start < all.cells.size(); start = end) {
            const std::size_t row = start / all.columns;
            for (end = start; end < (row + 1) * all.columns && all.cells[end] == all.cells[start];) ++end;
            const Vec2 corner = layer.position + Vec2{static_cast<double>(start % all.columns) * all.size.x,
                                                      -static_cast<double>(row) * all.size.y};
            const Vec2 opposite = corner + Vec2{static_cast<double>(end - start) * all.size.x, -all.size.y};
            const std::size_t kind = all.symbols.find(all.cells[start]);
            if (kind != std::string::npos) list.AddRectFilled(at(corner), at(opposite), inkOf(all.colors[kind]));
        }
    }

    void control(const Piece& piece) const {
        fill(piece.outline, piece.color);
        stroke(piece.outline, palette::white.faded(0.4), true, 1);
        Bounds box;
        for (const Vec2 corner : piece.outline) box.include(camera.toPixel(corner));

        const auto size = static_cast<float>(piece.textSize * camera.scale());
        const auto width = static_cast<float>(box.size().x);
        const ImVec2 extent = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, width, piece.label.c_str());
        const ImVec2 corner{static_cast<float>(box.low.x + (box.size().x - extent.x) * piece.textAlignment.x),
                            static_cast<float>(box.low.y + (box.size().y - extent.y) * piece.textAlignment.y)};
        list.AddText(nullptr, size, corner, inkOf(piece.textColor), piece.label.c_str(), nullptr, width);
    }

    void object(const Piece& piece) const {
        if (piece.kind == Piece::Kind::Route) return stroke(piece.outline, piece.color, false, 2);
        const ImVec2 middle = at(piece.position);
        if (piece.kind == Piece::Kind::Pin) {
            list.AddCircleFilled(middle, pinPixels, inkOf(piece.color));
        } else {
            fill(piece.outline, piece.color.faded(piece.kind == Piece::Kind::Zone ? 0.15 : 0.85));
            stroke(piece.outline, piece.color, true, 1.5F);
            if (piece.isRound) stroke({piece.position, piece.outline.front()}, palette::ink, false, 1.5F);
        }
        if (piece.node != editor::noNode)
            list.AddText(nullptr, 15, {middle.x + 9, middle.y - 20}, inkOf(labelColor), piece.label.c_str());
    }

    Color labelColor = palette::ink;
};

Polygon cornersOf(const Bounds& box) {
    return placed(boxPolygon(box.size()), box.center(), 0);
}

Bounds guiScreen() {
    const Vec2 size = ui::Gui().size();
    return {{0, -size.y}, {size.x, 0}};
}

} // namespace

void EditorWindow::frameAll() {
    Bounds all = m_editor.source().isGui() ? guiScreen() : Bounds{};
    for (const Piece& piece : m_editor.pieces()) {
        if (piece.kind == Piece::Kind::Pin) all.include(piece.position);
        for (const Vec2 corner : piece.outline) all.include(corner, m_editor.source().isGui() ? 0 : 2);
    }
    m_camera.frame(all, 16);
}

double EditorWindow::gridStep() const {
    constexpr double leastPixels = 8;
    return roundStep(leastPixels / m_camera.scale());
}

Vec2 EditorWindow::snapped(Vec2 point) const {
    const double step = m_snaps ? gridStep() : gridStep() / 10;
    return Vec2{std::round(point.x / step), std::round(point.y / step)} * step;
}

void EditorWindow::finishDrawing() {
    const char* className = m_tool == Tool::Trigger ? "Trigger" : "StaticShape";
    if (attempt(
            [&] { m_tool == Tool::Path ? m_editor.drawPath(m_drawn) : m_editor.drawPolygon(className, m_drawn); })) {
        m_drawn.clear();
    }
}

void EditorWindow::press(Vec2 point) {
    if (m_tool == Tool::Place) {
        attempt([&] { m_editor.place(m_className, snapped(point), m_datablock); });
        return;
    }
    if (m_tool == Tool::Polygon || m_tool == Tool::Trigger || m_tool == Tool::Path)
        return m_drawn.push_back(snapped(point));
    const editor::NodeId node = m_editor.pick(point, 1.5 * pinPixels / m_camera.scale());
    if (ImGui::GetIO().KeyShift) return select(node, true);
    const bool isSelected =
        node != editor::noNode && std::ranges::any_of(m_editor.selection, [&](editor::NodeId outer) {
            return m_editor.source().isGui() ? node == outer : m_editor.document().isWithin(node, outer);
        });
    if (m_tool == Tool::Move ? !isSelected : m_editor.selection.empty()) select(node, false);
    m_dragStart = m_dragged = point;
    if (m_tool == Tool::Paint) attempt([&] { m_editor.paint(point, m_symbol); }, false);
}

void EditorWindow::drag(Vec2 point) {
    const Vec2 start = m_dragStart.value_or(point);
    const Vec2 last = std::exchange(m_dragged, point);
    if (m_tool == Tool::Paint) {
        const int dabs = 1 + static_cast<int>(distance(last, point) * m_camera.scale() / 2);
        for (int dab = 1; dab <= dabs; ++dab) m_editor.paint(lerp(last, point, 1.0 * dab / dabs), m_symbol);
        return;
    }
    m_editor.rewind();
    const Bounds box = m_editor.bounds();
    if (box.isEmpty()) return;
    if (m_tool == Tool::Move) return m_editor.move(snapped(point - start));
    const Vec2 from = start - box.center();
    const Vec2 to = point - box.center();
    if (m_tool == Tool::Rotate) {
        const double step = m_snaps ? pi / 12 : pi / 180;
        return m_editor.rotate(std::round(wrapAngle(to.angle() - from.angle()) / step) * step);
    }
    // Each side follows the mouse, along the axes of a single object.
    const Piece* only = m_editor.selection.size() == 1 ? m_editor.pieceOf(m_editor.selection.front()) : nullptr;
    const double angle = only && !only->outline.empty() ? only->angle : 0;
    Bounds own;
    for (const Vec2 corner : angle != 0 ? only->outline : cornersOf(box)) own.include(corner.rotated(-angle));
    const Vec2 side = from.rotated(-angle);
    const Vec2 pull = snapped((to - from).rotated(-angle));
    const auto factor = [](double size, double growth) { return size > 0 ? std::max(1 + 2 * growth / size, 0.05) : 1; };
    m_editor.resize(
        {factor(own.size().x, side.x < 0 ? -pull.x : pull.x), factor(own.size().y, side.y < 0 ? -pull.y : pull.y)});
}

void EditorWindow::layOutStage() {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    m_camera.setViewport({{corner.x, corner.y}, {corner.x + size.x, corner.y + size.y}});
    if (!std::exchange(m_isFramed, true)) frameAll();
    ImGui::SetCursorPos({0, 0});
    ImGui::InvisibleButton("stage", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const Vec2 mouse{io.MousePos.x, io.MousePos.y};
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        m_camera.zoom(std::pow(1.2, io.MouseWheel), mouse);
        if (io.MouseDown[1] && !ImGui::IsMouseClicked(1)) m_camera.pan({io.MouseDelta.x, io.MouseDelta.y});
        m_pointer = m_camera.toWorld(mouse);
        if (ImGui::IsMouseClicked(0)) press(m_pointer);
    }
    if (m_dragStart && m_pointer != m_dragged) attempt([this] { drag(m_pointer); }, false);
    if (m_dragStart && !io.MouseDown[0]) {
        m_dragStart.reset();
        attempt([] {});
    }

    const bool isGui = m_editor.source().isGui();
    Sketch sketch{m_camera};
    sketch.fill(cornersOf(m_camera.visible()), isGui ? palette::ink : palette::paper);
    if (isGui) sketch.fill(cornersOf(guiScreen()), palette::slate);
    for (const Piece& piece : m_editor.pieces()) {
        if (piece.kind == Piece::Kind::Tiles) sketch.tiles(piece);
    }
    sketch.grid(roundStep(3 * gridStep()), palette::gray.faded(0.25));
    for (const Piece& piece : m_editor.pieces()) {
        if (piece.kind == Piece::Kind::Unplaced || piece.kind == Piece::Kind::Tiles || !m_editor.isOnShow(piece))
            continue;
        sketch.labelColor = palette::ink;
        for (const Piece* ground = m_editor.pieces().data(); !piece.label.empty() && ground != &piece; ++ground) {
            const std::size_t kind =
                ground->tiles.symbols.find(ground->tiles.symbolAt(piece.position - ground->position));
            if (kind != std::string::npos)
                sketch.labelColor = ground->tiles.colors[kind].isLight() ? palette::ink : palette::white;
        }
        isGui ? sketch.control(piece) : sketch.object(piece);
    }
    if (const Bounds box = m_editor.bounds(); !box.isEmpty()) {
        sketch.stroke(cornersOf(client::grown(box, (pinPixels + 1) / m_camera.scale())), palette::orange, true, 2.5F);
    }
    if (m_drawn.empty()) return;
    Polygon drawn = m_drawn;
    drawn.push_back(snapped(m_pointer));
    sketch.stroke(drawn, palette::orange, m_tool != Tool::Path, 2);
}

} // namespace fulcrum::view
