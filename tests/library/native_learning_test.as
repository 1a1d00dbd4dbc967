#include "checks.as"

double halfSquaredError(learn::NeuralNet@ net, const array<double>&in inputs, const array<double>&in targets) {
    array<double> outputs = net.evaluate(inputs);
    double sum = 0;
    for (int i = 0; i < outputs.length(); i++) sum += (outputs[i] - targets[i]) * (outputs[i] - targets[i]) / 2;
    return sum;
}

void backpropagationAgreesWithDifferences() {
    for (int kind = 0; kind < 2; kind++) {
        learn::NeuralNet net({3, 4, 3, 2}, learn::Activation(kind));
        array<double> inputs = {0.7, 0, -1.2};
        array<double> targets = {0.2, 0.9};
        array<double> weights = net.weights();
        array<double> gradient = net.gradient(inputs, targets);
        for (int i = 0; i < weights.length(); i++) {
            double rise = 0;
            for (int side = -1; side <= 1; side += 2) {
                array<double> nudged = weights;
                nudged[i] += side * 1e-5;
                net.setWeights(nudged);
                rise += side * halfSquaredError(net, inputs, targets);
            }
            expectNear(gradient[i], rise / 2e-5, 1e-9, "the slope by weight " + i);
        }
        net.setWeights(weights);
        net.train(inputs, targets, 0.5);
        for (int i = 0; i < weights.length(); i++) {
            expectNear(net.weights()[i], weights[i] - 0.5 * gradient[i], 1e-15, "a step");
        }
    }
    array<array<double>> corners = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    array<array<double>> odd = {{0}, {1}, {1}, {0}};
    expect(learn::NeuralNet({2, 4, 1}).fit(corners, odd, 3000, 0.8, 0.8) < 0.05, "a hidden layer learns XOR");
    expect(learn::NeuralNet({2, 1}).fit(corners, odd, 3000, 0.8, 0.8) > 0.49, "no layer cannot");
}

// Against every reply, and so against perfect play.
bool canLose(learn::SelfPlay@ learner, boards::Position@ position, int side) {
    if (position.isOver) return position.outcome * side < 0;
    if (position.player == side) return canLose(learner, position.after(learner.chooseMove(position)), side);
    array<int> moves = position.moves();
    for (int i = 0; i < moves.length(); i++) {
        if (canLose(learner, position.after(moves[i]), side)) return true;
    }
    return false;
}

void selfPlayLearnsTicTacToe() {
    learn::SelfPlay learner(boards::ticTacToe());
    expect(canLose(learner, boards::ticTacToe(), -1), "it starts badly");
    learner.exploration = 0.5;
    learner.rate = 0.5;
    learner.train(30000);
    expect(!canLose(learner, boards::ticTacToe(), 1) && !canLose(learner, boards::ticTacToe(), -1), "it never loses");
    expectNear(learner.valueOf(boards::ticTacToe()), 0, 0.01, "the value of the game");
}

// Of the games that two random players have, the first wins 58.5% and the second 28.8%.
void supervisionLearnsTheValueOfItsOwnPlay() {
    learn::SelfPlay learner(boards::ticTacToe(), learn::supervised);
    learner.exploration = 1;
    learner.rate = 0.001;
    learner.train(10000);
    expectNear(learner.valueOf(boards::ticTacToe()), 0.585 - 0.288, 0.07, "the value of random play");
}

array<double>@ rosenbrock(const array<double>&in x) {
    return {10 * (x[1] - x[0] * x[0]), 1 - x[0]};
}

void leastSquaresFindsTheValleysEnd() {
    array<double> best = solve::leastSquares(rosenbrock, {-1.2, 1});
    expectNear(abs(best[0] - 1) + abs(best[1] - 1), 0, 1e-6, "the gap to (1, 1)");
    expect(solve::leastSquares(rosenbrock, {-1.2, 1}, 1)[0] < 0.9, "one iteration is not enough");
    expectError(function() { solve::leastSquares(rosenbrock, {1, 2, 3}); }, "the number of residuals is 2");
}

void badInputIsNamed() {
    expectError(function() { learn::NeuralNet({2, 1}).evaluate({1}); }, "has 2 inputs, but was given 1");
    expectError(function() { learn::NeuralNet({2, 0}); }, "a layer's size is 0");
    expectError(function() { learn::NeuralNet({1, 1}).train({sqrt(-1)}, {1}, 1); }, "an input is NaN");
    expectError(function() { learn::SelfPlay(boards::ticTacToe()).valueOf(boards::othello()); }, "plays tic-tac-toe");
}

void main() {
    backpropagationAgreesWithDifferences();
    selfPlayLearnsTicTacToe();
    supervisionLearnsTheValueOfItsOwnPlay();
    leastSquaresFindsTheValleysEnd();
    badInputIsNamed();
    sim::quit();
}
