#include "client/camera.hpp"

#include <algorithm>

namespace fulcrum::client {

void Camera::frame(const Bounds& subject, double margin) {
    const Vec2 center = subject.isEmpty() ? Vec2{} : subject.center();
    Vec2 size = subject.isEmpty() ? Vec2{} : subject.size();
    if (!center.isFinite() || !size.isFinite()) return;
    if (size == Vec2{}) size = {20, 20};

    const Vec2 room = m_viewport.size() - Vec2{margin, margin} * 2;
    const auto fit = [](double pixels, double metres) {
        return metres > 0 ? std::max(pixels, 1.0) / metres : HUGE_VAL;
    };
    m_center = center;
    m_scale = std::clamp(std::min(fit(room.x, size.x), fit(room.y, size.y)), leastScale, mostScale);
}

void Camera::pan(Vec2 pixels) {
    const Vec2 center = toWorld(m_viewport.center() - pixels);
    if (center.isFinite()) m_center = center;
}

void Camera::zoom(double factor, Vec2 pixel) {
    if (!std::isfinite(factor) || !pixel.isFinite()) return;
    const Vec2 anchor = toWorld(pixel);
    m_scale = std::clamp(m_scale * factor, leastScale, mostScale);
    pan(pixel - toPixel(anchor));
}

Vec2 Camera::toPixel(Vec2 point) const {
    const Vec2 offset = (point - m_center) * m_scale;
    return m_viewport.center() + Vec2{offset.x, -offset.y};
}

Vec2 Camera::toWorld(Vec2 pixel) const {
    const Vec2 offset = (pixel - m_viewport.center()) / m_scale;
    return m_center + Vec2{offset.x, -offset.y};
}

Bounds Camera::visible() const {
    Bounds bounds;
    bounds.include(toWorld(m_viewport.low));
    bounds.include(toWorld(m_viewport.high));
    return bounds;
}

} // namespace fulcrum::client
