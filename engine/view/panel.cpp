#include "view/panel.hpp"

#include "client/bounds.hpp"
#include "view/plot.hpp"

#include <algorithm>
#include <utility>

namespace fulcrum::view {
namespace {

/// Fills the panel from the top down.
class Column {
public:
    Column(Pen& pen, const Typesetter& typesetter, const Layout& layout)
        : m_pen(pen), m_typesetter(typesetter), m_unit(layout.unit),
          m_room(client::grown(layout.panel, -std::round(18 * layout.unit))) {}

    void addReadouts(const std::vector<draw::Readout>& readouts) {
        const TextStyle labelStyle{.size = 16 * m_unit, .color = palette::slate};
        const TextStyle valueStyle{.size = 16 * m_unit, .isBold = true, .align = Align::Right};
        if (!readouts.empty()) startSection();
        for (const draw::Readout& readout : readouts) {
            if (linesLeft(labelStyle) == 0) return;
            const double spare = width() - m_typesetter.widthOf(readout.label, labelStyle) - 12 * m_unit;
            const bool sharesLine = m_typesetter.widthOf(readout.value, valueStyle) <= spare;
            const double top = m_room.low.y;
            write(readout.label, 0, labelStyle, 2);
            if (sharesLine && !readout.value.empty()) m_room.low.y = top;
            write(readout.value, 0, valueStyle, 4);
            m_room.low.y += 5 * m_unit;
        }
    }

    void addLegend(const std::vector<draw::LegendEntry>& legend) {
        const TextStyle style{.size = 16 * m_unit, .color = palette::slate};
        if (!legend.empty()) startSection();
        for (const draw::LegendEntry& entry : legend) {
            if (linesLeft(style) == 0) return;
            const double top = m_room.low.y;
            const Vec2 middle = m_room.low + Vec2{7 * m_unit, style.lineHeight() / 2};
            const Polyline swatch = roundedBox(client::grown({middle, middle}, 7 * m_unit), 3.5 * m_unit);
            m_pen.fill(swatch, palette::paper); // A translucent colour must look as it does in the picture.
            m_pen.fill(swatch, entry.color);
            m_pen.strokeLoop(swatch, palette::ink.faded(0.15), 1);
            write(entry.label, 24 * m_unit, style, 2);
            m_room.low.y = std::max(m_room.low.y, top + style.lineHeight()) + 4 * m_unit;
        }
    }

    /// They share what room there is, less `reserved` pixels.
    void addPlots(const std::vector<draw::Plot>& plots, double reserved) {
        if (plots.empty()) return;
        startSection();
        const double height =
            std::clamp((m_room.size().y - reserved) / static_cast<double>(plots.size()), 90 * m_unit, 190 * m_unit);
        for (const draw::Plot& plot : plots) {
            const double bottom = m_room.low.y + height;
            if (bottom > m_room.high.y + 1) return;
            write(plot.title, 0, {.size = 16 * m_unit, .isBold = true}, 1);
            drawPlot(m_pen, m_typesetter, plot, {m_room.low, {m_room.high.x, bottom - 6 * m_unit}}, m_unit);
            m_room.low.y = bottom;
        }
    }

    void addLog(const std::vector<std::string>& log) {
        if (log.empty()) return;
        startSection();
        TextStyle style{.size = 16 * m_unit};
        const double gap = 5 * m_unit;
        constexpr std::size_t mostLines = 6;

        std::size_t first = log.size() - 1;
        const auto heightOf = [&](const std::string& entry) {
            const std::size_t lines = m_typesetter.wrap(entry, width(), style, mostLines).size();
            return static_cast<double>(lines) * style.lineHeight() + gap;
        };
        for (double spare = m_room.size().y + gap - heightOf(log.back()); first > 0; --first) {
            spare -= heightOf(log[first - 1]);
            if (spare < 0) break;
        }
        for (std::size_t i = first; i < log.size(); ++i) {
            style.color = i + 1 == log.size() ? palette::ink : palette::slate;
            write(log[i], 0, style, mostLines);
            m_room.low.y += gap;
        }
    }

private:
    double width() const { return m_room.size().x; }

    std::size_t linesLeft(const TextStyle& style) const {
        return static_cast<std::size_t>(std::max(0.0, m_room.size().y / style.lineHeight()));
    }

    void startSection() {
        if (std::exchange(m_isFirstSection, false)) return;
        const double y = std::round(m_room.low.y + 8 * m_unit);
        m_room.low.y = y + 14 * m_unit;
        if (m_room.size().y > 0) m_pen.fillBox({{m_room.low.x, y}, {m_room.high.x, y + 1}}, palette::mist);
    }

    void write(const std::string& text, double indent, const TextStyle& style, std::size_t mostLines) {
        const double x = style.align == Align::Right ? m_room.high.x : m_room.low.x + indent;
        mostLines = std::min(mostLines, linesLeft(style));
        for (const std::string& line : m_typesetter.wrap(text, width() - indent, style, mostLines)) {
            m_typesetter.draw(m_pen, line, {x, m_room.low.y + style.lineHeight() / 2}, style);
            m_room.low.y += style.lineHeight();
        }
    }

    Pen& m_pen;
    const Typesetter& m_typesetter;
    double m_unit;
    Bounds m_room; ///< What is still free.
    bool m_isFirstSection = true;
};

} // namespace

void drawCard(Pen& pen, const Bounds& box, double unit) {
    const Polyline edge = roundedBox(client::grown(box, -0.5), 10 * unit);
    pen.fill(edge, palette::white);
    pen.strokeLoop(edge, palette::mist, 1);
}

void drawPanel(Pen& pen, const Typesetter& typesetter, const Layout& layout, const draw::Overlay& overlay) {
    if (layout.panel.isEmpty()) return;
    drawCard(pen, layout.panel, layout.unit);
    Column column(pen, typesetter, layout);
    column.addReadouts(overlay.readouts);
    const std::size_t linesBelow = overlay.legend.size() + std::min<std::size_t>(overlay.log.size(), 3);
    column.addPlots(overlay.plots, linesBelow == 0 ? 0 : (26.0 * static_cast<double>(linesBelow) + 24) * layout.unit);
    column.addLegend(overlay.legend);
    column.addLog(overlay.log);
}

} // namespace fulcrum::view
