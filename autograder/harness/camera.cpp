#include "harness/camera.hpp"

#include "sim/world.hpp"

namespace fulcrum::harness {

void Camera::look() {
    m_runtime.updatePlots();
    server::News news(m_runtime.world(), m_runtime.canvas(), false);
    net::sendDown(*m_link.server, m_ghosting.snapshot(news));
    m_replica.receive();
}

void Camera::film(int ticks) {
    look();
    m_recorder.add(m_replica, ticks);
}

std::optional<draw::Recording> Camera::recording() const {
    if (m_recorder.recording().figures.empty()) return std::nullopt;
    return m_recorder.recording();
}

} // namespace fulcrum::harness
