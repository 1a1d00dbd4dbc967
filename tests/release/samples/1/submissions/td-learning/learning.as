// Both learners inherit one self-play loop: TD(0.5), cut at each exploring move, and applied after the game from
// the first position to the last.

#include "provided/types.as"

array<double> supervisedTargets(array<double> values, double outcome) {
    return tdLambdaTargets(values, outcome, 1);
}

array<double> tdZeroTargets(array<double> values, double outcome) {
    return tdLambdaTargets(values, outcome, 0);
}

array<double> tdLambdaTargets(array<double> values, double outcome, double lambda) {
    array<double> targets(values.length());
    double target = outcome;
    for (int t = values.length() - 1; t >= 0; t--) {
        targets[t] = target;
        target = (1 - lambda) * values[t] + lambda * target;
    }
    return targets;
}

void learnFromWalk(array<double>@ table, Walk@ walk, double lambda, double rate) {
    array<double> values;
    for (int t = 0; t < walk.states.length(); t++) values.insertLast(table[walk.states[t]]);
    array<double> targets = tdLambdaTargets(values, walk.outcome, lambda);
    for (int t = 0; t < targets.length(); t++) {
        int state = walk.states[t];
        table[state] += rate * (targets[t] - table[state]);
    }
}

array<double> estimateValues(int stateCount, array<Walk@>@ walks) {
    array<double> table(stateCount);
    for (int i = 0; i < walks.length(); i++) {
        double progress = double(i) / walks.length();
        learnFromWalk(table, walks[i], 0.5, 0.1 + (0.002 - 0.1) * progress);
    }
    return table;
}

int greedyChoice(array<double> values, int player) {
    array<int> best = {0};
    for (int i = 1; i < values.length(); i++) {
        const double gain = player * (values[i] - values[best[0]]);
        if (gain > 0) best.resize(0);
        if (gain >= 0) best.insertLast(i);
    }
    return best[random::below(best.length())];
}

int exploringChoice(array<double> values, int player, double exploration) {
    return random::chance(exploration) ? random::below(values.length()) : greedyChoice(values, player);
}

abstract class SelfPlayer : Learner {
    protected double guess(Position@ position) {
        return 0;
    }

    protected void moveTowards(Position@ position, double target) {
    }

    double valueOf(Position@ position) {
        return position.isOver ? position.outcome : guess(position);
    }

    void playAndLearn(Match@ match) {
        const double lambda = 0.5;
        array<Position@> seen;
        array<double> bestValues;
        array<bool> explored;
        while (!match.position().isOver) {
            Position@ position = match.position();
            array<Position@>@ options = match.options();
            array<double> values;
            for (int i = 0; i < options.length(); i++) values.insertLast(valueOf(options[i]));
            int best = greedyChoice(values, position.player);
            int choice = exploringChoice(values, position.player, 0.5);
            seen.insertLast(position);
            bestValues.insertLast(values[best]);
            explored.insertLast(values[choice] != values[best]);
            match.play(choice);
        }

        array<double> targets(seen.length());
        double target = match.position().outcome;
        for (int t = seen.length() - 1; t >= 0; t--) {
            target = explored[t] ? bestValues[t] : (1 - lambda) * bestValues[t] + lambda * target;
            targets[t] = target;
        }
        for (int t = 0; t < seen.length(); t++) moveTowards(seen[t], targets[t]);
    }
}

class TableLearner : SelfPlayer {
    private Dictionary<int64, double> table;

    protected double guess(Position@ position) override {
        return table.get(position.key, 0);
    }

    protected void moveTowards(Position@ position, double target) override {
        double value = guess(position);
        table[position.key] = value + 0.5 * (target - value);
    }
}

Learner@ makeTableLearner() {
    return TableLearner();
}

class NetworkLearner : SelfPlayer {
    private learn::NeuralNet@ net;

    NetworkLearner(int squareCount) {
        @net = learn::NeuralNet({2 * squareCount, 30, 1}, learn::hyperbolic);
    }

    private array<double> inputsOf(Position@ position) {
        array<double> inputs;
        for (int i = 0; i < position.squares.length(); i++) {
            inputs.insertLast(position.squares[i] == position.player ? 2 : 0);
            inputs.insertLast(position.squares[i] == -position.player ? 2 : 0);
        }
        return inputs;
    }

    protected double guess(Position@ position) override {
        return net.evaluate(inputsOf(position))[0] * position.player;
    }

    protected void moveTowards(Position@ position, double target) override {
        net.train(inputsOf(position), {target * position.player}, 0.02);
    }
}

Learner@ makeNetworkLearner(int squareCount) {
    return NetworkLearner(squareCount);
}
