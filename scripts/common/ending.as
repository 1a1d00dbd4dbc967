// When a demo that has made its point should end.

namespace ending {

// A headless run that takes a screenshot counts as watched, so even a watched run needs an end.
const double longestWaitSeconds = 2 * 60 * 60;

double lastInputTime;

// Call this when a person presses a key, clicks or steers.
void noteInput() {
    lastInputTime = sim::time();
}

// Call this once the demo has made its point. It ends the run unless someone may want to go on.
void quitIfUnattended() {
    if (!draw::isWatched() || sim::time() - lastInputTime > longestWaitSeconds) sim::quit();
}

}
