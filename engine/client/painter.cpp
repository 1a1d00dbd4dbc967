#include "client/painter.hpp"

#include "client/bounds.hpp"
#include "client/labels.hpp"

#include <algorithm>

namespace fulcrum::client {
namespace {

// Sizes in pixels.
constexpr double pinRadius = 5;
constexpr double leastRadius = 2.5;
/// Smaller discs are plain dots: trimmings would only blur them, and a crowd has thousands.
constexpr double leastDetailedRadius = 5;
constexpr double ringGap = 4;
/// How far past its shape an object's trimmings and label may reach.
constexpr double overhang = 60;

struct Sitter {
    ObjectId id;
    const Ghost* ghost;
    net::Pose pose;
    bool isControlled;

    const Appearance& appearance() const { return ghost->appearance; }
    Look look() const { return ghost->appearance.look; }
};

Color darkened(Color color, double fraction) {
    Color dark = palette::ink;
    dark.alpha = color.alpha;
    return color.mixed(dark, fraction);
}

class ObjectPainter {
public:
    ObjectPainter(const Viewpoint& viewpoint, const FigureSink& sink)
        : m_sink(sink), m_pixel(viewpoint.magnification / viewpoint.camera.scale()) {}

    void paintShadow(const Sitter& sitter) const {
        if (sitter.look() < Look::Pickup || !sitter.appearance().shape.isCircle() || !isDetailed(sitter)) return;
        const Color shade = palette::ink.faded(0.07 * sitter.appearance().color.alpha / 255);
        const double radius = radiusOf(sitter);
        const Vec2 center = sitter.pose.position + Vec2{0.07, -0.15} * radius;
        for (const double spread : {1.16, 1.08, 1.0}) m_sink(draw::Circle{center, radius * spread, shade});
    }

    void paint(const Sitter& sitter) const {
        const Color color = sitter.appearance().color;
        switch (sitter.look()) {
        case Look::Ground:
            sitter.appearance().tiles.columns > 0 ? m_sink(cellsOf(*sitter.ghost))
                                                  : paintShape(sitter, color, palette::none, 0);
            break;
        case Look::Zone: paintZone(sitter); break;
        case Look::Route: paintRoute(sitter.appearance()); break;
        case Look::Block: paintShape(sitter, color, palette::none, 0); break;
        case Look::Pin: m_sink(draw::Circle{sitter.pose.position, radiusOf(sitter), color, palette::white, 1.5}); break;
        case Look::Pickup: paintPickup(sitter); break;
        case Look::Character: paintCharacter(sitter); break;
        }
    }

    /// With the size that small things are given to keep them visible.
    Bounds boundsOf(const Sitter& sitter) const {
        Bounds bounds = sitter.ghost->boundsAt(sitter.pose);
        if (sitter.look() >= Look::Pin && sitter.appearance().shape.isCircle()) {
            bounds.include(sitter.pose.position, radiusOf(sitter));
        }
        return sitter.isControlled ? grown(bounds, ringGap * m_pixel) : bounds;
    }

private:
    /// Of the circle that it is drawn as, or of the one round its polygon.
    double radiusOf(const Sitter& sitter) const {
        if (sitter.look() == Look::Pin) return pinRadius * m_pixel;
        const Shape& shape = sitter.appearance().shape;
        double radius = shape.isCircle() ? shape.radius : 0;
        for (const Vec2 corner : shape.corners) radius = std::max(radius, corner.length());
        return sitter.look() >= Look::Pickup ? std::max(radius, leastRadius * m_pixel) : radius;
    }

    bool isDetailed(const Sitter& sitter) const { return radiusOf(sitter) >= leastDetailedRadius * m_pixel; }

    void paintShape(const Sitter& sitter, Color fill, Color outline, double width) const {
        const Shape& shape = sitter.appearance().shape;
        const Vec2 position = sitter.pose.position;
        if (shape.isCircle()) {
            m_sink(draw::Circle{position, radiusOf(sitter), fill, outline, width});
        } else {
            m_sink(draw::Area{placed(shape.corners, position, sitter.pose.angle), fill, outline, width});
        }
    }

    void paintZone(const Sitter& sitter) const {
        const Appearance& zone = sitter.appearance();
        paintShape(sitter, zone.color.faded(zone.isActive ? 0.26 : 0.08), palette::none, 0);

        Polygon edge = zone.shape.corners;
        if (zone.shape.isCircle()) {
            constexpr int sides = 120;
            for (int i = 0; i < sides; ++i) edge.push_back(Vec2::fromAngle(2 * pi * i / sides) * zone.shape.radius);
        }
        edge.push_back(edge.front());
        m_sink(draw::Line{.points = placed(std::move(edge), sitter.pose.position, sitter.pose.angle),
                          .color = zone.color.faded(zone.isActive ? 1 : 0.65),
                          .width = zone.isActive ? 2.5 : 1.5,
                          .isDashed = true});
    }

    void paintRoute(const Appearance& route) const {
        const Polygon& waypoints = route.shape.corners;
        m_sink(draw::Line{.points = waypoints, .color = route.color, .width = 2, .isDashed = true});
        // Arrows go halfway along each leg, since the markers' pins would cover them at the ends.
        for (std::size_t i = 1; i < waypoints.size(); ++i) {
            const Vec2 leg = waypoints[i] - waypoints[i - 1];
            if (leg.length() < 50 * m_pixel) continue;
            const Vec2 middle = waypoints[i - 1] + leg / 2;
            const Vec2 half = leg.normalized() * (10 * m_pixel);
            m_sink(draw::Line{.points = {middle - half, middle + half}, .color = route.color, .hasArrowhead = true});
        }
    }

