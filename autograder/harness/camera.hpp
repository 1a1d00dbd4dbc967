#pragma once

#include "api/runtime.hpp"
#include "replay/recorder.hpp"
#include "server/ghosting.hpp"

namespace fulcrum::harness {

/// Films a test, as a client of its world.
class Camera {
public:
    static constexpr std::size_t mostBytes = 12'000'000;

    explicit Camera(api::Runtime& runtime) : m_runtime(runtime) {}

    /// Must be called in every snapshot phase.
    void look();
    /// Records the picture as it is now, for that many ticks.
    void film(int ticks);
    /// Nothing if there was never anything to see.
    std::optional<draw::Recording> recording() const;

private:
    api::Runtime& m_runtime;
    net::LinkEnds m_link = net::makeMemoryLink();
    server::Ghosting m_ghosting;
    client::Replica m_replica{std::move(m_link.client)};
    replay::Recorder m_recorder{mostBytes};
};

} // namespace fulcrum::harness
