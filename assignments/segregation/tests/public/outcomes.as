// Tasks 4 and 5: what must hold of a town after any number of rounds, and how to show one.

#include "bands.as"
#include "districts.as"
#include "pictures.as"

Fault@ faultInCensus(const Case@ given, const Grid<int>&in after) {
    Fault@ fault = faultInShape(given.town, after, dwarf, "wrong-population");
    for (int kind = elf; kind <= dwarf && !fault.exists(); kind++) {
        const int before = cellsHolding(given.town, kind).length();
        const int now = cellsHolding(after, kind).length();
        fault.unless(now == before, "wrong-population",
                     "the " + nameOf(kind) + " population was " + before + ", and is now " + now);
    }
    return fault;
}

string summaryOf(const Grid<int>&in town, const Case@ rules) {
    return "E " + cellsHolding(town, elf).length() + ", D " + cellsHolding(town, dwarf).length() + ", similarity " +
           text::fixed(schelling::similarity(town, rules.radius, rules.wraps), 2);
}

// If there is a fault: shows the town before, then the submission's beside the engine's, and fails.
void judgeOutcome(const Case@ given, const Grid<int>&in after, int rounds, const Fault@ fault, const string&in call) {
    if (!fault.exists()) return;
    const bool fits = after.width == given.town.width && after.height == given.town.height;
    const Grid<int> valid = afterRounds(given, rounds);
    test::picture("Before " + call + "\n" + sketch(given.town, fault.cells) +
                  (fits ? "After\n" + sketch(after, fault.cells) : ""));
    if (draw::isWatched()) {
        Panes@ panes = panesFor(given.town, call);
        panes.left("Before", summaryOf(given.town, given));
        drawMoods(given.town, given);
        panes.right("Before", summaryOf(given.town, given));
        drawMoods(given.town, given);
        test::frame(1);
        @panes = panesFor(given.town, call);
        panes.right("A valid outcome", summaryOf(valid, given));
        drawMoods(valid, given);
        panes.left("Yours", fits ? summaryOf(after, given) : dimensions(after) + " cells");
        if (fits) drawMoods(after, given);
        drawFault(given.town, fault);
    }
    fault.report();
}

// Takes a case through trialRounds rounds of the submission's, and returns the town.
funcdef Grid<int> Experiment(const Case@ given);

void checkEmergence(const Band@ band, Experiment@ play, const string&in name) {
    const Case@ given;
    Grid<int> after;
    double mean = 0;
    for (int i = 0; i < trialTowns; i++) {
        @given = trialCase(band.wanted);
        after = play(given);
        mean += schelling::similarity(after) / trialTowns;
    }
    Fault fault;
    fault.unless(band.holds(mean), "wrong-segregation", band.complaint(mean));
    judgeOutcome(given, after, trialRounds, fault, name + " for " + trialRounds + " rounds, " + given.settings());
}
