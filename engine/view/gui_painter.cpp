#include "view/gui_painter.hpp"

#include "client/bounds.hpp"
#include "core/text.hpp"
#include "view/sprite_painter.hpp"

#include <algorithm>

namespace fulcrum::view {
namespace {

using Anchor = ui::Control::Anchor;
using GuiKind = ui::Control::Kind;

class GuiPainter {
public:
    GuiPainter(Pen& pen, const Typesetter& typesetter, ArtStore& art, ui::Presentation& presentation)
        : m_pen(pen), m_typesetter(typesetter), m_art(art), m_presentation(presentation),
          m_unit(ui::Gui::scaleFor(pen.bounds().size())), m_hovered(presentation.gui.hovered()),
          m_focused(presentation.gui.focused()) {}

    void paint(const ui::Control& control) {
        if (!control.isVisible) return;
        const auto snapped = [&](Vec2 point) {
            return Vec2{std::round(point.x * m_unit), std::round(point.y * m_unit)};
        };
        const Bounds box{snapped(control.box.low), snapped(control.box.high)};
        fill(control, box, backgroundOf(control));
        if (!control.image.empty()) paintImage(control, box);
        const Bounds padded{box.low + Vec2{10 * m_unit, 0}, box.high - Vec2{10 * m_unit, 0}};
        switch (control.kind) {
        case GuiKind::Bar:
            fill(control, {box.low, {std::lerp(box.low.x, box.high.x, control.value), box.high.y}}, control.color);
            paintText(control, padded, palette::white);
            break;
        case GuiKind::List: paintList(control, box); break;
        case GuiKind::Entry: paintEntry(control, padded); break;
        case GuiKind::Minimap:
            drawMinimap(m_pen, m_presentation.replica, client::grown(box, -4 * m_unit),
                        m_presentation.camera(box.size(), 1).visible().center(), control.range, m_unit);
            break;
        default: paintText(control, control.background.alpha > 0 ? padded : box, control.color);
        }
        const bool hasFocus = &control == m_focused;
        const Color border = hasFocus ? palette::white : control.border;
        if (border.alpha > 0) m_pen.strokeLoop(outlineOf(control, box), border, (hasFocus ? 2 : 1.5) * m_unit);
        for (const Ref<ui::Control>& child : control.children) paint(*child);
    }

private:
    Color backgroundOf(const ui::Control& control) const {
        const Color color = control.background;
        if (!control.isEnabled) return color.mixed(palette::slate, 0.7).faded(color.alpha == 0 ? 0 : 0.6);
        if (control.kind != GuiKind::Button || &control != m_hovered) return color;
        return m_presentation.gui.isPressed(control) ? color.mixed(palette::ink, 0.25)
                                                     : color.mixed(palette::white, 0.18);
    }

    Polyline outlineOf(const ui::Control& control, const Bounds& box) const {
        const double radius = std::min({control.cornerRadius * m_unit, box.size().x / 2, box.size().y / 2});
        return radius < 1 ? placed(boxPolygon(box.size()), box.center(), 0) : roundedBox(box, radius);
    }

    void fill(const ui::Control& control, const Bounds& box, Color color) {
        if (color.alpha > 0 && box.size().x >= 1 && box.size().y >= 1) m_pen.fill(outlineOf(control, box), color);
    }

    TextStyle styleOf(const ui::Control& control, Color color) const {
        // Text on the picture itself needs an edge to be read on any ground.
        bool hasGround = control.kind != GuiKind::Bar;
        const ui::Control* ground = &control;
        while (ground && ground->background.alpha == 0) ground = ground->parent;
        hasGround = hasGround && ground;
        return {.size = control.textSize * m_unit,
                .color = control.isEnabled ? color : color.faded(0.45),
                .isBold = control.isBold,
                .align = static_cast<Align>(control.align),
                .halo = hasGround ? palette::none : palette::ink.faded(0.6 * color.alpha / 255)};
    }

    /// Text that is set at the bottom loses its first lines when it overflows, as a chat does; other text its last.
    void paintText(const ui::Control& control, const Bounds& box, Color color) {
        if (control.text.empty()) return;
        const TextStyle style = styleOf(control, color);
        const auto room = static_cast<std::size_t>(std::max(1.0, box.size().y / style.lineHeight()));
        const bool keepsEnd = control.verticalAlign == Anchor::End;
        std::string_view text = control.text;
        if (keepsEnd) text.remove_prefix(text.size() - std::min(text.size(), Typesetter::mostBytes));
        while (!text.empty() && isContinuationByte(text.front())) text.remove_prefix(1);
        auto lines = m_typesetter.wrap(text, box.size().x, style, keepsEnd ? SIZE_MAX : room);
        if (lines.size() > room) lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(room));
        const double spare = box.size().y - static_cast<double>(lines.size()) * style.lineHeight();
        const auto share = [](Anchor anchor) { return static_cast<int>(anchor) / 2.0; };
        Vec2 at{std::lerp(box.low.x, box.high.x, share(control.align)),
                box.low.y + spare * share(control.verticalAlign) + style.lineHeight() / 2};
        for (const std::string& line : lines) {
            m_typesetter.draw(m_pen, line, at, style);
            at.y += style.lineHeight();
        }
    }

