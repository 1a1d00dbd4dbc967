// When a demo that has made its point should end.

namespace ending {

// Ends a headless run. In a window, someone may want to go on.
void quitIfUnattended() {
    if (!sim::hasWindow()) sim::quit();
}

}
