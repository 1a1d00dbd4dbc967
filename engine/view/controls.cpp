#include "view/controls.hpp"

#include "client/bounds.hpp"
#include "core/text.hpp"
#include "view/panel.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::view {
namespace {

using Kind = Control::Kind;

/// Draws one control at a time.
struct ControlPainter {
    Pen& pen;
    const Typesetter& typesetter;
    const Status& status;
    double unit;

    void paint(const Control& control) const {
        const Vec2 middle = control.box.center();
        const auto arrow = [&](double x, double width) {
            pen.fill({middle + Vec2{x, -6} * unit, middle + Vec2{x + width, 0} * unit, middle + Vec2{x, 6} * unit},
                     palette::slate);
        };
        const auto bar = [&](double x) {
            pen.fillBox({middle + Vec2{x, -6} * unit, middle + Vec2{x + 3, 6} * unit}, palette::slate);
        };
        if (control.kind < Kind::Timeline) drawCard(pen, control.box, unit * 0.7);
        switch (control.kind) {
        case Kind::Restart: return bar(-6), arrow(6, -9);
        case Kind::Rewind: return arrow(0, -7), arrow(7, -7);
        case Kind::Pause: return status.isPaused || status.isOver ? arrow(-4, 10) : (bar(-5), bar(2));
        case Kind::Step: return arrow(-6, 9), bar(3);
        case Kind::Slower: return paintSpeed(control.box);
        case Kind::Faster: return write("+", middle);
        case Kind::NewSeed: return write(fmt::format("Seed {}", status.seed.value_or(0)), middle);
        case Kind::Timeline: return paintTimeline(control.box);
        case Kind::Slider:
        case Kind::Choice: return paintParameter(control);
        }
    }

    void write(const std::string& words, Vec2 at) const {
        typesetter.draw(pen, words, at,
                        {.size = 15 * unit, .color = palette::slate, .isBold = true, .align = Align::Center});
    }

    void paintSpeed(const Bounds& slower) const {
        write("−", slower.center());
        write(status.speed < 1 ? fmt::format("1/{:g}", 1 / status.speed) : fmt::format("{:g}×", status.speed),
              {slower.high.x + 22 * unit, slower.center().y});
    }

    void paintTrack(const Bounds& box, double y, double fraction) const {
        const Vec2 knob{std::lerp(box.low.x, box.high.x, std::clamp(fraction, 0.0, 1.0)), y};
        pen.stroke({{box.low.x, y}, {box.high.x, y}}, palette::mist, 5 * unit);
        pen.stroke({{box.low.x, y}, knob}, palette::blue, 5 * unit);
        pen.fillCircle(knob, 8 * unit, palette::white);
        pen.strokeCircle(knob, 7.5 * unit, palette::blue, 2.5 * unit);
    }

    void paintTimeline(const Bounds& box) const {
        if (!status.notice.empty()) return;
        paintTrack(box, box.center().y,
                   static_cast<double>(status.position) / static_cast<double>(std::max<Tick>(status.length, 1)));
    }

    void paintParameter(const Control& control) const {
        const Parameter& parameter = status.parameters[control.parameter];
        const Bounds& box = control.box;
        const double top = box.low.y + 10 * unit;
        const double bottom = box.high.y - 12 * unit;
        typesetter.drawFitted(pen, parameter.name, {box.low.x, top}, box.size().x - 44 * unit,
                              {.size = 16 * unit, .color = palette::slate});
        if (control.kind == Kind::Choice) {
            drawCard(pen, {{box.low.x, bottom - 12 * unit}, box.high}, unit * 0.7);
            return typesetter.drawFitted(pen, parameter.value, {box.center().x, bottom}, box.size().x,
                                         {.size = 16 * unit, .isBold = true, .align = Align::Center});
        }
        const double value = parseNumber(parameter.value).value_or(0);
        const TextStyle style{.size = 16 * unit, .isBold = true, .align = Align::Right};
        typesetter.draw(pen, fmt::format("{:g}", value), {box.high.x, top}, style);
        paintTrack(box, bottom, (value - parameter.least) / (parameter.most - parameter.least));
    }
};

} // namespace

double Control::fractionAt(Vec2 pixel) const {
    return std::clamp((pixel.x - box.low.x) / box.size().x, 0.0, 1.0);
}

std::vector<Control> placeControls(const Layout& layout, const Status& status) {
    if (!status.showsControls) return {};
    std::vector<Control> controls;
    const double unit = layout.unit;
    const double y = std::round(layout.footer.center().y);
    double x = layout.footer.low.x;
    const auto add = [&](Kind kind, double width, double gap) {
        controls.push_back({kind, {{x, y - 14 * unit}, {x + width * unit, y + 14 * unit}}});
        x += (width + gap) * unit;
    };
    for (const Kind kind : {Kind::Restart, Kind::Rewind, Kind::Pause}) add(kind, 34, 4);
    add(Kind::Step, 34, 14);
    add(Kind::Slower, 28, 44);
    add(Kind::Faster, 28, 14);
    if (status.seed) add(Kind::NewSeed, 42 + 10.0 * static_cast<double>(std::to_string(*status.seed).size() + 1), 10);
    x += 10 * unit;
    add(Kind::Timeline, std::max(40.0, (layout.footer.high.x - x) / unit - 330), 0);

    for (std::size_t index = 0; index < layout.sliders.size(); ++index) {
        const bool isChoice = status.parameters[index].kind == Parameter::Kind::Choice;
        controls.push_back({isChoice ? Kind::Choice : Kind::Slider, layout.sliders[index], index});
    }
    return controls;
}

void drawControls(Pen& pen, const Typesetter& typesetter, const Layout& layout, const Status& status) {
    const ControlPainter painter{pen, typesetter, status, layout.unit};
    for (const Control& control : placeControls(layout, status)) {
        painter.paint(control);
        if (control.kind != Kind::Timeline) continue;
        const double y = control.box.center().y;
        const TextStyle style{.size = 14 * layout.unit, .color = palette::slate};
        typesetter.draw(pen, status.isOver ? "Finished" : "H for help", {control.box.high.x + 22 * layout.unit, y},
                        style);
        typesetter.drawFitted(pen, status.notice, {control.box.low.x, y}, control.box.size().x, style);
    }
}

std::string valueAt(const Parameter& parameter, double fraction) {
    const double least = parameter.kind == Parameter::Kind::Integer ? 1 : 0;
    const double step = std::max(least, roundStep((parameter.most - parameter.least) / 120));
    const double rounded = std::round(std::lerp(parameter.least, parameter.most, fraction) / step) * step;
    const double value = parseNumber(fmt::format("{:.12g}", rounded + 0.0)).value_or(parameter.least);
    const bool isEnd = fraction == 0 || fraction == 1;
    const double chosen = isEnd ? std::lerp(parameter.least, parameter.most, fraction)
                                : std::clamp(value, parameter.least, parameter.most);
    return fmt::format("{}", chosen);
}

std::string nextChoice(const Parameter& parameter) {
    const std::size_t index = std::ranges::find(parameter.choices, parameter.value) - parameter.choices.begin();
    return parameter.choices[(index + 1) % parameter.choices.size()];
}

} // namespace fulcrum::view
