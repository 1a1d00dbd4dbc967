#include "view/status.hpp"

#include "view/panel.hpp"

#include <fmt/core.h>

#include <array>

namespace fulcrum::view {
namespace {

struct KeyHelp {
    const char* keys;
    const char* action;
};

constexpr std::array<KeyHelp, 15> keyHelp{{
    {"W A S D, arrows", "Move"},
    {"Space, P", "Pause or resume"},
    {"N, B", "Step one tick on, or back"},
    {"Backspace", "Rewind two seconds"},
    {"F5", "Restart with the same seed"},
    {"F6", "Restart with a new seed"},
    {"+  −", "Faster, slower"},
    {"Right drag", "Pan"},
    {"Wheel", "Zoom"},
    {"Home", "Frame the scene again"},
    {"`  F9", "Console, inspector"},
    {"F11", "Full screen"},
    {"F12", "Save a screenshot"},
    {"H", "Show or hide this help"},
    {"Esc", "Quit"},
}};

std::string describeLength(double metres) {
    return metres >= 1000 ? fmt::format("{:g} km", metres / 1000) : fmt::format("{:g} m", metres);
}

} // namespace

void drawFooter(Pen& pen, const Typesetter& typesetter, const Layout& layout, Tick tick, double gridMetres,
                double gridPixels) {
    const double unit = layout.unit;
    const double y = std::round(layout.footer.center().y);
    const TextStyle style{.size = 13 * unit, .color = palette::slate.mixed(palette::gray, 0.5), .align = Align::Right};

    double x = layout.footer.high.x;
    typesetter.draw(pen, fmt::format("{:.1f} s", static_cast<double>(tick) * tickSeconds), {x, y}, style);
    x -= std::round(80 * unit);

    const double barStart = x - std::round(gridPixels);
    pen.fillBox({{barStart, y}, {x, y + 1}}, style.color);
    for (const double end : {barStart, x}) pen.fillBox({{end, y - 3 * unit}, {end + 1, y + 1 + 3 * unit}}, style.color);
    const std::string length = describeLength(gridMetres);
    typesetter.draw(pen, length, {barStart - 7 * unit, y}, style);
}

void drawHelp(Pen& pen, const Typesetter& typesetter, double unit) {
    const double rowHeight = 32 * unit;
    const Vec2 middle = pen.bounds().center();
    const Vec2 half{240 * unit, rowHeight * (keyHelp.size() + 1.5) / 2};
    pen.fillBox(pen.bounds(), palette::ink.faded(0.3));
    drawCard(pen, {middle - half, middle + half}, unit);

    const TextStyle keyStyle{.size = 17 * unit, .isBold = true, .align = Align::Right};
    const TextStyle actionStyle{.size = 17 * unit, .color = palette::slate};
    double y = middle.y - rowHeight * (keyHelp.size() - 1) / 2;
    for (const KeyHelp& row : keyHelp) {
        typesetter.draw(pen, row.keys, {middle.x - 36 * unit, y}, keyStyle);
        typesetter.draw(pen, row.action, {middle.x - 12 * unit, y}, actionStyle);
        y += rowHeight;
    }
}

} // namespace fulcrum::view
