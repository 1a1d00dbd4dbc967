#include "view/pace.hpp"

#include "core/tick.hpp"

#include <algorithm>
#include <utility>

namespace fulcrum::view {

int Pace::advance(double seconds) {
    const int steps = std::exchange(m_steps, 0);
    if (m_isPaused) return steps;
    m_phase += std::clamp(seconds, 0.0, m_longestStall) * m_speed / tickSeconds;
    const int due = static_cast<int>(m_phase);
    m_phase -= due;
    return steps + due;
}

void Pace::togglePause() {
    m_isPaused = !m_isPaused;
    m_phase = 1; // A paused picture shows the last tick exactly, which is what scripts have drawn over.
}

void Pace::pause() {
    if (!m_isPaused) togglePause();
}

void Pace::step() {
    pause();
    ++m_steps;
}

void Pace::speedUp() {
    m_speed = std::min(m_speed * 2, mostSpeed);
}

void Pace::slowDown() {
    m_speed = std::max(m_speed / 2, leastSpeed);
}

} // namespace fulcrum::view
