// A character on its own copy of the island: it follows a plan, and asks its mind for another when that fails.

#include "minds.as"

const double rounding = 1e-9; // Seconds. Times closer than this are the same.

class Character {
    string name;
    planning::State state = morning;
    planning::Plan@ plan;           // What comes after the present action. Null if it sees no way.
    const planning::Action@ action; // Null when idle.
    double progress;                // Seconds into the action.
    double cost;                    // Seconds spent acting.
    int thoughts;
    int64 work; // Script steps spent thinking.

    private Mind@ mind;
    private double time;
    private bool hasNews = true; // Without any, a mind that saw no way is not asked again.

    Character(const string&in name, Mind@ mind) {
        this.name = name;
        @this.mind = mind;
    }

    bool hasFire() const { return goal.holdIn(state); }
    bool isFinished() const { return hasFire() || time >= nightfall || (action is null && !hasNews); }

    // Where its plan starts from.
    planning::State expectedState() const { return action is null ? state : action.after(state); }

    void notice(const string&in thing, bool isThere) {
        if (hasFire()) return;
        state = withThing(state, thing, isThere);
        hasNews = true;
        if (action !is null && !action.isPossibleIn(state)) @action = null;
    }

    // Actions end at their exact times, so no cost depends on the speed of the demo.
    void liveUntil(double end) {
        while (!isFinished() && time < end - rounding) {
            if (action is null) startNextAction();
            else if (hasNews && hasStepsLeft()) reconsider();
            if (action !is null) carryOn(end);
        }
        time = end;
    }

    private bool hasStepsLeft() const { return plan !is null && !plan.steps.isEmpty(); }

    private void startNextAction() {
        reconsider();
        if (plan !is null) @action = plan.takeStep();
        progress = 0;
    }

    private void reconsider() {
        hasNews = false;
        if (plan !is null && plan.stillHolds(expectedState(), goal)) return;
        const int64 stepsBefore = budget::stepsUsed();
        @plan = mind.think(expectedState(), time);
        work += budget::stepsUsed() - stepsBefore;
        thoughts++;
    }

    private void carryOn(double end) {
        const double seconds = min(action.cost - progress, end - time);
        progress += seconds;
        cost += seconds;
        time += seconds;
        if (progress < action.cost - rounding) return;
        state = action.after(state);
        @action = null;
        if (plan !is null) hasNews = true;
    }
}
