#include "view/diagram_panel.hpp"

#include <imgui.h>

#include <algorithm>

namespace fulcrum::view {
namespace {

ImU32 packed(Color color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

ImVec2 toImGui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

struct DiagramPainter {
    Vec2 onScreen(Vec2 point) const { return origin + Vec2{point.x, -point.y} * scale; }

    std::vector<ImVec2> onScreen(const std::vector<Vec2>& points) const {
        std::vector<ImVec2> placed;
        for (const Vec2 point : points) placed.push_back(toImGui(onScreen(point)));
        return placed;
    }

    void operator()(const draw::Line& line) const {
        const std::vector<ImVec2> points = onScreen(line.points);
        list.AddPolyline(points.data(), static_cast<int>(points.size()), packed(line.color), 0, line.width);
        if (!line.hasArrowhead) return;
        const Vec2 tip = onScreen(line.points.back());
        const Vec2 back = (onScreen(line.points[points.size() - 2]) - tip).normalized() * 9;
        list.AddTriangleFilled(toImGui(tip), toImGui(tip + back.rotated(-0.45)), toImGui(tip + back.rotated(0.45)),
                               packed(line.color));
    }

    /// A diagram's are convex.
    void operator()(const draw::Area& area) const {
        std::vector<ImVec2> corners = onScreen(area.corners);
        std::ranges::reverse(corners);
        list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), packed(area.fill));
        list.AddPolyline(corners.data(), static_cast<int>(corners.size()), packed(area.outline), ImDrawFlags_Closed,
                         area.width);
    }

    void operator()(const draw::Text& text) const {
        const auto size = static_cast<float>(1.08 * text.size * scale); // ImGui measures a line, and not an em.
        const ImVec2 extent = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, text.text.c_str());
        list.AddText(ImGui::GetFont(), size, toImGui(onScreen(text.position) - Vec2{extent.x, extent.y} / 2),
                     packed(text.color), text.text.c_str());
    }

    void operator()(const auto& /*other*/) const {}

    ImDrawList& list;
    Vec2 origin;
    double scale;
};

} // namespace

void layOutDiagrams(const std::vector<ui::Workbench::Diagram>& diagrams, Vec2 topRight, Vec2 room) {
    constexpr double padding = 14;
    if (diagrams.empty()) return;
    Vec2 whole;
    for (const ui::Workbench::Diagram& each : diagrams)
        whole = {std::max(whole.x, each.size.x), whole.y + each.size.y + padding};
    const Vec2 frame{2 * padding, 2 * padding};
    const double scale = std::clamp(std::min((room.x - frame.x) / whole.x, (room.y - frame.y) / whole.y), 0.8, 1.28);
    const Vec2 wanted = whole * scale + frame;

    ImGui::SetNextWindowPos(toImGui(topRight), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize(toImGui({std::min(wanted.x + 1, room.x), std::min(wanted.y + 1, room.y)}));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(palette::paper));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toImGui(frame / 2));
    ImGui::Begin("Diagrams", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_HorizontalScrollbar);
    for (const ui::Workbench::Diagram& each : diagrams) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const DiagramPainter painter{*ImGui::GetWindowDrawList(), {corner.x, corner.y}, scale};
        for (const draw::Figure& figure : each.figures) std::visit(painter, figure);
        ImGui::Dummy(toImGui(each.size * scale));
    }
    ImGui::End();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

} // namespace fulcrum::view
