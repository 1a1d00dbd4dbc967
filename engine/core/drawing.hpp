#pragma once

#include "core/color.hpp"
#include "core/polygon.hpp"

#include <string>
#include <variant>
#include <vector>

// Pictures as plain data. Positions and radii are in metres. Line widths and text sizes are in pixels of a
// window 720 pixels high, so that they stay legible at any zoom.
namespace fulcrum::draw {

struct Line {
    std::vector<Vec2> points;
    Color color;
    double width = 2;
    bool hasArrowhead = false;
    bool isDashed = false;

    void serialize(auto& archive) { archive(points, color, width, hasArrowhead, isDashed); }
};

struct Circle {
    Vec2 center;
    double radius = 0;
    Color fill;
    Color outline{};
    double width = 2;

    void serialize(auto& archive) { archive(center, radius, fill, outline, width); }
};

struct Area {
    Polygon corners;
    Color fill;
    Color outline{};
    double width = 2;

    void serialize(auto& archive) { archive(corners, fill, outline, width); }
};

/// Centred on `position`, then raised by `lift` pixels.
struct Text {
    Vec2 position;
    std::string text;
    Color color;
    double size = 16;
    double lift = 0;

    void serialize(auto& archive) { archive(position, text, color, size, lift); }
};

/// Coloured squares, row by row. Row 0 is at the top, as in a map file.
struct Cells {
    Vec2 topLeft;
    double cellSize = 1;
    int columns = 0;
    std::vector<Color> colors;

    int rows() const { return columns > 0 ? static_cast<int>(colors.size()) / columns : 0; }
    void serialize(auto& archive) { archive(topLeft, cellSize, columns, colors); }
};

using Figure = std::variant<Line, Circle, Area, Text, Cells>;
using Figures = std::vector<Figure>;

/// Figures that are replaced together. Objects are at depth 0; a layer of negative depth lies under them.
struct Layer {
    int depth = 0;
    Figures figures;

    void serialize(auto& archive) { archive(depth, figures); }
};

struct Readout {
    std::string label;
    std::string value;

    void serialize(auto& archive) { archive(label, value); }
};

struct LegendEntry {
    std::string label;
    Color color;

    void serialize(auto& archive) { archive(label, color); }
};

struct Series {
    std::string label;
    Color color;
    std::vector<double> values; ///< Oldest first, about evenly spaced.

    void serialize(auto& archive) { archive(label, color, values); }
};

struct Plot {
    std::string title;
    std::vector<Series> series;

    void serialize(auto& archive) { archive(title, series); }
};

/// The words round the picture.
struct Overlay {
    std::string title;
    std::string caption;
    std::vector<Readout> readouts;
    std::vector<LegendEntry> legend;
    std::vector<std::string> log; ///< The latest few lines, oldest first.
    std::vector<Plot> plots;
    Bounds focus; ///< What the camera should frame; empty for everything.

    void serialize(auto& archive) { archive(title, caption, readouts, legend, log, plots, focus); }
};

/// Scales it about the origin, then moves it. What is measured in pixels stays as it is.
void transform(Figure& figure, Vec2 offset, double scale);

/// It counts neither line widths nor the size of text.
Bounds extentOf(const Figure& figure);

} // namespace fulcrum::draw
