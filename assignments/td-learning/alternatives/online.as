// Sums of errors for TD(lambda), plain averages for the walk, and learners that update after every move.

#include "provided/types.as"

array<double> tdLambdaTargets(array<double> values, double outcome, double lambda) {
    array<double> targets = values;
    values.insertLast(outcome);
    for (int t = 0; t < targets.length(); t++) {
        double weight = 1;
        for (int later = t; later < targets.length(); later++) {
            targets[t] += weight * (values[later + 1] - values[later]);
            weight *= lambda;
        }
    }
    return targets;
}

array<double> supervisedTargets(array<double> values, double outcome) { return tdLambdaTargets(values, outcome, 1); }
array<double> tdZeroTargets(array<double> values, double outcome) { return tdLambdaTargets(values, outcome, 0); }

void learnFromWalk(array<double>@ table, Walk@ walk, double lambda, double rate) {
    array<double> seen(walk.states.length());
    for (int t = 0; t < seen.length(); t++) seen[t] = table[walk.states[t]];
    seen = tdLambdaTargets(seen, walk.outcome, lambda);
    for (int t = 0; t < seen.length(); t++) table[walk.states[t]] = lerp(table[walk.states[t]], seen[t], rate);
}

array<double> estimateValues(int stateCount, array<Walk@>@ walks) {
    array<double> sums(stateCount);
    array<int> counts(stateCount);
    for (int i = 0; i < walks.length(); i++) {
        for (int state = 0; state < stateCount; state++) {
            if (!walks[i].states.contains(state)) continue;
            sums[state] += walks[i].outcome;
            counts[state]++;
        }
    }
    for (int state = 0; state < stateCount; state++) sums[state] /= max(1, counts[state]);
    return sums;
}

// At random among equals.
int greedyChoice(array<double> values, int player) {
    int best = 0;
    int equals = 1;
    for (int i = 1; i < values.length(); i++) {
        const double gain = player * (values[i] - values[best]);
        if (gain > 0) equals = 0;
        if (gain >= 0 && random::below(++equals) == 0) best = i;
    }
    return best;
}

int exploringChoice(array<double> values, int player, double exploration) {
    const double roll = random::uniform();
    return roll < exploration ? int(roll / exploration * values.length()) : greedyChoice(values, player);
}

abstract class OnlineLearner : Learner {
    double guess(Position@ position) { return 0; }
    void teach(Position@ position, double target) {}

    double valueOf(Position@ position) { return position.isOver ? position.outcome : guess(position); }

    void playAndLearn(Match@ match) {
        for (Position@ now = match.position(); !now.isOver; @now = match.position()) {
            array<Position@>@ options = match.options();
            array<double> values;
            for (int i = 0; i < options.length(); i++) values.insertLast(valueOf(options[i]));
            teach(now, values[greedyChoice(values, now.player)]);
            match.play(exploringChoice(values, now.player, 0.5));
        }
    }
}

class Table : OnlineLearner {
    Dictionary<int64, double> values;

    double guess(Position@ position) override { return values[position.key]; }
    void teach(Position@ position, double target) override { values[position.key] = target; }
}

// Multiplying by the player gives the board as its mover sees it.
class Network : OnlineLearner {
    learn::NeuralNet@ net;
    array<double> inputs;

    Network(int squareCount) { @net = learn::NeuralNet({squareCount, 30, 1}, learn::hyperbolic); }

    void look(Position@ position) {
        inputs.resize(position.squares.length());
        for (int i = 0; i < inputs.length(); i++) inputs[i] = 2 * position.player * position.squares[i];
    }

    double guess(Position@ position) override {
        look(position);
        return position.player * net.evaluate(inputs)[0];
    }

    void teach(Position@ position, double target) override {
        look(position);
        net.train(inputs, {position.player * target}, 0.02);
    }
}

Learner@ makeTableLearner() { return Table(); }
Learner@ makeNetworkLearner(int squareCount) { return Network(squareCount); }
