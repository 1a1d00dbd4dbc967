// Self-play: reads the parameters, trains a little in each tick, and hands the input to the board.

#include "common/ending.as"
#include "picture.as"

School@ school;
Exhibition@ exhibition;
bool hasSubmittedPupil;

Settings readSettings() {
    Settings read;
    read.isConnectFour = param::choice("game", {"tic-tac-toe", "connect-four"}) == "connect-four";
    const string learner = param::choice("learner", {"usual", "table", "network"});
    read.isNetwork = learner == "network" || (learner == "usual" && read.isConnectFour);
    read.lambda = param::number("lambda", 0.5, 0, 1);
    const double tableRate = param::number("table_rate", 0.5, 0, 1);
    const double networkRate = param::number("network_rate", 0.005, 0, 0.05);
    read.rate = read.isNetwork ? networkRate : tableRate;
    read.exploration = param::number("exploration", 0.5, 0, 1);
    read.games = param::integer("games", 20000, 100, 200000);
    return read;
}

string chooseSolver() {
    if (sim::hasSubmission()) return param::choice("solver", {"submission", "native"});
    return param::choice("solver", {"native"});
}

Pupil@ watchedPupil() {
    array<string> methods = {"td_lambda", "td_zero", "supervised", "rollout"};
    if (hasSubmittedPupil) methods.insertAt(0, "submission");
    return school.find(param::choice("method", methods));
}

void main() {
    const Settings settings = readSettings();
    @school = School(settings);
    @exhibition = Exhibition(settings.start());
    hasSubmittedPupil = chooseSolver() == "submission" && !settings.isConnectFour;
    if (hasSubmittedPupil) {
        Pupil@ submitted = SubmittedPupil(settings.isNetwork, school.referee);
        school.pupils.insertLast(named(submitted, "submission", "Assignment", draw::ink));
    }
    Pupil@ watched = watchedPupil();
    if (param::flag("alone", false)) school.pupils = {watched};
    draw::title("Self-play: " + (settings.isNetwork ? "a network" : "a table") + " learns " +
                (settings.isConnectFour ? "Connect Four" : "tic-tac-toe"));
    chart::setPage(pageCorner);
    for (int i = 0; i < school.pupils.length(); i++) draw::legend(school.pupils[i].title, school.pupils[i].color);
}

void onTick() {
    Pupil@ watched = watchedPupil();
    if (!school.isFinished()) {
        school.trainForATick();
        if (school.isFinished()) finish();
    }
    exhibition.onTick(watched);
    if (draw::isWatched()) show(watched);
}

void finish() {
    for (int i = 0; i < school.pupils.length(); i++) {
        const Pupil@ pupil = school.pupils[i];
        print(pupil.title + ": " + school.describe(pupil.curve[0].y) + " untrained, and " +
              school.describe(pupil.curve[examCount].y) + " after " + school.played + " games.");
    }
    if (!school.pupils.last().problem.isEmpty()) print(whatToWatch());
    ending::quitIfUnattended();
}

string whatToWatch() {
    const string problem = school.pupils.last().problem;
    if (!problem.isEmpty()) return "Your code has a problem: " + problem;
    return "Each learner plays itself, looks one move ahead, and is told only who won. Watch the values take shape.";
}

void show(Pupil@ watched) {
    draw::caption(whatToWatch() + "\nClick the board to play  ·  R: new game, changing sides  ·  C: a careless player");
    draw::readout("Games played", "" + school.played);
    for (int i = 0; i < school.pupils.length(); i++) {
        draw::readout(school.pupils[i].title, school.describe(school.pupils[i].curve.last().y));
    }
    drawCurves(school, watched);
    drawBoard(exhibition, watched);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "r") exhibition.restart();
    if (key == "c") exhibition.hasHuman = false;
}

void serverCmdClick(net::Client@ client, double x, double y) {
    const int move = moveAt(exhibition.position, Vec2(x, y));
    if (move >= 0) exhibition.click(move);
}
