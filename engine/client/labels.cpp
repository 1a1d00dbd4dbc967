#include "client/labels.hpp"

#include "client/bounds.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fulcrum::client {
namespace {

constexpr double textSize = 14;
constexpr double lineHeight = textSize * 1.3;
/// The font is the view's business; this is a generous mean for a proportional one.
constexpr double characterWidth = textSize * 0.6;
constexpr std::size_t mostBytes = 80;

Vec2 estimateSize(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, "\n");
    std::ptrdiff_t longest = 0;
    for (const std::string_view line : lines) {
        longest = std::max(longest, std::ranges::count_if(line, [](char byte) { return !isContinuationByte(byte); }));
    }
    return {static_cast<double>(longest + 1) * characterWidth, static_cast<double>(lines.size()) * lineHeight};
}

Color inkFor(const Appearance& appearance) {
    if (appearance.look == Look::Character) return palette::ink;
    if (appearance.look == Look::Pin || appearance.look == Look::Block) return palette::slate;
    Color color = appearance.color;
    color.alpha = 255;
    return color.mixed(palette::ink, 0.6);
}

} // namespace

void Labels::add(const Ghost& ghost, const Bounds& bounds, bool isControlled) {
    if (ghost.appearance.label.empty()) return;
    const int importance = static_cast<int>(ghost.appearance.look) + (isControlled ? 100 : 0);
    m_candidates.push_back({&ghost.appearance, bounds, importance});
}

void Labels::paint(const FigureSink& sink) {
    std::ranges::stable_sort(m_candidates, std::greater{}, &Candidate::importance);
    const Camera& camera = m_viewpoint.camera;
    const double magnification = m_viewpoint.magnification;

    std::vector<Bounds> taken;
    for (const Candidate& candidate : m_candidates) {
        const Appearance& appearance = *candidate.appearance;
        const std::string_view text = truncated(appearance.label, mostBytes);
        const Vec2 size = estimateSize(text);

        // A zone is named inside its top edge, where the label reads as the name of a room.
        const double height = candidate.bounds.size().y * camera.scale() / magnification;
        const bool isInside = appearance.look == Look::Zone && height > size.y * 3;
        const double lift = isInside ? -size.y / 2 - 7 : size.y / 2 + 2;
        Vec2 anchor{candidate.bounds.center().x, candidate.bounds.high.y};
        if (const Bounds view = camera.visible(); covers(view, anchor)) { // Slide it in from the edge.
            const double reach = size.x / 2 * magnification / camera.scale();
            anchor.x = std::max(view.low.x + reach, std::min(anchor.x, view.high.x - reach));
        }

        const Vec2 middle = camera.toPixel(anchor) - Vec2{0, lift * magnification};
        const Bounds box{middle - size * (magnification / 2), middle + size * (magnification / 2)};
        if (!overlap(box, camera.viewport())) continue;
        if (std::ranges::any_of(taken, [&](const Bounds& other) { return overlap(box, other); })) continue;
        taken.push_back(box);
        sink(draw::Text{anchor, std::string(text), m_viewpoint.isDark ? palette::white : inkFor(appearance), textSize,
                        lift});
    }
}

} // namespace fulcrum::client
