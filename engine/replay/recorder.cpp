#include "replay/recorder.hpp"

#include "client/painter.hpp"
#include "core/bytes.hpp"

namespace fulcrum::replay {
namespace {

using Frame = draw::Recording::Frame;

/// Of a default window, in pixels. Objects are painted with the detail that suits it.
constexpr Bounds stage{{0, 0}, {940, 580}};
constexpr double stageMargin = 30;

} // namespace

template <class Item>
std::uint32_t Recorder::placeOf(const Item& item, std::vector<Item>& items, Places& places) {
    const auto [entry, isNew] = places.try_emplace(toBytes(item), items.size());
    if (isNew) {
        items.push_back(item);
        m_bytes += entry->first.size() + sizeof item;
    }
    return entry->second;
}

void Recorder::addFigure(const draw::Figure& figure, Frame& frame) {
    const std::uint32_t place = placeOf(figure, m_recording.figures, m_figurePlaces);
    if (frame.runs.empty() || frame.runs.back().first + frame.runs.back().count != place) frame.runs.push_back({place});
    ++frame.runs.back().count;
}

void Recorder::addFrame(const Frame& frame) {
    m_recording.frames.push_back(frame);
    m_bytes += sizeof frame + frame.runs.size() * sizeof(draw::Recording::Run);
}

void Recorder::add(const client::Replica& replica, int ticks) {
    // A camera that glided would give every object a new size in every frame.
    Frame frame{replica.tick(), placeOf(replica.overlay(), m_recording.overlays, m_overlayPlaces),
                m_framing.follow(replica, HUGE_VAL)};
    client::Viewpoint viewpoint;
    viewpoint.camera.setViewport(stage);
    viewpoint.camera.frame(frame.view, stageMargin);
    client::paint(replica, viewpoint, [&](const draw::Figure& figure) { addFigure(figure, frame); });
    for (int shown = 0; shown < ticks; ++shown) addFrame(frame);
    while (m_bytes > m_mostBytes && m_recording.frames.size() > 1) forgetOlderHalf();
}

void Recorder::forgetOlderHalf() {
    const draw::Recording old = std::exchange(m_recording, {});
    m_figurePlaces.clear();
    m_overlayPlaces.clear();
    m_bytes = 0;
    m_hasForgotten = true;
    for (std::size_t index = old.frames.size() / 2; index < old.frames.size(); ++index) {
        const Frame& kept = old.frames[index];
        Frame frame{kept.tick, placeOf(old.overlays[kept.overlay], m_recording.overlays, m_overlayPlaces), kept.view};
        for (const auto& [first, count] : kept.runs) {
            for (std::uint32_t place = first; place < first + count; ++place) addFigure(old.figures[place], frame);
        }
        addFrame(frame);
    }
}

} // namespace fulcrum::replay
