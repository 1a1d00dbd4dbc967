#pragma once

namespace fulcrum::view {

/// Turns real time into ticks.
class Pace {
public:
    static constexpr double leastSpeed = 1.0 / 16;
    static constexpr double mostSpeed = 64;
    /// Time lost to a longer stall than this, in seconds, is never made up.
    static constexpr double longestFrame = 0.1;

    /// A game on a network allows a longer one, since the other end has not waited.
    explicit Pace(double longestStall = longestFrame) : m_longestStall(longestStall) {}

    /// How many ticks fall due in `seconds`. The first is due at once.
    int advance(double seconds);
    /// How far the picture should be from the tick before last to the last, 0..1.
    double fraction() const { return m_phase; }

    bool isPaused() const { return m_isPaused; }
    void togglePause();
    void pause();
    /// Pauses, and makes one more tick due.
    void step();

    double speed() const { return m_speed; }
    /// By a factor of two.
    void speedUp();
    void slowDown();

private:
    double m_longestStall;
    double m_phase = 1;
    double m_speed = 1;
    bool m_isPaused = false;
    int m_steps = 0;
};

} // namespace fulcrum::view
