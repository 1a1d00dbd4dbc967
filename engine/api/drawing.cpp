#include "api/arguments.hpp"
#include "api/topics.hpp"
#include "core/text.hpp"
#include "script/heap/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::api {
namespace {

using script::Array;
using script::Grid;
using Text = const std::string&;
using V = const Vec2&;
using Ink = const Color&;

constexpr std::size_t longestText = 400;
constexpr std::size_t mostPanelEntries = 24;

draw::Canvas& canvas() {
    return Runtime::current().canvas();
}

std::string clipped(Text text) {
    return std::string(truncated(text, longestText));
}

std::uint8_t channel(double level) {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(level, 0), 1) * 255));
}

/// The entry with that label, added if there is room.
template <class Entry>
Entry& entryFor(std::vector<Entry>& entries, Text label) {
    const auto found = std::ranges::find(entries, clipped(label), &Entry::label);
    if (found != entries.end()) return *found;
    if (entries.size() == mostPanelEntries) entries.pop_back();
    return entries.emplace_back(Entry{clipped(label), {}});
}

void drawCells(const Grid& colors, V topLeft, double cellSize) {
    const auto* first = static_cast<const Color*>(colors.items().slot(0));
    script::chargeBytes(colors.items().size() * sizeof(Color));
    if (canvas().isEnabled())
        canvas().add(draw::Cells{topLeft, cellSize, colors.width(), {first, first + colors.items().size()}});
}

void bindColors(script::Catalog& catalog) {
    script::TypeBinder type = catalog.type(
        "Color", "A colour. The named ones suit a projector and colour-blind viewers. The default is none.",
        asOBJ_VALUE | asOBJ_POD | asOBJ_APP_CLASS_ALLINTS | asGetTypeTraits<Color>(), sizeof(Color));
    type.constructor("void f()", "", [](Color* memory) { *memory = {}; });
    type.constructor("void f(double red, double green, double blue, double opacity = 1)", "Each from 0 to 1.",
                     [](Color* memory, double red, double green, double blue, double opacity) {
                         *memory = {channel(red), channel(green), channel(blue), channel(opacity)};
                     });
    type.method("bool opEquals(const Color&in) const", "", [](Ink self, Ink other) { return self == other; });
    type.method("Color faded(double opacity) const", "Invisible at 0, unchanged at 1.",
                [](Ink self, double opacity) { return self.faded(opacity); });
    type.method("Color mixed(const Color&in other, double fraction) const", "This colour at 0, `other` at 1.",
                [](Ink self, Ink other, double fraction) { return self.mixed(other, fraction); });
    for (const NamedColor& named : namedColors) {
        catalog.constant(catalog.keep(fmt::format("const Color {}", named.name)), "From the palette.", &named.color);
    }
}

