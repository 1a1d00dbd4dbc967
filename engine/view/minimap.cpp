#include "client/bounds.hpp"
#include "view/gui_painter.hpp"

#include <algorithm>

namespace fulcrum::view {
namespace {

void fillWithin(Pen& pen, const client::Camera& camera, const Bounds& metres, Color color) {
    const Bounds& box = camera.viewport();
    const auto clamped = [&](Vec2 point) {
        const Vec2 pixel = camera.toPixel(point);
        return Vec2{std::clamp(pixel.x, box.low.x, box.high.x), std::clamp(pixel.y, box.low.y, box.high.y)};
    };
    if (color.alpha > 0) pen.fillBox({clamped(metres.low), clamped(metres.high)}, color);
}

/// At most one sample for each pixel, and one box for each run of a colour.
void mapTiles(Pen& pen, const client::Camera& camera, const client::Ghost& layer) {
    const Tiles& tiles = layer.appearance.tiles;
    const Vec2 origin = layer.current.position;
    if (tiles.columns == 0) return;
    const double step = tiles.size.x * std::ceil(1 / (tiles.size.x * camera.scale()));
    const Bounds view = camera.visible();
    const Vec2 first{std::floor((view.low.x - origin.x) / step), std::floor((view.low.y - origin.y) / step)};
    const Vec2 counts = view.size() / step;
    if (!(step > 0) || !first.isFinite()) return;
    for (int row = 0; row <= counts.y + 1; ++row) {
        const auto cornerOf = [&](int column) { return (first + Vec2{1.0 * column, 1.0 * row}) * step; };
        const auto colorOf = [&](int column) {
            return tiles.colorOf(tiles.symbolAt(cornerOf(column) + Vec2{step, step} / 2));
        };
        for (int start = 0, end = 0; start <= counts.x + 1; start = end) {
            while (end <= counts.x + 1 && colorOf(end) == colorOf(start)) ++end;
            fillWithin(pen, camera, {origin + cornerOf(start), origin + cornerOf(end) + Vec2{0, step}}, colorOf(start));
        }
    }
}

} // namespace

void drawMinimap(Pen& pen, const client::Replica& replica, const Bounds& box, Vec2 center, double range, double unit) {
    if (box.size().x < 1 || box.size().y < 1) return;
    std::vector<const client::Ghost*> shown;
    Bounds all;
    for (const auto& [id, ghost] : replica.ghosts()) {
        const Look look = ghost.appearance.look;
        if (ghost.appearance.isHidden || look == Look::Zone || look == Look::Route || look == Look::Pin) continue;
        if (ghost.appearance.color.alpha == 0 || ghost.identity.className == "Projectile" || ghost.isDead()) continue;
        shown.push_back(&ghost);
        all = client::joined(all, ghost.boundsAt(ghost.current));
    }
    client::Camera camera;
    camera.setViewport(box);
    camera.frame(range > 0 ? Bounds{center - Vec2{0, range}, center + Vec2{0, range}} : all);
    std::ranges::stable_sort(shown, {}, [](const client::Ghost* ghost) { return ghost->appearance.look; });
    for (const client::Ghost* ghost : shown) {
        const Appearance& appearance = ghost->appearance;
        const Vec2 pixel = camera.toPixel(ghost->current.position);
        if (appearance.look == Look::Ground) {
            mapTiles(pen, camera, *ghost);
        } else if (appearance.look == Look::Block) {
            fillWithin(pen, camera, ghost->boundsAt(ghost->current), appearance.color);
        } else if (client::covers(box, pixel)) {
            const double radius = std::clamp(appearance.shape.radius * camera.scale(), 3 * unit, 9 * unit);
            if (ghost == replica.find(replica.controlled())) pen.fillCircle(pixel, radius + 1.5 * unit, palette::white);
            pen.fillCircle(pixel, radius, appearance.color);
        }
    }
}

} // namespace fulcrum::view
