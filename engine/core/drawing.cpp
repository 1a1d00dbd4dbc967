#include "core/drawing.hpp"

namespace fulcrum::draw {
namespace {

struct Measure {
    Bounds bounds;

    void includeAll(const std::vector<Vec2>& points) {
        for (const Vec2 point : points) bounds.include(point);
    }

    void operator()(const Line& line) { includeAll(line.points); }
    void operator()(const Area& area) { includeAll(area.corners); }
    void operator()(const Circle& circle) { bounds.include(circle.center, circle.radius); }
    void operator()(const Text& text) { bounds.include(text.position); }
    void operator()(const Cells& cells) {
        bounds.include(cells.topLeft);
        bounds.include(cells.topLeft + Vec2{cells.columns * cells.cellSize, -cells.rows() * cells.cellSize});
    }
};

struct Transform {
    Vec2 offset;
    double scale;

    void move(Vec2& point) const { point = point * scale + offset; }

    void operator()(Line& line) const {
        for (Vec2& point : line.points) move(point);
    }
    void operator()(Area& area) const {
        for (Vec2& corner : area.corners) move(corner);
    }
    void operator()(Circle& circle) const {
        move(circle.center);
        circle.radius *= scale;
    }
    void operator()(Text& text) const { move(text.position); }
    void operator()(Cells& cells) const {
        move(cells.topLeft);
        cells.cellSize *= scale;
    }
};

} // namespace

void transform(Figure& figure, Vec2 offset, double scale) {
    std::visit(Transform{offset, scale}, figure);
}

Bounds extentOf(const Figure& figure) {
    Measure measure;
    std::visit(measure, figure);
    return measure.bounds;
}

} // namespace fulcrum::draw
