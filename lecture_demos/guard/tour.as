// What the intruder does until somebody takes over: throws a pebble, shows itself and runs, and then lies in ambush.

#include "shift.as"

enum Act { lurk, pebble, stepOut, run, stalk, strike, retreat }

// By Act.
const array<string> actCaptions = {
    "The guard knows only what it sees and hears. The intruder is behind a wall.",
    "The intruder throws a pebble. Watch what the guard makes of the noise.",
    "The intruder steps out, to be seen.",
    "The intruder runs for cover. The guard has only a memory to go on, and it is getting old.",
    "The intruder creeps up on the guard.",
    "Two hits. Each takes 0.5 from the guard's dominance.",
    "Did that frighten it? Watch its mood fade back to its temperament."};
const array<double> longestActs = {2, 15, 15, 19, 20, 5, 20}; // Seconds.

const Vec2 pebbleSpot(-1.2, -8.7);
const array<Vec2> hideouts = {Vec2(9.1, 6), Vec2(-8.8, -6), Vec2(-8.8, 6), Vec2(6.5, -8.8)};
const double shortestGetaway = 14; // Metres. A guard that followed would find a nearer hideout at once.

class Tour {
    Act act = lurk;
    int rounds; // That are complete.
    private double began = sim::time();
    private Vec2 hideout;
    private int hitsBefore;

    void play(Shift@ shift) {
        if (isOver(shift)) beginNext(shift);
        if (act == stepOut) shift.moveIntruder(shift.guard.position, 0.95 * sneakSpeed);
        if (act == stalk || act == strike) {
            shift.moveIntruder(shift.guard.position, shift.gap() > 1.2 ? 0.95 * sneakSpeed : 0.0);
        }
        if (act == strike && sim::time() > shift.hitAt + 0.4) shift.strike();
        if (act == run && shift.percepts.seesIntruder && shift.intruder.position == hideout) chooseHideout(shift);
        if (act == run || act == retreat) shift.moveIntruder(hideout, sprintSpeed);
    }

    private bool isOver(const Shift@ shift) const {
        if (act == stepOut && shift.percepts.seesIntruder && shift.gap() < 5) return true;
        if (act == stalk && shift.gap() < armsLength) return true;
        if (act == strike && shift.hits == hitsBefore + 2) return true;
        return sim::time() - began > longestActs[act];
    }

    private void beginNext(Shift@ shift) {
        if (act == retreat) rounds++;
        act = act == retreat ? pebble : Act(act + 1);
        began = sim::time();
        hitsBefore = shift.hits;
        if (act == pebble) shift.makeNoise(pebbleSpot, pebbleLevel);
        chooseHideout(shift);
    }

    // The one that lies least in the guard's direction.
    private void chooseHideout(const Shift@ shift) {
        double bestLead = -INF;
        for (int i = 0; i < hideouts.length(); i++) {
            const double way = shift.level.way(shift.intruder.position, hideouts[i]).length;
            const double lead = shift.level.way(shift.guard.position, hideouts[i]).length - way;
            if (way < shortestGetaway || lead <= bestLead) continue;
            bestLead = lead;
            hideout = hideouts[i];
        }
    }
}
