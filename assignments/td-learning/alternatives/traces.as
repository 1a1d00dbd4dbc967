// Recursive targets, batch TD(0) for the walk, and TD(lambda) learners that cut a game at each exploring move.

#include "provided/types.as"

double targetAt(const array<double>&in values, int t, double outcome, double lambda) {
    if (t + 1 == values.length()) return outcome;
    return lerp(values[t + 1], targetAt(values, t + 1, outcome, lambda), lambda);
}

array<double> tdLambdaTargets(array<double> values, double outcome, double lambda) {
    array<double> targets;
    for (int t = 0; t < values.length(); t++) targets.insertLast(targetAt(values, t, outcome, lambda));
    return targets;
}

array<double> supervisedTargets(array<double> values, double outcome) {
    for (int t = 0; t < values.length(); t++) values[t] = outcome;
    return values;
}

array<double> tdZeroTargets(array<double> values, double outcome) {
    values.removeAt(0);
    values.insertLast(outcome);
    return values;
}

void learnFromWalk(array<double>@ table, Walk@ walk, double lambda, double rate) {
    array<double> old;
    for (int t = 0; t < walk.states.length(); t++) old.insertLast(table[walk.states[t]]);
    for (int t = 0; t < old.length(); t++) {
        table[walk.states[t]] = (1 - rate) * table[walk.states[t]] + rate * targetAt(old, t, walk.outcome, lambda);
    }
}

array<double> estimateValues(int stateCount, array<Walk@>@ walks) {
    array<int> steps(stateCount * stateCount);
    array<int> visits(stateCount);
    array<double> endings(stateCount);
    for (int i = 0; i < walks.length(); i++) {
        const array<int>@ states = walks[i].states;
        for (int t = 0; t < states.length(); t++) {
            visits[states[t]]++;
            if (t + 1 < states.length()) steps[states[t] * stateCount + states[t + 1]]++;
            else endings[states[t]] += walks[i].outcome;
        }
    }
    array<double> table(stateCount);
    for (int sweep = 0; sweep < 200 * stateCount; sweep++) {
        const int from = sweep % stateCount;
        double sum = endings[from];
        for (int to = 0; to < stateCount; to++) sum += steps[from * stateCount + to] * table[to];
        table[from] = sum / max(1, visits[from]);
    }
    return table;
}

int greedyChoice(array<double> values, int player) {
    double best = values[0];
    for (int i = 1; i < values.length(); i++) best = player > 0 ? max(best, values[i]) : min(best, values[i]);
    return values.find(best);
}

int exploringChoice(array<double> values, int player, double exploration) {
    return random::chance(1 - exploration) ? greedyChoice(values, player) : random::between(0, values.length() - 1);
}

// With no network, it keeps a table.
class TraceLearner : Learner {
    Dictionary<int64, double> table;
    learn::NeuralNet@ net;

    array<double>@ features(Position@ position) {
        const int count = position.squares.length();
        array<double> inputs(2 * count);
        for (int i = 0; i < count; i++) {
            if (position.squares[i] == position.player) inputs[i] = 3;
            if (position.squares[i] == -position.player) inputs[count + i] = 3;
        }
        return inputs;
    }

    double valueOf(Position@ position) {
        if (position.isOver) return position.outcome;
        return net is null ? table[position.key] : position.player * net.evaluate(features(position))[0];
    }

    void teach(array<Position@>@ run, double ending) {
        array<double> values;
        for (int t = 0; t < run.length(); t++) values.insertLast(valueOf(run[t]));
        for (int t = 0; t < run.length(); t++) {
            const double target = targetAt(values, t, ending, 0.5);
            if (net is null) table[run[t].key] += 0.5 * (target - values[t]);
            else net.train(features(run[t]), {run[t].player * target}, 0.01);
        }
        run.clear();
    }

    void playAndLearn(Match@ match) {
        array<Position@> run;
        while (!match.position().isOver) {
            run.insertLast(match.position());
            array<Position@>@ options = match.options();
            array<double> values;
            for (int i = 0; i < options.length(); i++) values.insertLast(valueOf(options[i]));
            const int best = greedyChoice(values, run.last().player);
            const int played = exploringChoice(values, run.last().player, 0.4);
            match.play(played);
            if (played != best || options[best].isOver) teach(run, values[best]);
        }
    }
}

Learner@ makeTableLearner() { return TraceLearner(); }

Learner@ makeNetworkLearner(int squareCount) {
    TraceLearner learner;
    @learner.net = learn::NeuralNet({2 * squareCount, 24, 1}, learn::hyperbolic);
    return learner;
}
