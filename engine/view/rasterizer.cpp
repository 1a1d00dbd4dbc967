#include "view/rasterizer.hpp"

#include "client/bounds.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fulcrum::view {
namespace {

constexpr double largestText = 600;

} // namespace

Polyline Rasterizer::toPixels(Polyline points) const {
    for (Vec2& point : points) point = m_camera.toPixel(point);
    return points;
}

void Rasterizer::operator()(const draw::Line& line) {
    if (!(line.width > 0)) return;
    const double width = std::min(line.width * m_magnification, Pen::widestLine);
    Polyline points = toPixels(line.points);
    if (line.hasArrowhead && points.size() >= 2) points = drawArrowhead(std::move(points), line.color, width);
    if (line.isDashed) {
        m_pen.strokeDashed(points, line.color, width);
    } else {
        m_pen.stroke(points, line.color, width);
    }
}

Polyline Rasterizer::drawArrowhead(Polyline points, Color color, double width) {
    // A short arrow, as in a flow field, keeps some of its shaft.
    const double length = std::fmin(width * 2.5 + 6 * m_magnification, lengthOf(points) * 0.6);
    const Vec2 tip = points.back();
    Polyline shaft = shortened(std::move(points), length);
    const Vec2 base = shaft.back();
    const Vec2 wing = (tip - base).normalized().perpendicular() * std::max(length * 0.42, width * 0.75);
    m_pen.fill({tip, base + wing, base - wing}, color);
    return shaft;
}

void Rasterizer::operator()(const draw::Circle& circle) {
    const Vec2 center = m_camera.toPixel(circle.center);
    const double radius = circle.radius * m_camera.scale();
    m_pen.fillCircle(center, radius, circle.fill);
    m_pen.strokeCircle(center, radius, circle.outline, circle.width * m_magnification);
}

void Rasterizer::operator()(const draw::Area& area) {
    Polyline corners = toPixels(area.corners);
    m_pen.fill(corners, area.fill);
    if (area.outline.alpha > 0) m_pen.strokeLoop(std::move(corners), area.outline, area.width * m_magnification);
}

void Rasterizer::operator()(const draw::Text& text) {
    if (!(text.size > 0) || text.color.alpha == 0) return;
    // Light text is meant for a dark ground, where a paper halo would drown it.
    const Color halo = text.color.isLight() ? palette::ink.faded(0.35) : palette::paper.faded(0.9);
    const TextStyle style{.size = std::min(text.size * m_magnification, largestText),
                          .color = text.color,
                          .align = Align::Center,
                          .halo = halo.faded(text.color.alpha / 255.0)};

    const std::vector<std::string_view> lines = split(truncated(text.text, Typesetter::mostBytes), "\n");
    Vec2 at = m_camera.toPixel(text.position);
    at.y -= text.lift * m_magnification + style.lineHeight() * (static_cast<double>(lines.size()) - 1) / 2;
    for (const std::string_view line : lines) {
        const Vec2 reach{style.size * static_cast<double>(line.size()), style.size};
        if (client::overlap({at - reach, at + reach}, m_camera.viewport())) m_typesetter.draw(m_pen, line, at, style);
        at.y += style.lineHeight();
    }
}

} // namespace fulcrum::view
