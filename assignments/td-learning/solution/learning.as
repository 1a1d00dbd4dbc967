// Learning by self-play. Every value is from the first player's side: 1 is a win for X, and -1 a win for O.

#include "provided/types.as"

// Task 1. `values` holds the present value of each position of a game, in order, without the finished one.
// Each function returns a target for each of them.

array<double> supervisedTargets(array<double> values, double outcome) {
    // BEGIN SOLUTION
    // STARTER: return array<double>();
    return array<double>(values.length(), outcome);
    // END SOLUTION
}

array<double> tdZeroTargets(array<double> values, double outcome) {
    // BEGIN SOLUTION
    // STARTER: return array<double>();
    array<double> targets(values.length(), outcome);
    for (int t = 0; t + 1 < values.length(); t++) targets[t] = values[t + 1];
    return targets;
    // END SOLUTION
}

array<double> tdLambdaTargets(array<double> values, double outcome, double lambda) {
    // BEGIN SOLUTION
    // STARTER: return array<double>();
    array<double> targets(values.length(), outcome);
    for (int t = values.length() - 2; t >= 0; t--) {
        targets[t] = (1 - lambda) * values[t + 1] + lambda * targets[t + 1];
    }
    return targets;
    // END SOLUTION
}

// Task 2. Changes `table`, which holds a value for each state.
void learnFromWalk(array<double>@ table, Walk@ walk, double lambda, double rate) {
    // BEGIN SOLUTION
    array<double> values;
    for (int t = 0; t < walk.states.length(); t++) values.insertLast(table[walk.states[t]]);
    const array<double> targets = tdLambdaTargets(values, walk.outcome, lambda);
    for (int t = 0; t < targets.length(); t++) {
        const int state = walk.states[t];
        table[state] += rate * (targets[t] - table[state]);
    }
    // END SOLUTION
}

// Returns the outcome to expect from each state.
array<double> estimateValues(int stateCount, array<Walk@>@ walks) {
    array<double> table(stateCount);
    // BEGIN SOLUTION
    for (int i = 0; i < walks.length(); i++) {
        const double rate = 4.0 / (40 + i); // High to leave the first guess behind, then low to average out luck.
        learnFromWalk(table, walks[i], 0.3, rate);
    }
    // END SOLUTION
    return table;
}

// Task 3. `values` holds the value after each legal move. Each function returns an index into it.

int greedyChoice(array<double> values, int player) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    int best = 0;
    for (int i = 1; i < values.length(); i++) {
        if (player * values[i] > player * values[best]) best = i;
    }
    return best;
    // END SOLUTION
}

int exploringChoice(array<double> values, int player, double exploration) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    if (random::chance(exploration)) return random::below(values.length());
    return greedyChoice(values, player);
    // END SOLUTION
}

// BEGIN SOLUTION
funcdef void Teaching(Position@ position, double target);

// Plays the match, and teaches each of its positions the value of its best option, whichever option was played.
// Going from the last position to the first lets the outcome reach the opening in one game.
void selfPlay(Learner@ learner, Match@ match, double exploration, Teaching@ teach) {
    array<Position@> positions;
    array<Position@> bestOptions;
    while (!match.position().isOver) {
        Position@ position = match.position();
        array<Position@>@ options = match.options();
        array<double> values(options.length());
        for (int i = 0; i < options.length(); i++) values[i] = learner.valueOf(options[i]);
        const int played = exploringChoice(values, position.player, exploration);
        positions.insertLast(position);
        bestOptions.insertLast(options[greedyChoice(values, position.player)]);
        match.play(played);
    }
    for (int t = positions.length() - 1; t >= 0; t--) teach(positions[t], learner.valueOf(bestOptions[t]));
}
// END SOLUTION

// Task 4.
class TableLearner : Learner {
    private Dictionary<int64, double> table;

    double valueOf(Position@ position) {
        // BEGIN SOLUTION
        // STARTER: return 0;
        return position.isOver ? position.outcome : table.get(position.key, 0);
        // END SOLUTION
    }

    void playAndLearn(Match@ match) {
        // BEGIN SOLUTION
        selfPlay(this, match, 0.45, Teaching(this.teach));
        // END SOLUTION
    }
    // BEGIN SOLUTION

    private void teach(Position@ position, double target) {
        table[position.key] = lerp(valueOf(position), target, 0.7);
    }
    // END SOLUTION
}

Learner@ makeTableLearner() {
    return TableLearner();
}

// Task 5.
class NetworkLearner : Learner {
    private learn::NeuralNet@ net;

    NetworkLearner(int squareCount) {
        // BEGIN SOLUTION
        @net = learn::NeuralNet({2 * squareCount, 30, 1}, learn::hyperbolic);
        // END SOLUTION
    }

    double valueOf(Position@ position) {
        // BEGIN SOLUTION
        // STARTER: return 0;
        if (position.isOver) return position.outcome;
        return position.player * net.evaluate(inputsOf(position))[0];
        // END SOLUTION
    }

    void playAndLearn(Match@ match) {
        // BEGIN SOLUTION
        selfPlay(this, match, 0.5, Teaching(this.teach));
        // END SOLUTION
    }
    // BEGIN SOLUTION

    private void teach(Position@ position, double target) {
        net.train(inputsOf(position), {position.player * target}, 0.02);
    }

    // For each square, whether the mover has it and whether the other has, so that one lesson serves both players.
    // The output is then the value to the mover. Inputs of 2 take the neurons out of their linear range sooner than 1.
    private array<double>@ inputsOf(Position@ position) {
        array<double> inputs(2 * position.squares.length());
        for (int i = 0; i < position.squares.length(); i++) {
            if (position.squares[i] != 0) inputs[position.squares[i] == position.player ? 2 * i : 2 * i + 1] = 2;
        }
        return inputs;
    }
    // END SOLUTION
}

Learner@ makeNetworkLearner(int squareCount) {
    return NetworkLearner(squareCount);
}
