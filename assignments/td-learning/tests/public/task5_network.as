#include "learner_checks.as"

[test name = "The network keeps the rules", task = "5. A network", points = 2]
void networkRules() {
    checkRules(makeNetworkLearner(boardSquares + marginSquares), marginSquares);
}

[test name = "The network learns despite the margin", task = "5. A network", points = 6, steps = 2000000000]
void networkLearns() {
    checkNetwork();
}
