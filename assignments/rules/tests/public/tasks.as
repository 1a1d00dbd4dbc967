// The public tests. Each names what the game does between steps, and the check that follows every step.

#include "debrief_checks.as"
#include "order_checks.as"

[test name = "Refills low barrels", task = "1. Matching", points = 4, size = 4]
void refills(int size) { play(size, stirBarrels, checkRefills); }

[test name = "Warns of spills", task = "2. Joins", points = 3, size = 4]
void warnings(int size) { play(size, stirSpills, checkWarnings); }

[test name = "Introduces neighbours", task = "2. Joins", points = 3, size = 4]
void introductions(int size) { play(size, stirGuests, checkIntroductions); }

[test name = "Sweeps empty rooms", task = "3. Negation", points = 3, size = 3]
void sweeping(int size) { play(size, stirRooms, checkSweeping); }

[test name = "Apologises for what is lacking", task = "3. Negation", points = 3, size = 3]
void apologies(int size) { play(size, stirFewFixtures, checkApologies); }

[test name = "Lights and puts out lamps", task = "4. Changing facts", points = 3, size = 3]
void lamps(int size) { play(size, stirLamps, checkLamps); }

[test name = "Adds purchases to tabs", task = "4. Changing facts", points = 3, size = 3]
void tabs(int size) { play(size, stirPurchases, checkTabs); }

[test name = "Sends porters to the most urgent chores", task = "5. Priorities", points = 6, size = 4]
void porters(int size) { play(size, stirChores, checkPorters); }

[test name = "Times the pots", task = "6. Timed events", points = 6, size = 4]
void pots(int size) { play(size, stirPots, checkPots); }

[test name = "Gives each guest the best seat", task = "7. The best of several", points = 6, size = 4]
void seats(int size) { play(size, stirSeats, checkSeats); }

[test name = "Reports the tabs at closing", task = "8. The debrief", points = 2, size = 5]
void report(int size) { playEvenings(4, size, 2, stirTabs, function(inn) {}); }

[test name = "Reports the last purchases", task = "8. The debrief", points = 2, size = 4]
void lastPurchases(int size) { playEvenings(4, size, 2, stirPurchases, checkTabs); }

[test name = "Reports every pot that burnt", task = "8. The debrief", points = 2, size = 4]
void burntPots(int size) { playEvenings(2, size, 25, stirPots, checkPots); }
