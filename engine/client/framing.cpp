#include "client/framing.hpp"

#include "client/bounds.hpp"

namespace fulcrum::client {
namespace {

constexpr double farthest = 1e9;
constexpr double glideSeconds = 0.12;
/// The frame is refitted when the subject is less than this part of it, across the diagonal.
constexpr double leastShare = 1.0 / 3;

bool isUsable(const Bounds& bounds) {
    const Bounds reach = grown({{}, {}}, farthest);
    return !bounds.isEmpty() && covers(reach, bounds.low) && covers(reach, bounds.high);
}

Bounds everythingIn(const Replica& replica) {
    Bounds all;
    const auto include = [&](const Bounds& part) {
        if (isUsable(part)) all = joined(all, part);
    };
    for (const auto& [id, ghost] : replica.ghosts()) {
        if (!ghost.appearance.isHidden) include(ghost.boundsAt(ghost.current));
    }
    for (const draw::Canvas* canvas : {&replica.serverCanvas(), &replica.localCanvas()}) {
        for (const auto& [name, layer] : canvas->layers()) {
            for (const draw::Figure& figure : layer.figures) include(draw::extentOf(figure));
        }
    }
    return all;
}

} // namespace

Bounds subjectOf(const Replica& replica) {
    const Bounds focus = replica.overlay().focus;
    return isUsable(focus) ? focus : everythingIn(replica);
}

Bounds Framing::follow(const Replica& replica, double seconds) {
    if (const Bounds focus = replica.overlay().focus; isUsable(focus)) {
        m_target = focus;
    } else if (const Bounds all = everythingIn(replica); !all.isEmpty()) {
        m_target = joined(m_target, all);
        if (all.size().length() < m_target.size().length() * leastShare) m_target = all;
    }
    if (m_shown.isEmpty()) return m_shown = m_target;

    const double progress = 1 - std::exp(-seconds / glideSeconds);
    m_shown = {lerp(m_shown.low, m_target.low, progress), lerp(m_shown.high, m_target.high, progress)};
    return m_shown;
}

} // namespace fulcrum::client
