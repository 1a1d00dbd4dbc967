#include "replay/playback.hpp"

#include <algorithm>

namespace fulcrum::replay {

Playback::Playback(draw::Recording recording) : m_recording(std::move(recording)) {
    show(0);
}

void Playback::show(std::int64_t frame) {
    m_frame = std::clamp<std::int64_t>(frame, 0, lastFrame());
    const draw::Recording::Frame& shown = m_recording.frames[m_frame];
    net::Snapshot snapshot{.tick = shown.tick};
    snapshot.canvas.overlay = m_recording.overlays[shown.overlay];
    snapshot.canvas.overlay->focus = shown.view;
    draw::Figures& figures = snapshot.canvas.layers[""].figures;
    for (const auto& [first, count] : shown.runs) {
        figures.insert(figures.end(), m_recording.figures.begin() + first, m_recording.figures.begin() + first + count);
    }
    net::sendDown(*m_link.server, snapshot);
    m_replica.receive();
}

} // namespace fulcrum::replay
