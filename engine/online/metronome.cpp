#include "online/metronome.hpp"

#include "core/tick.hpp"

#include <algorithm>
#include <csignal>
#include <thread>

namespace fulcrum::online {
namespace {

volatile std::sig_atomic_t isInterrupted = 0;

void handleSignals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Metronome::Metronome() {
    isInterrupted = 0;
    handleSignals([](int signal) {
        isInterrupted = 1;
        std::signal(signal, SIG_DFL);
    });
}

Metronome::~Metronome() {
    handleSignals(SIG_DFL);
}

bool Metronome::wait() {
    constexpr std::chrono::milliseconds longestCatchUp(500); // Time lost to a longer stall is never made up.
    std::this_thread::sleep_until(m_due);
    m_due = std::max(m_due, std::chrono::steady_clock::now() - longestCatchUp) +
            std::chrono::milliseconds(tickMilliseconds);
    return isInterrupted == 0;
}

} // namespace fulcrum::online