    /// It keeps its proportions: one that stretches both ways covers its box, and any other fits inside.
    void paintImage(const ui::Control& control, const Bounds& box) {
        const sf::Texture* texture = m_art.texture(m_presentation.files, control.image, true);
        if (!texture || box.size().x < 1 || box.size().y < 1) return;
        const Vec2 whole{1.0 * texture->getSize().x, 1.0 * texture->getSize().y};
        const auto [fit, cover] = std::minmax({box.size().x / whole.x, box.size().y / whole.y});
        const bool covers = control.across == Anchor::Stretch && control.down == Anchor::Stretch;
        const Vec2 shown = covers ? box.size() / cover : whole;
        const Color tint = control.kind == GuiKind::Image ? control.color : palette::white;
        std::vector<sf::Vertex> quad;
        addQuad(quad, box.center(), covers ? box.size() : whole * fit, 0, {(whole - shown) / 2, (whole + shown) / 2},
                tint.faded(control.isEnabled ? 1 : 0.4));
        m_pen.flush().draw(quad.data(), quad.size(), sf::Quads, texture);
    }

    void paintList(const ui::Control& list, const Bounds& box) {
        TextStyle style = styleOf(list, list.color);
        const int count = static_cast<int>(list.items.size());
        const double height = list.rowHeight() * m_unit;
        for (int index = list.firstRow; index < std::min(count, list.firstRow + list.rowsShown()); ++index) {
            const double top = box.low.y + (index - list.firstRow) * height;
            if (index == list.selected) fill(list, {{box.low.x, top}, {box.high.x, top + height}}, palette::blue);
            const std::string_view item = list.items[index];
            const std::size_t tab = std::min(item.find('\t'), item.size());
            const double margin = 12 * m_unit;
            const double width = box.size().x - 2 * margin;
            style.align = Align::Right;
            m_typesetter.drawFitted(m_pen, item.substr(tab), {box.high.x - margin, top + height / 2}, width * 0.6,
                                    style);
            const double taken = std::min(width * 0.6, m_typesetter.widthOf(item.substr(tab), style));
            style.align = Align::Left;
            m_typesetter.drawFitted(m_pen, item.substr(0, tab), {box.low.x + margin, top + height / 2}, width - taken,
                                    style);
        }
        if (count <= list.rowsShown()) return;
        const auto along = [&](int row) { return std::lerp(box.low.y + 4, box.high.y - 4, 1.0 * row / count); };
        const double x = box.high.x - 5 * m_unit;
        m_pen.stroke({{x, along(list.firstRow)}, {x, along(list.firstRow + list.rowsShown())}}, palette::gray,
                     4 * m_unit);
    }

    void paintEntry(const ui::Control& entry, const Bounds& box) {
        TextStyle style = styleOf(entry, entry.text.empty() ? palette::gray : entry.color);
        style.align = Align::Left;
        const auto shown = [&](std::string_view text) {
            std::string dots;
            for (const char byte : text) dots += isContinuationByte(byte) ? "" : "•";
            return entry.isPassword ? dots : std::string(text);
        };
        // What does not fit is cut from the left as far as the caret needs, and then from the right.
        std::string before = shown(std::string_view(entry.text).substr(0, entry.caret));
        while (!before.empty() && (m_typesetter.widthOf(before, style) > box.size().x || isContinuationByte(before[0])))
            before.erase(0, 1);
        std::string line =
            entry.text.empty() ? entry.placeholder : before + shown(std::string_view(entry.text).substr(entry.caret));
        while (!line.empty() && m_typesetter.widthOf(line, style) > box.size().x)
            line.resize(truncated(line, line.size() - 1).size());
        m_typesetter.draw(m_pen, line, {box.low.x, box.center().y}, style);
        if (&entry != m_focused) return;
        const Vec2 caret{std::round(box.low.x + m_typesetter.widthOf(before, style)), box.center().y};
        m_pen.fillBox({caret - Vec2{0, style.size * 0.6}, caret + Vec2{2 * m_unit, style.size * 0.6}}, entry.color);
    }

    Pen& m_pen;
    const Typesetter& m_typesetter;
    ArtStore& m_art;
    ui::Presentation& m_presentation;
    double m_unit;
    const ui::Control* m_hovered;
    const ui::Control* m_focused;
};

} // namespace

void drawGui(Pen& pen, const Typesetter& typesetter, ArtStore& art, ui::Presentation& presentation) {
    presentation.gui.layOut();
    GuiPainter(pen, typesetter, art, presentation).paint(presentation.gui.screen());
}

} // namespace fulcrum::view
