// Town: settles the elves and dwarves, builds what is laid out for them, and sends a lamplighter round it.

#include "common/ending.as"
#include "lamplighter.as"
#include "picture.as"

Streets@ streets;
Lamplighter@ walker;
bool isClose;
bool hasReported;

void main() {
    const int rows = param::integer("size", 14, 6, 30);
    const double density = param::number("density", 0.9, 0.1, 0.98);
    const double wanted = param::number("wanted", 0.55, 0, 1);
    Layout layout(rows * 8 / 5, rows, density, wanted, chooseSolver() == "submission");
    // With no picture to show the fault in, make it the run's error.
    if (!layout.fault.isEmpty() && !draw::isWatched()) throw(layout.fault);

    sim::loadMission("data/missions/town.mis");
    @streets = Streets(layout);
    @walker = cast<Lamplighter>(sim::get("Hero").behavior);
    walker.enter(streets);
    metrics::plot("Lamps lit, by stop", {"lit", "houses"});
    record();
    if (!draw::isWatched()) return;
    draw::title(layout.isSubmitted ? "A town that nobody designed" : "A town that nobody designed, on a plain grid");
    drawScenery(streets);
    frame(streets, walker.self.position, isClose);
}

string chooseSolver() {
    if (sim::hasSubmission()) return param::choice("solver", {"submission", "native"});
    return param::choice("solver", {"native"});
}

void onTick() {
    if (walker.walk()) {
        record();
        if (draw::isWatched()) drawLamps(streets);
    }
    if (draw::isWatched()) show();
    if (!walker.isTourOver()) return;
    if (!hasReported) report();
    ending::quitIfUnattended();
}

void record() {
    metrics::record("residents", streets.layout.residents);
    metrics::record("similar", schelling::similarity(streets.layout.settled));
    metrics::record("houses", streets.houses.length());
    metrics::record("lit", streets.lit);
    metrics::record("walked", walker.metersWalked);
    metrics::record("bumps", walker.bumps);
    metrics::endRow();
}

void report() {
    hasReported = true;
    print("The lamplighter walked " + text::grouped(int(walker.metersWalked)) + " m and lit " + streets.lit + " of " +
          streets.houses.length() + " houses, in a town of " + streets.layout.residents + " residents.");
    if (!trouble().isEmpty()) print(trouble());
}

// Empty if there is none.
string trouble() {
    const Layout@ layout = streets.layout;
    if (!layout.fault.isEmpty()) return layout.fault;
    if (!streets.leadsToGate[layout.gate]) return "layOutTown() put no road at the gate. Is it still to be written?";
    const int stranded = streets.houses.length() - streets.doors;
    if (stranded > 0) return "Houses with no road to the gate, which are crossed out: " + stranded + ".";
    if (!layout.hasSettled) return "The residents never settled, so some live where they are unhappy.";
    return "";
}

void show() {
    string lesson = trouble();
    if (lesson.isEmpty()) lesson = "Watch the lamplighter pass between quarters that the residents chose themselves.";
    draw::caption(lesson + "\nWASD: walk  ·  Click a road: go there  ·  T: tour  ·  C: " +
                  (isClose ? "whole town" : "close up"));
    draw::readout("Residents housed", streets.houses.length() + " of " + streets.layout.residents);
    draw::readout("Lamps lit", streets.lit + " of " + streets.houses.length());
    draw::readout("Walked", text::grouped(int(walker.metersWalked)) + " m");
    drawRoute(walker.self.position, walker.route);
    if (isClose) frame(streets, walker.self.position, isClose);
}

void onClientEnterGame(net::Client@ client) {
    client.setControlObject(walker.controlObject());
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "t") walker.resumeTour();
    if (key == "c") {
        isClose = !isClose;
        frame(streets, walker.self.position, isClose);
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    if (!walker.sendTo(cellAt(Vec2(x, y)))) draw::note("There is no way there.");
}
