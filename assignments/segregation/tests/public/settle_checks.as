// Task 5: settle.

#include "outcomes.as"

import int settle(Grid<int>& town, double wanted, int maxRounds) from "submission";

// One call, checked for what holds in any town.
class Settling {
    const Case@ given;
    int maxRounds;
    Grid<int> after;
    int rounds;

    Settling(const Case@ given, int maxRounds) {
        @this.given = given;
        this.maxRounds = maxRounds;
        showGiven(given.town, call());
        after = given.town;
        rounds = settle(after, given.wanted, maxRounds);
        judgeOutcome(given, after, maxRounds, faultInCensus(given, after), call());
        const int unhappy = schelling::unhappy(after, given.wanted).length();
        const bool hasWork = maxRounds > 0 && !given.unhappy().isEmpty();
        const string returned = "settle returns " + rounds;
        expect(rounds >= 0 && rounds <= maxRounds, "wrong-round-count", returned + ", and maxRounds is " + maxRounds);
        expect(hasWork || changesBetween(given.town, after).isEmpty(), "wrong-round-count",
               "no round should be played, but the town has changed");
        expect(hasWork || rounds == 0, "wrong-round-count", "no round should be played, but " + returned);
        expect(rounds == maxRounds || unhappy == 0, "stops-early",
               returned + " of " + maxRounds + ", with " + counted(unhappy, "resident") + " still unhappy");
        expect(!hasWork || rounds > 0, "wrong-round-count", "someone was unhappy at first, but " + returned);
    }

    string call() const { return "settle, wanted " + given.wanted + ", maxRounds " + maxRounds; }

    void expect(bool holds, const string&in cause, const string&in words) const {
        if (holds) return;
        Fault fault;
        fault.unless(false, cause, words);
        judgeOutcome(given, after, maxRounds, fault, call());
    }
}

// Those who leave all at once may be dealt their own cells again, so one round need not be enough every time.
void checkRoundCount(int size) {
    Settling content(moatedDistricts(size, true, 1, true), 5);
    const Case@ given = loneStray(size);
    Settling idle(given, 0);
    const int tries = 20;
    for (int i = 1; i <= tries; i++) {
        Settling once(given, 10);
        if (once.rounds == 1) return;
        once.expect(i < tries, "wrong-round-count", "one move makes everyone happy, but settle returns " + once.rounds);
    }
}

void checkGivingUp(int size) {
    for (int i = 0; i < 3; i++) Settling(hopelessTown(size), random::between(1, 12));
    for (int i = 0; i < 6; i++) Settling(Case(mixedTown(size, 0.85), randomWish(), 1, true), random::between(1, 6));
}

Grid<int> playSettle(const Case@ given) {
    return Settling(given, trialRounds).after;
}
