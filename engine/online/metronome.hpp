#pragma once

#include <chrono>

namespace fulcrum::online {

/// Keeps a loop with no window to one tick in 32 ms. While one exists, Ctrl+C and SIGTERM end the loop instead of the
/// program, so that it can say goodbye; a second one ends the program.
class Metronome {
public:
    Metronome();
    Metronome(const Metronome&) = delete;
    ~Metronome();

    /// Sleeps until the next tick is due. False once the user has asked to stop.
    bool wait();

private:
    std::chrono::steady_clock::time_point m_due = std::chrono::steady_clock::now();
};

} // namespace fulcrum::online