    void paintPickup(const Sitter& sitter) const {
        const Color color = sitter.appearance().color;
        if (!isDetailed(sitter)) return paintShape(sitter, color, palette::none, 0);
        paintShape(sitter, color, darkened(color, 0.25), 1.5);
        const double side = radiusOf(sitter) * 0.65;
        m_sink(draw::Area{placed(boxPolygon({side, side}), sitter.pose.position, pi / 4), markOn(color)});
    }

    void paintCharacter(const Sitter& sitter) const {
        const Color color = sitter.appearance().color;
        const double radius = radiusOf(sitter);
        if (sitter.isControlled) {
            m_sink(draw::Circle{sitter.pose.position, radius + ringGap * m_pixel, palette::white, color, 2});
        }
        if (!isDetailed(sitter)) return paintShape(sitter, color, palette::none, 0);

        paintShape(sitter, color, darkened(color, 0.3), 1.5);
        Polygon dart{{0.7, 0}, {-0.36, 0.46}, {-0.12, 0}, {-0.36, -0.46}};
        const double size = sitter.appearance().shape.isCircle() ? radius : radius * 0.6;
        for (Vec2& corner : dart) corner = corner * size;
        m_sink(draw::Area{placed(std::move(dart), sitter.pose.position, sitter.pose.angle), markOn(color)});
    }

    static Color markOn(Color color) {
        return (color.isLight() ? palette::ink : palette::white).faded(color.alpha / 255.0);
    }

    const FigureSink& m_sink;
    double m_pixel; ///< In metres.
};

std::vector<Sitter> sittersInView(const Replica& replica, const Viewpoint& viewpoint) {
    const Camera& camera = viewpoint.camera;
    const Bounds view = grown(camera.visible(), overhang * viewpoint.magnification / camera.scale());
    std::vector<Sitter> sitters;
    for (const auto& [id, ghost] : replica.ghosts()) {
        if (ghost.appearance.isHidden) continue;
        const net::Pose pose = ghost.poseAt(viewpoint.fraction);
        const double spill = ghost.sprite ? ghost.sprite->size.length() / 2 + ghost.sprite->offset.length() : 0;
        if (overlap(ghost.boundsAt(pose), grown(view, spill)))
            sitters.push_back({id, &ghost, pose, id == replica.controlled()});
    }
    std::ranges::stable_sort(sitters, {}, [](const Sitter& each) { return std::pair(each.look(), each.isControlled); });
    return sitters;
}

std::vector<const draw::Layer*> layersByDepth(const Replica& replica) {
    std::vector<const draw::Layer*> layers;
    for (const draw::Canvas* canvas : {&replica.serverCanvas(), &replica.localCanvas()}) {
        for (const auto& [name, layer] : canvas->layers()) layers.push_back(&layer);
    }
    std::ranges::stable_sort(layers, {}, &draw::Layer::depth);
    return layers;
}

} // namespace

draw::Cells cellsOf(const Ghost& layer) {
    const Tiles& tiles = layer.appearance.tiles;
    // Cells are square, so rows of another height are sampled.
    const double mostRows = std::fmin(10'000, 4e6 / std::max(tiles.columns, 1));
    const double side = tiles.size.x;
    const double wanted = std::fmax(std::round(tiles.rows() * tiles.size.y / side), 0); // Also for NaN.
    const auto rows = static_cast<int>(std::fmin(wanted, std::fmax(mostRows, tiles.rows())));
    draw::Cells cells{layer.current.position, side, tiles.columns, {}};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < tiles.columns; ++column) {
            cells.colors.push_back(tiles.colorOf(tiles.symbolAt(Vec2{column + 0.5, -row - 0.5} * side)));
        }
    }
    return cells;
}

std::size_t paint(const Replica& replica, const Viewpoint& viewpoint, const FigureSink& sink, const Dresser& dresser) {
    const std::vector<const draw::Layer*> layers = layersByDepth(replica);
    const auto paintLayers = [&](bool areUnder) {
        for (const draw::Layer* layer : layers) {
            if ((layer->depth < 0) != areUnder) continue;
            for (const draw::Figure& figure : layer->figures) sink(figure);
        }
    };

    const std::vector<Sitter> sitters = sittersInView(replica, viewpoint);
    const ObjectPainter painter(viewpoint, sink);
    const auto paintOne = [&](const Sitter& each) {
        if (!dresser || !each.ghost->sprite || !dresser(each.id, *each.ghost, each.pose)) painter.paint(each);
    };
    const auto firstOf = [&](Look look) { return std::ranges::lower_bound(sitters, look, {}, &Sitter::look); };
    const auto standing = firstOf(Look::Pickup);
    std::for_each(sitters.begin(), firstOf(Look::Zone), paintOne);
    paintLayers(true);
    // Shadows fall on the floor, zones, routes and walls, but never on a neighbour. A sprite brings its own.
    std::for_each(firstOf(Look::Zone), standing, paintOne);
    std::for_each(standing, sitters.end(), [&](const Sitter& each) {
        if (!dresser || !each.ghost->sprite) painter.paintShadow(each);
    });
    std::for_each(standing, sitters.end(), paintOne);
    paintLayers(false);

    Labels labels(viewpoint);
    for (const Sitter& sitter : sitters) labels.add(*sitter.ghost, painter.boundsOf(sitter), sitter.isControlled);
    labels.paint(sink);
    return sitters.size();
}

} // namespace fulcrum::client
