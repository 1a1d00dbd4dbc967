#pragma once

#include "client/replica.hpp"
#include "core/recording.hpp"

namespace fulcrum::replay {

/// Shows one frame of a recording at a time, as a replica. The recording needs a frame.
class Playback {
public:
    explicit Playback(draw::Recording recording);

    /// Clamps it to those that there are.
    void show(std::int64_t frame);
    std::int64_t frame() const { return m_frame; }
    std::int64_t lastFrame() const { return std::ssize(m_recording.frames) - 1; }
    const client::Replica& replica() const { return m_replica; }

private:
    draw::Recording m_recording;
    std::int64_t m_frame = 0;
    net::LinkEnds m_link = net::makeMemoryLink();
    client::Replica m_replica{std::move(m_link.client)};
};

} // namespace fulcrum::replay
