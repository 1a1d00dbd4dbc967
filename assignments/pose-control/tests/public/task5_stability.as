#include "law_checks.as"

[test name = "Tells stable gains from unstable ones", task = "5. Stability", points = 2]
void stableGains() {
    checkStability(Gains(3, 8, -1.5), false, true);
    checkStability(Gains(3, 8, 1.5), false, false);
    checkStability(Gains(3, 2, -1.5), false, false);
    checkStability(Gains(-1, 8, -1.5), false, false);
    checkStability(Gains(1, 1.5, -6), false, true);
    checkStability(Gains(0, 8, -1.5), false, false);
    checkStability(Gains(3, 3, -1.5), false, false);
    checkStability(Gains(3, 8, 0), false, false);
}

[test name = "Tells strongly stable gains from the rest", task = "5. Stability", points = 2]
void stronglyStableGains() {
    checkStability(Gains(3, 8, -1.5), true, true);
    checkStability(Gains(3, 4, -3), true, false);
    checkStability(Gains(3, 8, -4), true, false);
    checkStability(Gains(3, 8, -3.5), true, true);
    checkStability(Gains(3, 8, 1.5), true, false);
    checkStability(Gains(3, 2.5, -0.1), true, false);
    checkStability(Gains(-1, 8, -1.5), true, false);
}
