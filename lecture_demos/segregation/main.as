// Segregation: reads the sliders, paces the rounds and reports on them.

#include "board.as"
#include "common/ending.as"
#include "histogram.as"

Model@ model;
Brush@ brush;
double similarAtFirst;
int patience;          // Rounds after which a headless run gives up.
double speed;          // Rounds a second.
double roundsDue = -2; // A pause, so that the class sees the mixed town.
bool isRunning = true;
bool hasReported;
string doubt;          // About the submission's measurements.

void main() {
    const int size = param::integer("size", 51, 8, 120);
    @model = Model(size, param::number("density", 0.95, 0.05, 1));
    readSliders();
    model.usesSubmission = chooseSolver() == "submission";
    patience = param::integer("patience", 2000, 1, 5000);
    model.measure();
    similarAtFirst = model.similar;
    @brush = Brush(model);
    dragging::add(brush);
    metrics::plot("Similar and unhappy, by round", {"similar", "unhappy"});
    record();
    if (draw::isWatched()) setUpPicture();
}

// A sweep plays tens of thousands of rounds, which is too many for a script. So with nobody watching, the engine
// stands in for the solution.
string chooseSolver() {
    if (!sim::hasSubmission()) return param::choice("solver", {"native"});
    if (draw::isWatched() || sim::hasStudentCode()) return param::choice("solver", {"submission", "native"});
    return param::choice("solver", {"native", "submission"});
}

// Returns whether the rule has changed.
bool readSliders() {
    const double wanted = param::number("wanted", 0.3, 0, 1);
    const int radius = param::integer("radius", 1, 1, 3);
    speed = param::number("speed", 2, 0.5, 30);
    const bool hasChanged = wanted != model.wanted || radius != model.radius;
    model.wanted = wanted;
    model.radius = radius;
    return hasChanged;
}

void onTick() {
    if (readSliders() || brush.hasPainted) {
        brush.hasPainted = false;
        model.measure();
        redraw();
    }
    if (!draw::isWatched()) roundsDue = 1;
    else if (isRunning && !brush.isDown && model.canMove()) roundsDue += speed * sim::tickSeconds;
    if (roundsDue >= 1) {
        roundsDue--;
        advance();
    }
    if (draw::isWatched()) showPanel();
    if (model.canMove() && model.round < patience) return;
    if (!hasReported) report();
    ending::quitIfUnattended();
}

void advance() {
    if (!model.canMove()) return;
    model.playRound();
    if (model.fault.isEmpty()) record();
    redraw();
}

void record() {
    metrics::record("solver", model.usesSubmission ? "submission" : "native");
    metrics::record("round", model.round);
    metrics::record("similar", model.similar);
    metrics::record("unhappy", model.unhappyShare());
    metrics::record("settled", model.isSettled() ? 1 : 0);
    metrics::endRow();
}

void report() {
    hasReported = true;
    // With no picture to show the fault in, make it the run's error.
    if (!model.fault.isEmpty() && !draw::isWatched()) throw(model.fault);
    print(outcome());
    if (sim::hasSubmission() && !model.usesSubmission) {
        print("That was the engine's model. For the assignment's code, add --set solver=submission.");
    }
}

string outcome() {
    if (!model.fault.isEmpty()) return model.fault;
    const string change = "Similarity went from " + percent(similarAtFirst) + " to " + percent(model.similar) + ".";
    const string rounds = model.round + (model.round == 1 ? " round" : " rounds");
    if (model.isSettled()) return "Settled after " + rounds + ", asking for " + percent(model.wanted) + ". " + change;
    const string unhappy = text::grouped(model.unhappy.length()) + " of " + text::grouped(model.residents());
    if (!model.canMove()) return "It cannot settle: " + unhappy + " are unhappy, and no cell is empty.";
    const string verdict = sim::hasWindow() ? "Not settled" : "Gave up";
    return verdict + " after " + rounds + ", with " + unhappy + " unhappy. " + change;
}

void setUpPicture() {
    draw::title("Segregation: mild wishes, divided town");
    draw::focus(Vec2(0, -boardSide), Vec2(89, 0));
    draw::beginLayer("start");
    drawCells(model.town, Vec2(55, 0), 17);
    draw::label(Vec2(80.5, -8.5), "At first:", draw::ink, 20, 13);
    draw::label(Vec2(80.5, -8.5), percent(similarAtFirst) + " alike", draw::ink, 20, -13);
    draw::endLayer();
    redraw();
}

void redraw() {
    if (!draw::isWatched()) return;
    draw::beginLayer("town");
    if (model.usesSubmission) drawTown(model.town, model.askSubmission(doubt));
    else drawTown(model.town, model.unhappy);
    drawHistogram(model, Vec2(55, -37.5), Vec2(34, 15));
    draw::endLayer();
}

void showPanel() {
    string lesson = "A dot marks a resident with too few neighbours of its own kind. It moves to a random empty cell.";
    if (!model.canMove() || model.round >= patience) lesson = outcome();
    if (!doubt.isEmpty() && model.fault.isEmpty()) lesson = doubt;
    draw::caption(lesson + "\nClick a colour, then drag on the town to paint  ·  G: " + (isRunning ? "stop" : "go") +
                  "  ·  O: one round");
    draw::readout("Round", text::grouped(model.round));
    draw::readout("Similarity", percent(model.similar));
    draw::readout("Unhappy", text::grouped(model.unhappy.length()));
    brush.drawPalette();
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "g") {
        isRunning = !isRunning;
    } else if (key == "o") {
        isRunning = false;
        advance();
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    brush.click(Vec2(x, y));
}
