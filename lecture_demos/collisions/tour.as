// Runs each mover into each prop: four at a time, with a change of lanes between the rounds.

#include "things.as"

enum Stage { waiting, charging, backingOff, changingLanes }

class Tour {
    bool isRunning = true;
    int roundsDone;
    private array<Thing@>@ movers;
    private array<Thing@>@ props;
    private Stage stage;
    private double progress; // Through the stage, in metres that a mover could have gone.

    Tour(array<Thing@>@ movers, array<Thing@>@ props) {
        @this.movers = movers;
        @this.props = props;
    }

    bool hasTriedEveryPair() const { return roundsDone >= props.length(); }

    void restart() {
        isRunning = true;
        roundsDone = 0;
        stage = waiting;
        progress = 0;
        for (int i = 0; i < movers.length(); i++) {
            movers[i].place(movers[i].home);
            props[i].place(props[i].home);
        }
    }

    void stop() {
        isRunning = false;
        for (int i = 0; i < movers.length(); i++) movers[i].goal = movers[i].body.position;
    }

    void advance(double speed) {
        if (!isRunning) return;
        const array<double> stageLengths = {3, 13, 6, 4};
        progress += speed * sim::tickSeconds;
        if (progress >= stageLengths[stage]) {
            progress = 0;
            stage = Stage((stage + 1) % stageLengths.length());
            if (stage == changingLanes) changeLanes();
        }
        for (int i = 0; i < movers.length(); i++) {
            // A little into the prop, so that it keeps pressing, or sinks in if it is not solid.
            const Vec2 lean(-1.7 * props[i].radius, 0);
            movers[i].goal = stage == charging ? props[laneOf(i)].home + lean : movers[laneOf(i)].home;
        }
    }

    private int laneOf(int mover) const { return (mover + roundsDone) % movers.length(); }

    // Each goes down a lane, and the lowest comes in again from above.
    private void changeLanes() {
        roundsDone++;
        for (int i = 0; i < movers.length(); i++) {
            if (laneOf(i) == 0) movers[i].place(movers[0].home * 2 - movers[1].home);
        }
    }
}
