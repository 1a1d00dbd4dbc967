// Connect Four: reads the parameters, starts a mode, and hands it the ticks and the input.

#include "match.as"
#include "positions.as"

Mode@ mode;

void main() {
    const string positionsFile = param::text("positions", "");
    if (!positionsFile.isEmpty()) {
        param::choice("solver", {"native"}); // The assignment has no exact solver.
        @mode = Solving(positionsFile);
        return;
    }
    const string solver = chooseSolver();
    const string opponent = chooseOpponent(solver);
    const bool isSolverFirst = param::choice("first", {"opponent", "solver"}) == "solver";
    @mode = Match(isSolverFirst ? solver : opponent, isSolverFirst ? opponent : solver, param::text("moves", ""));
}

string chooseSolver() {
    if (sim::hasSubmission()) return param::choice("solver", {"submission", "native"});
    return param::choice("solver", {"native"});
}

string chooseOpponent(const string&in solver) {
    array<string> choices = {"itself", "native", "random"};
    if (sim::hasWindow()) choices.insertAt(0, "human"); // The first is the default.
    const string chosen = param::choice("opponent", choices);
    return chosen == "itself" ? solver : chosen;
}

void onTick() {
    mode.onTick();
}

void serverCmdKey(net::Client@ client, string key) {
    mode.onKey(key);
}

void serverCmdClick(net::Client@ client, double x, double y) {
    mode.onClick(Vec2(x, y));
}
