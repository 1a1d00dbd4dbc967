#pragma once

#include "client/framing.hpp"
#include "core/recording.hpp"

#include <unordered_map>

namespace fulcrum::replay {

/// Keeps what a replica shows. When that passes its limit, it forgets the older half.
class Recorder {
public:
    /// A recording takes about this much memory, and making it about four times that.
    explicit Recorder(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    /// Adds the picture for that many ticks.
    void add(const client::Replica& replica, int ticks = 1);

    const draw::Recording& recording() const { return m_recording; }
    bool hasForgotten() const { return m_hasForgotten; }

private:
    using Places = std::unordered_map<std::string, std::uint32_t>;

    template <class Item>
    std::uint32_t placeOf(const Item& item, std::vector<Item>& items, Places& places);
    void addFigure(const draw::Figure& figure, draw::Recording::Frame& frame);
    void addFrame(const draw::Recording::Frame& frame);
    void forgetOlderHalf();

    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    bool m_hasForgotten = false;
    draw::Recording m_recording;
    Places m_figurePlaces;
    Places m_overlayPlaces;
    client::Framing m_framing;
};

} // namespace fulcrum::replay
