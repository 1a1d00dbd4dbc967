#pragma once

#include "core/vec2.hpp"

namespace fulcrum::client {

/// Maps metres, with y up, to the pixels of a viewport, with y down. It ignores any value that is not finite.
class Camera {
public:
    /// Limits of the scale, in pixels per metre.
    static constexpr double leastScale = 1e-6;
    static constexpr double mostScale = 1e6;

    /// The point at its middle and the scale stay as they are.
    void setViewport(const Bounds& pixels) { m_viewport = pixels; }
    const Bounds& viewport() const { return m_viewport; }

    /// Centres `subject`, as large as fits with `margin` pixels all round. A single point, or the origin when
    /// the subject is empty, is shown with 10 metres about it.
    void frame(const Bounds& subject, double margin = 0);
    /// Drags the picture by so many pixels.
    void pan(Vec2 pixels);
    /// Magnifies the picture, keeping what is under `pixel` there.
    void zoom(double factor, Vec2 pixel);

    Vec2 toPixel(Vec2 point) const;
    Vec2 toWorld(Vec2 pixel) const;
    /// Pixels per metre.
    double scale() const { return m_scale; }
    /// The part of the world that fills the viewport.
    Bounds visible() const;

private:
    Bounds m_viewport{{0, 0}, {1280, 720}};
    Vec2 m_center;
    double m_scale = 1;
};

} // namespace fulcrum::client
