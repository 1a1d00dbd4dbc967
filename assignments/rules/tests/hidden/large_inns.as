// The public checks on larger inns, and then all of them at once.

#include "../public/debrief_checks.as"
#include "../public/order_checks.as"

[test name = "Refills a large cellar", task = "1. Matching", points = 4, size = 12]
void refillsAtLarge(int size) { play(size, stirBarrels, checkRefills); }

[test name = "Warns a crowd of spills", task = "2. Joins", points = 3, size = 14]
void warningsAtLarge(int size) { play(size, stirSpills, checkWarnings); }

[test name = "Introduces neighbours in a crowd", task = "2. Joins", points = 3, size = 14]
void introductionsAtLarge(int size) { play(size, stirGuests, checkIntroductions); }

[test name = "Sweeps a large inn", task = "3. Negation", points = 3, size = 10]
void sweepingAtLarge(int size) { play(size, stirRooms, checkSweeping); }

[test name = "Apologises to a crowd", task = "3. Negation", points = 3, size = 12]
void apologiesAtLarge(int size) { play(size, stirFewFixtures, checkApologies); }

[test name = "Minds many lamps", task = "4. Changing facts", points = 4, size = 12]
void lampsAtLarge(int size) { play(size, stirLamps, checkLamps); }

[test name = "Keeps many tabs", task = "4. Changing facts", points = 4, size = 12]
void tabsAtLarge(int size) { play(size, stirPurchases, checkTabs); }

[test name = "Sends many porters", task = "5. Priorities", points = 8, size = 12]
void portersAtLarge(int size) { play(size, stirChores, checkPorters); }

[test name = "Times many pots", task = "6. Timed events", points = 8, size = 12]
void potsAtLarge(int size) { play(size, stirPots, checkPots); }

[test name = "Seats a crowd", task = "7. The best of several", points = 8, size = 14]
void seatsAtLarge(int size) { play(size, stirSeats, checkSeats); }

[test name = "Reports on a crowd", task = "8. The debrief", points = 2, size = 14]
void reportAtLarge(int size) { playEvenings(4, size, 2, stirTabs, function(inn) {}); }

void stirEverything(Inn@ inn) {
    stirBarrels(inn);
    stirSpills(inn);
    stirRooms(inn);
    stirLamps(inn);
    stirChores(inn);
    stirPots(inn);
    stirSeats(inn);
    stirPurchases(inn); // Last, so that no buyer has left.
}

void checkEverything(Inn@ inn) {
    const array<Stage@> checks = {checkRefills, checkWarnings, checkIntroductions, checkSweeping, checkApologies,
                                  checkLamps,   checkTabs,     checkPorters,       checkPots,     checkSeats};
    for (int i = 0; i < checks.length(); i++) checks[i](inn);
}

[test name = "Runs a whole evening", task = "8. The debrief", points = 4, size = 6]
void wholeEvening(int size) { playEvenings(2, size, 20, stirEverything, checkEverything); }
