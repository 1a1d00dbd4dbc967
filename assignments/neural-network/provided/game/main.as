// Trains the boss's brain, or XOR, with the submission's functions, and draws the network as it learns.

#include "provided/figures.as"

import array<array<double>> forward(const Network&in network, const array<double>&in inputs) from "submission";
import double trainStep(Network@ network, const Example&in example, double rate) from "submission";
import Network randomNetwork(const array<int>&in sizes) from "submission";
import double targetFor(int state) from "submission";

const double goal = 0.01;
const int mostEpochs = 6000;
const int ticksPerExample = 25; // How long each example lights up the diagram.

bool isBoss;
array<int> sizes;
array<Example> examples;
array<Lesson> unseen;
Network network;
double rate;
double error = 1;
int epoch;
int tick;
string problem;

void main() {
    isBoss = param::choice("problem", {"boss", "xor"}) == "boss";
    const bool startsAtZero = param::flag("zero_start", false);
    readRate();
    chart::setPage(figures::page);
    draw::title(isBoss ? "The boss's brain" : "Learning XOR");
    draw::legend("Positive weight", draw::blue);
    draw::legend("Negative weight", draw::orange);
    draw::legend("Active neuron", draw::green);
    metrics::plot("Error (log10)", {"log_error", "log_goal"});
    sim::limitSubmission(10000000);
    try {
        if (isBoss) setUpBoss();
        else setUpXor();
        network = startsAtZero ? Network(sizes) : randomNetwork(sizes);
    } catch {
        problem = getExceptionInfo();
    }
}

void readRate() {
    rate = param::number("rate", 4, 0.1, 30);
}

void setUpBoss() {
    sizes = boss::brainSizes;
    const boss::Temperament temperament;
    const array<Lesson> lessons = temperament.lessons(4);
    for (int i = 0; i < lessons.length(); i++) {
        examples.insertLast(Example(lessons[i].mood, {targetFor(lessons[i].state)}));
    }
    unseen = temperament.lessons(6);
}

void setUpXor() {
    sizes = {2, 4, 1};
    examples = {Example({0, 0}, {0}), Example({0, 1}, {1}), Example({1, 0}, {1}), Example({1, 1}, {0})};
}

bool isTraining() {
    return problem.isEmpty() && !(error < goal) && epoch < mostEpochs;
}

void onTick() {
    readRate();
    sim::limitSubmission(20000000); // Ends an endless loop, with its line, before it freezes the window.
    try {
        if (isTraining()) train();
        if (problem.isEmpty() && draw::isWatched()) show();
    } catch {
        problem = getExceptionInfo();
    }
    draw::caption(status());
    tick++;
    if (isTraining() || sim::hasWindow()) return;
    print(status());
    sim::quit();
}

array<array<double>> activationsFor(const array<double>&in inputs) {
    if (!hasShape(network, sizes)) throw("the network does not have the sizes that were asked for");
    const array<array<double>> activations = forward(network, inputs);
    if (!hasShape(activations, sizes)) throw("forward does not return every layer. Is it still to be written?");
    return activations;
}

double outputFor(const array<double>&in inputs) {
    return activationsFor(inputs).last()[0];
}

// The first epochs change the most, so they are shown one at a time.
void train() {
    for (int left = 1 + min(epoch / 40, 9); left > 0; left--) {
        examples.shuffle();
        for (int i = 0; i < examples.length(); i++) trainStep(network, examples[i], rate);
        epoch++;
    }
    double squares = 0;
    for (int i = 0; i < examples.length(); i++) {
        squares += (outputFor(examples[i].inputs) - examples[i].targets[0]) ** 2;
    }
    error = sqrt(squares / examples.length());
    if (!isFinite(error)) throw("an output is not a finite number");
    metrics::record("epoch", epoch);
    metrics::record("log_error", log(max(error, 1e-9)) / log(10));
    metrics::record("log_goal", log(goal) / log(10));
    metrics::endRow();
}

string status() {
    if (!problem.isEmpty()) return "The assignment's code has a problem: " + problem;
    const string progress = "After " + epoch + " epochs the error is " + text::fixed(error, 4) + ". ";
    if (!isTraining()) return progress + (error < goal ? "It has learnt its examples." : "It has not got to 0.01.");
    return progress + (isBoss ? "Watch moods that it is never taught settle into their white squares."
                              : "Watch the hidden neurons cut two opposite corners off.");
}

void show() {
    const figures::Diagram diagram(sizes, Vec2(5.5, 1.5), Vec2(11, 16));
    const int turn = tick / ticksPerExample;
    const array<double> corner = {turn / 2 % 2, turn % 2};
    const array<array<double>> activations = activationsFor(isBoss ? unseen[turn % unseen.length()].mood : corner);
    diagram.weights(network, 4);
    diagram.activations(activations);
    for (int i = 0; i < sizes[0]; i++) {
        draw::label(diagram.place(0, i) - Vec2(2.4, 0), isBoss ? boss::emotions[i] : (i == 0 ? "x" : "y"));
    }
    draw::label(diagram.place(2, 0), text::fixed(activations.last()[0], 2), draw::ink, 16, 30);
    draw::readout("Epoch", "" + epoch);
    draw::readout("Error", text::fixed(error, 4));
    if (isBoss) showBands();
    else showSquare();
}

void showBands() {
    array<double> outputs;
    for (int i = 0; i < unseen.length(); i++) outputs.insertLast(outputFor(unseen[i].mood));
    figures::bands(chart::Frame(Vec2(18.5, 2), Vec2(12, 15)), unseen, outputs);
}

void showSquare() {
    const int side = 24;
    const Vec2 bottomLeft(19, 4);
    const double width = 11;
    Grid<draw::Color> colors(side, side);
    for (int x = 0; x < side; x++) {
        for (int y = 0; y < side; y++) {
            colors[x, y] = figures::shade(outputFor({(x + 0.5) / side, 1 - (y + 0.5) / side}));
        }
    }
    chart::Frame frame(bottomLeft, Vec2(width, width));
    frame.open("The output for every x and y");
    draw::cells(colors, bottomLeft + Vec2(0, width), width / side);
    for (int i = 0; i < examples.length(); i++) {
        const Vec2 corner = frame.place(Vec2(examples[i].inputs[0], examples[i].inputs[1]));
        draw::circle(corner, 0.4, figures::shade(examples[i].targets[0]), draw::ink);
    }
}
