#pragma once

#include "core/vec2.hpp"

namespace fulcrum::client {

/// A negative margin shrinks it.
inline Bounds grown(const Bounds& bounds, double margin) {
    return {bounds.low - Vec2{margin, margin}, bounds.high + Vec2{margin, margin}};
}

/// Touching counts. False if either is empty or holds a NaN.
inline bool overlap(const Bounds& a, const Bounds& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

inline bool covers(const Bounds& bounds, Vec2 point) {
    return overlap(bounds, {point, point});
}

inline Bounds joined(Bounds a, const Bounds& b) {
    if (b.isEmpty()) return a;
    a.include(b.low);
    a.include(b.high);
    return a;
}

} // namespace fulcrum::client
