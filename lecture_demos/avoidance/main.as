// Collision avoidance: plays one scene by VO, RVO and ORCA at once, round after round.

#include "hand.as"
#include "provided/scenes.as"

const array<string> sceneNames = {"pair", "circle", "streams", "corridor"};
const double longestRound = 40; // Seconds.
const double restSeconds = 2;   // Between rounds, in a window.

Hand hand;
int rounds;
double nextStep; // When the agents next choose.

double readHorizon() {
    return param::number("horizon", 4, 0.5, 6);
}

void main() {
    array<string> choices = sceneNames;
    choices.insertAt(0, "tour");
    settings.scene = param::choice("scene", choices);
    settings.horizon = readHorizon();
    settings.radius = param::number("radius", 0.4, 0.15, 0.6);
    settings.count = param::integer("count", 8, 2, 24);
    settings.step = param::number("step", 0.2, 0.05, 0.4);
    array<string> solvers = {"native"};
    if (sim::hasSubmission()) solvers.insertAt(0, "submission");
    settings.isNative = param::choice("solver", solvers) == "native";
    dragging::add(hand);
    draw::focus(Vec2(-1.5 * columnWidth, velocityCenter.y - velocityRadius - 0.2),
                Vec2(1.5 * columnWidth, groundSize.y / 2 + 1.1));
    draw::legend("Preferred velocity", draw::purple);
    draw::legend("Chosen agent and velocity", draw::ink);
    draw::legend("Its changes of velocity", draw::slate);
    draw::legend("Overlapping", draw::red);
    metrics::plot("Swerving so far (m/s)", {"vo", "rvo", "orca"});
    metrics::plot("Sideways speed (m/s)", {"vo_side", "rvo_side", "orca_side"});
    beginRound();
}

string sceneName() {
    return settings.scene == "tour" ? sceneNames[rounds % sceneNames.length()] : settings.scene;
}

Walk@ makeScene() {
    if (sceneName() == "streams") return scenes::streams(settings.count, settings.radius);
    if (sceneName() == "corridor") return scenes::corridor(settings.count, settings.radius);
    return scenes::circle(sceneName() == "pair" ? 2 : settings.count, settings.radius);
}

void beginRound() {
    const Walk@ scene = makeScene();
    trials = {Trial(crowd::vo, scene), Trial(crowd::rvo, scene), Trial(crowd::orca, scene)};
    hand.letGo();
    chosen = 0;
    time = 0;
    nextStep = 0;
    metrics::restartPlots();
}

bool isRoundOver() {
    return nextStep >= longestRound || (trials[0].isOver() && trials[1].isOver() && trials[2].isOver());
}

bool hasArrivedEverywhere(int agent) {
    return trials[0].walk.hasArrived[agent] && trials[1].walk.hasArrived[agent] && trials[2].walk.hasArrived[agent];
}

void chooseAnother() {
    hand.letGo();
    for (int i = 0; i < trials[0].walk.agents.length(); i++) {
        if (!hasArrivedEverywhere(i)) chosen = i;
    }
}

void onTick() {
    settings.horizon = readHorizon();
    if (!isRoundOver() && time >= nextStep) {
        for (int i = 0; i < trials.length(); i++) trials[i].step(settings);
        nextStep += settings.step;
        record();
        if (hasArrivedEverywhere(chosen)) chooseAnother();
    }
    hand.hold();
    if (draw::isWatched()) show();
    time += sim::tickSeconds;
    if (isRoundOver() && time > nextStep + (sim::hasWindow() ? restSeconds : 0.0)) endRound();
}

void endRound() {
    const bool isLast = settings.scene != "tour" || rounds == sceneNames.length() - 1;
    if (!sim::hasWindow()) report();
    if (!sim::hasWindow() && isLast) {
        sim::quit();
        return;
    }
    rounds++;
    beginRound();
}

string firstProblem() {
    for (int i = 0; i < trials.length(); i++) {
        if (!trials[i].problem.isEmpty()) return trials[i].problem;
    }
    return "";
}

void record() {
    metrics::record("scene", sceneName());
    metrics::record("time", nextStep);
    for (int i = 0; i < trials.length(); i++) {
        const string name = nameOf(trials[i].method).lower();
        metrics::record(name, trials[i].swerving);
        metrics::record(name + "_side", trials[i].sidewaysOf(chosen));
        metrics::record(name + "_overlap", trials[i].overlap);
        metrics::record(name + "_arrived", trials[i].walk.arrivals());
    }
    metrics::record("problem", firstProblem());
    metrics::endRow();
}

void report() {
    for (int i = 0; i < trials.length(); i++) {
        const Trial@ trial = trials[i];
        const string outcome = trial.walk.arrivals() + " of " + trial.walk.agents.length() + " arrive in " +
                               text::fixed(trial.walk.time, 1) + " s, swerving " + text::fixed(trial.swerving, 1) +
                               " m/s, overlap " + text::fixed(trial.overlap, 2) + " m";
        print(sceneName() + ", " + nameOf(trial.method) + ": " + (trial.problem.isEmpty() ? outcome : trial.problem));
    }
}

string whatToWatch() {
    if (!firstProblem().isEmpty()) return "Your code has a problem. " + firstProblem();
    if (sceneName() == "pair") return "By VO both dodge, both find the way clear, and both turn back.";
    if (sceneName() == "circle") return "Doing half calms a crowd too, but in a crush no velocity may be safe.";
    if (sceneName() == "streams") return "Nobody has right of way: the streams weave through each other.";
    return "A wall does none of the dodging, so its grey half-plane never gives way.";
}

void show() {
    draw::caption(whatToWatch() + "\nBelow are the black agent's velocities, shaded where unsafe. " +
                  "Click or drag an agent  ·  R: again");
    draw::title("Collision avoidance by VO, RVO and ORCA: " + sceneName());
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", settings.isNative ? "the engine's" : owner);
    for (int i = 0; i < trials.length(); i++) drawColumn(i, trials[i], chosen, time, settings);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "r") beginRound();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    hand.pick(Vec2(x, y));
}