void bindFigures(script::Catalog& catalog) {
    catalog.function(
        "void line(const Vec2&in from, const Vec2&in to, const Color&in color = draw::ink, double width = 2)",
        "Like every figure, it lasts for this tick unless it is in a layer. Widths are in pixels.",
        [](V from, V to, Ink color, double width) {
            addFigure(draw::Line{{from, to}, color, width});
        });
    catalog.function(
        "void arrow(const Vec2&in from, const Vec2&in to, const Color&in color = draw::ink, double width = 2)",
        "A line with a head at `to`.", [](V from, V to, Ink color, double width) {
            addFigure(draw::Line{{from, to}, color, width, true});
        });
    catalog.function(
        "void dashes(const Vec2&in from, const Vec2&in to, const Color&in color = draw::ink, double width = 2)",
        "A dashed line.", [](V from, V to, Ink color, double width) {
            addFigure(draw::Line{{from, to}, color, width, false, true});
        });
    catalog.function("void path(const array<Vec2>&in points, const Color&in color = draw::ink, double width = 2)",
                     "A line through the points.", [](const Array& points, Ink color, double width) {
                         addFigure(draw::Line{points.toVector<Vec2>(), color, width});
                     });
    catalog.function("void circle(const Vec2&in center, double radius, const Color&in fill, "
                     "const Color&in outline = draw::none, double width = 2)",
                     "The radius is in metres.", [](V center, double radius, Ink fill, Ink outline, double width) {
                         addFigure(draw::Circle{center, radius, fill, outline, width});
                     });
    catalog.function("void box(const Vec2&in center, const Vec2&in size, const Color&in fill, "
                     "const Color&in outline = draw::none, double width = 2)",
                     "A rectangle along the axes.", [](V center, V size, Ink fill, Ink outline, double width) {
                         addFigure(draw::Area{placed(boxPolygon(size), center, 0), fill, outline, width});
                     });
    catalog.function("void polygon(const array<Vec2>&in corners, const Color&in fill, "
                     "const Color&in outline = draw::none, double width = 2)",
                     "Any simple polygon.", [](const Array& corners, Ink fill, Ink outline, double width) {
                         addFigure(draw::Area{corners.toVector<Vec2>(), fill, outline, width});
                     });
    catalog.function("void label(const Vec2&in position, const string&in text, const Color&in color = draw::ink, "
                     "double size = 16, double lift = 0)",
                     "Text centred there, then raised by `lift` pixels.",
                     [](V position, Text words, Ink color, double size, double lift) {
                         addFigure(draw::Text{position, clipped(words), color, size, lift});
                     });
    catalog.function(
        "void cells(const Grid<Color>&in colors, const Vec2&in topLeft = Vec2(), double cellSize = 1)",
        "Coloured squares. Row 0 is at the top, so by default cell (x, y) is centred on (x + 0.5, -y - 0.5).",
        drawCells);
    catalog.function(
        "void beginLayer(const string&in name, int depth = 1)",
        "Empties that layer and sends figures to it. They stay until it is begun again. Objects are at depth 0.",
        [](Text name, int depth) { canvas().beginLayer(clipped(name), depth); });
    catalog.function("void endLayer()", "Figures last for one tick again.", [] { canvas().endLayer(); });
    catalog.function(
        "void origin(const Vec2&in offset, double scale = 1)",
        "Until the next tick or call, figures are scaled and then moved by this: for pictures side by side.",
        [](V offset, double scale) { canvas().setOrigin(offset, scale); });
    catalog.function("bool isWatched()", "False when nobody will see the drawing, so that it can be skipped.",
                     [] { return canvas().isEnabled(); });
}

void bindOverlay(script::Catalog& catalog) {
    catalog.function("void title(const string&in text)", "The heading of the window.",
                     [](Text words) { canvas().editOverlay().title = clipped(words); });
    catalog.function("void caption(const string&in text)", "The line under it.",
                     [](Text words) { canvas().editOverlay().caption = clipped(words); });
    catalog.function(
        "void readout(const string&in name, const string&in value)", "Adds or updates a figure in the side panel.",
        [](Text name, Text value) { entryFor(canvas().editOverlay().readouts, name).value = clipped(value); });
    catalog.function("void legend(const string&in meaning, const Color&in color)",
                     "Adds or updates an entry of the key.",
                     [](Text meaning, Ink color) { entryFor(canvas().editOverlay().legend, meaning).color = color; });
    catalog.function("void note(const string&in text)",
                     "Adds to the log in the side panel, which keeps the last eight.", [](Text words) {
                         constexpr std::size_t mostLines = 8;
                         std::vector<std::string>& log = canvas().editOverlay().log;
                         if (log.size() == mostLines) log.erase(log.begin());
                         log.push_back(clipped(words));
                     });
    catalog.function("void clearPanel()", "Removes every readout, legend entry and note.", [] {
        draw::Overlay& overlay = canvas().editOverlay();
        overlay.readouts.clear();
        overlay.legend.clear();
        overlay.log.clear();
    });
    catalog.function("void focus(const Vec2&in corner, const Vec2&in opposite)", "Has the camera frame that rectangle.",
                     [](V corner, V opposite) {
                         Bounds& focus = canvas().editOverlay().focus = {};
                         focus.include(corner);
                         focus.include(opposite);
                     });
}

} // namespace

void bindDrawing(script::Catalog& catalog) {
    catalog.begin("draw", "draw");
    bindColors(catalog);
    bindFigures(catalog);
    bindOverlay(catalog);
}

} // namespace fulcrum::api
