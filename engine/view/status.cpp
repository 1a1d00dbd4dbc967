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

constexpr std::array<KeyHelp, 11> keyHelp{{
    {"W A S D, arrows", "Move"},
    {"Space, P", "Pause or resume"},
    {"N", "Step one tick"},
    {"+  −", "Faster, slower"},
    {"Drag", "Pan"},
    {"Wheel", "Zoom"},
    {"Home", "Frame the scene again"},
    {"F11", "Full screen"},
    {"F12", "Save a screenshot"},
    {"H", "Show or hide this help"},
    {"Esc", "Quit"},
}};

constexpr const char* keyHint =
    "H help   ·   Space pause   ·   N step   ·   + − speed   ·   Home reframe   ·   Esc quit";

std::string describeState(const Status& status) {
    if (status.isOver) return "Finished";
    std::string speed =
        status.speed < 1 ? fmt::format("1/{:g} speed", 1 / status.speed) : fmt::format("{:g}× speed", status.speed);
    if (status.isPaused) return status.speed == 1 ? "Paused" : "Paused, " + speed;
    return status.speed == 1 ? "" : speed;
}

std::string describeLength(double metres) {
    return metres >= 1000 ? fmt::format("{:g} km", metres / 1000) : fmt::format("{:g} m", metres);
}

} // namespace

void drawFooter(Pen& pen, const Typesetter& typesetter, const Layout& layout, const Status& status, Tick tick,
                double gridMetres, double gridPixels) {
    const double unit = layout.unit;
    const double y = std::round(layout.footer.center().y);
    TextStyle style{.size = 13 * unit, .color = palette::slate.mixed(palette::gray, 0.5), .align = Align::Right};

    double x = layout.footer.high.x;
    typesetter.draw(pen, fmt::format("{:.1f} s", static_cast<double>(tick) * tickSeconds), {x, y}, style);
    x -= std::round(80 * unit);

    const double barStart = x - std::round(gridPixels);
    pen.fillBox({{barStart, y}, {x, y + 1}}, style.color);
    for (const double end : {barStart, x}) pen.fillBox({{end, y - 3 * unit}, {end + 1, y + 1 + 3 * unit}}, style.color);
    const std::string length = describeLength(gridMetres);
    typesetter.draw(pen, length, {barStart - 7 * unit, y}, style);
    const double rightPart = barStart - typesetter.widthOf(length, style) - 24 * unit;

    x = layout.footer.low.x;
    if (const std::string state = describeState(status); !state.empty()) {
        const TextStyle pillStyle{.size = 13 * unit, .color = palette::white, .isBold = true};
        const double radius = 11 * unit;
        const double width = typesetter.widthOf(state, pillStyle) + radius * 2;
        pen.fill(roundedBox({{x, y - radius}, {x + width, y + radius}}, radius),
                 status.isOver ? palette::green : palette::slate);
        typesetter.draw(pen, state, {x + radius, y}, pillStyle);
        x += width + 14 * unit;
    }

    style.align = Align::Left;
    if (!status.notice.empty()) style.color = palette::ink;
    const std::string words = status.notice.empty() && status.showsKeys ? keyHint : status.notice;
    for (const std::string& line : typesetter.wrap(words, rightPart - x, style, 1))
        typesetter.draw(pen, line, {x, y}, style);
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
