// Times Blue's start from rest: how long it takes to show on Blue's screen, on the server and on Orange's screen.

#include "seat.as"

// The places where Blue can be seen, from left to right.
enum View { ownScreen, server, otherScreen }
const int viewCount = 3;

Vec2 blueIn(int view) {
    return view == server ? blue.body.position : (view == ownScreen ? blue : orange).viewOf(blue);
}

class Stopwatch {
    array<int> ticks(viewCount); // Waited so far, since the tick in which Blue's client made the Move.
    array<bool> hasMoved(viewCount);
    private bool isRunning;
    private int moveTick;
    private Vec2 origin;
    private Vec2 lastSteering;

    // Call it in every tick, after steering.
    void update() {
        // Were any view still catching up, that would be taken for its response.
        const bool isAtRest = lastSteering == Vec2() && blue.errorIn(blue) + orange.errorIn(blue) < 0.001;
        lastSteering = blue.steering;
        if (isAtRest && blue.steering != Vec2()) start();
        if (isRunning) watch();
    }

    // For when something other than its own steering has moved Blue.
    void cancel() { isRunning = false; }

    private void start() {
        isRunning = true;
        moveTick = sim::tick() + 1;
        origin = blue.body.position;
        ticks = array<int>(viewCount);
        hasMoved = array<bool>(viewCount);
    }

    private void watch() {
        const double leastStep = 0.01;
        const int patience = 100; // Blue may be walking into a wall.
        const int waited = sim::tick() - 1 - moveTick; // onTick sees what the tick before it did.
        for (int view = 0; view < viewCount; view++) {
            if (hasMoved[view]) continue;
            ticks[view] = max(waited, 0);
            hasMoved[view] = blueIn(view).distanceTo(origin) > leastStep;
        }
        isRunning = waited < patience;
    }
}
