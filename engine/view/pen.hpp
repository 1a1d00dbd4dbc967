#pragma once

#include "core/color.hpp"
#include "view/polylines.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace fulcrum::view {

inline sf::Color toSfml(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}
inline sf::Vector2f toSfml(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Draws shapes in pixels, as batches of triangles. A slanted edge fades out over one pixel, which is smooth even where
/// there is no multisampling. Any coordinates are safe: what is off the target or not drawable is skipped.
class Pen {
public:
    static constexpr double widestLine = 400;

    explicit Pen(sf::RenderTarget& target);

    /// With round joins and ends. A line that ends where it began is a loop.
    void stroke(const Polyline& points, Color color, double width);
    void strokeDashed(const Polyline& points, Color color, double width);
    void strokeLoop(Polyline corners, Color color, double width);
    /// Concave and self-crossing ones too, by the even-odd rule.
    void fill(const Polyline& corners, Color color);
    /// With hard edges.
    void fillBox(const Bounds& box, Color color);
    void fillCircle(Vec2 center, double radius, Color color);
    void strokeCircle(Vec2 center, double radius, Color color, double width);

    /// Draws what is waiting, so that whatever is drawn on the target next lies over it.
    sf::RenderTarget& flush();
    /// The whole target.
    const Bounds& bounds() const { return m_bounds; }

private:
    /// A cut across a line: its edges lie half a width along `left` and `right`.
    struct Rib {
        Vec2 center;
        Vec2 left;
        Vec2 right;
    };

    void strokeInside(const Polyline& points, Color color, double width);
    void addCap(Vec2 center, Vec2 direction, double halfWidth, bool isStart);
    void addJoin(Vec2 before, Vec2 corner, Vec2 after, double halfWidth);
    void skinRibs(Color color, double width);

    void fillByRows(const Polyline& corners, const Bounds& extent, Color color);
    void featherEdges(const Polyline& corners, const Bounds& extent, Color color);
    /// Points round the unit circle, enough for one of this radius.
    const Polyline& unitCircle(double radius);

    void addTriangle(Vec2 a, Vec2 b, Vec2 c, Color color);
    /// The strip between two edges that run the same way, blending from one's colour to the other's.
    void addBand(Vec2 from, Vec2 to, Color color, Vec2 otherFrom, Vec2 otherTo, Color otherColor);

    sf::RenderTarget& m_target;
    Bounds m_bounds;
    std::vector<sf::Vertex> m_vertices;
    std::vector<Rib> m_ribs;
    std::vector<Polyline> m_unitCircles; ///< By their number of points.
};

} // namespace fulcrum::view
