#pragma once

#include <cmath>

namespace fulcrum {

inline constexpr double pi = 3.14159265358979323846;

/// A point or a direction, in metres. y is up; angles run counter-clockwise from +x, in radians.
struct Vec2 {
    double x = 0;
    double y = 0;

    static Vec2 fromAngle(double angle) { return {std::cos(angle), std::sin(angle)}; }

    double lengthSquared() const { return x * x + y * y; }
    double length() const { return std::sqrt(lengthSquared()); }
    double angle() const { return std::atan2(y, x); }
    bool isFinite() const { return std::isfinite(x) && std::isfinite(y); }
    Vec2 perpendicular() const { return {-y, x}; }

    /// The zero vector stays zero.
    Vec2 normalized() const {
        const double size = length();
        return size == 0 ? Vec2{} : Vec2{x / size, y / size};
    }

    Vec2 limited(double maxLength) const {
        const double size = length();
        return size <= maxLength ? *this : Vec2{x * maxLength / size, y * maxLength / size};
    }

    Vec2 rotated(double by) const {
        if (by == 0) return *this;
        const Vec2 turn = fromAngle(by);
        return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
    }

    bool operator==(const Vec2&) const = default;
    void serialize(auto& archive) { archive(x, y); }
};

inline Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
inline Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
inline Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double distance(Vec2 a, Vec2 b) {
    return (a - b).length();
}
inline Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

/// The same direction, in -pi..pi.
inline double wrapAngle(double angle) {
    return std::remainder(angle, 2 * pi);
}

/// The least of 1, 2, 5, 10, 20 and so on, up or down, that is at least `size`.
inline double roundStep(double size) {
    const double power = std::pow(10, std::ceil(std::log10(size)));
    return power / 5 >= size ? power / 5 : power / 2 >= size ? power / 2 : power;
}

/// An axis-aligned rectangle. It starts empty.
struct Bounds {
    Vec2 low{HUGE_VAL, HUGE_VAL};
    Vec2 high{-HUGE_VAL, -HUGE_VAL};

    bool isEmpty() const { return low.x > high.x; }
    Vec2 size() const { return high - low; }
    Vec2 center() const { return (low + high) / 2; }

    void include(Vec2 point, double margin = 0) {
        low = {std::fmin(low.x, point.x - margin), std::fmin(low.y, point.y - margin)};
        high = {std::fmax(high.x, point.x + margin), std::fmax(high.y, point.y + margin)};
    }

    bool operator==(const Bounds&) const = default;
    void serialize(auto& archive) { archive(low, high); }
};

/// A square of a grid: x is the column and y the row.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

} // namespace fulcrum
