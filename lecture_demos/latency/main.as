// Latency: two real clients play across a simulated network, and the server's script looks into their screens.

#include "common/ending.as"
#include "findings.as"
#include "hand.as"

net::Client@ lecturer;
Tour@ tour; // Null until both clients have the mission, and while the lecturer steers.
Findings@ findings;
Patrol patrol;
Stopwatch stopwatch;
Hand hand;
bool isByHand;
double roundTrip; // Blue's, in milliseconds.
double lastReading;

void main() {
    sim::loadMission("room.mis");
    @blue = Seat("Blue", draw::blue);
    @orange = Seat("Orange", draw::orange);
    applySliders();
    dragging::add(hand);
    draw::title("Latency: three machines, and three versions of one game");
    frameThePicture();
    // In the order that gives each line its player's colour.
    metrics::plot("Errors on Blue's screen (m)", {"blue", "orange", "correction"});
    metrics::plot("Blue's round trip (ms)", {"round_trip_ms"});
}

void applySliders() {
    const double delay = param::integer("delay", 160, 0, 500) / 1000.0;
    const double jitter = param::integer("jitter", 0, 0, 200) / 1000.0;
    const double loss = param::integer("loss", 0, 0, 50) / 100.0;
    isPredicting = param::flag("prediction", true);
    array<Seat@> seats = {blue, orange};
    for (int i = 0; i < seats.length(); i++) {
        seats[i].client.setConditions(delay, jitter, loss);
        seats[i].client.setPrediction(isPredicting);
    }
}

// The window is a client too. It gets no player: its keys are passed to Blue's client, to cross the bad network.
void onClientEnterGame(net::Client@ client) {
    if (client.name == blue.name) client.setControlObject(blue.body);
    else if (client.name == orange.name) client.setControlObject(orange.body);
    else if (lecturer is null) @lecturer = client;
}

void startTour() {
    isByHand = false;
    @tour = Tour();
    @findings = Findings();
    stopwatch.cancel();
}

void onTick() {
    applySliders();
    if (!blue.isReady() || !orange.isReady()) {
        draw::caption("The two clients are downloading the mission.");
        if (draw::isWatched()) drawDownload();
        return;
    }
    const Vec2 keys = lecturer is null ? Vec2() : lecturer.moveDirection;
    isByHand = isByHand || keys != Vec2() || hand.held !is null;
    if (isByHand) playByHand(keys);
    else playTour();
    stopwatch.update();
    recordTick();
    if (draw::isWatched()) show();
}

void playByHand(const Vec2&in keys) {
    blue.steer(keys);
    patrol.step();
    if (hand.held is null) return;
    hand.hold();
    if (hand.held is blue) stopwatch.cancel();
}

void playTour() {
    if (tour is null || tour.isOver()) startTour();
    if (tour.leg().stage == ready) metrics::restartPlots(); // Leaves out the jump to the start.
    findings.observe(tour, stopwatch);
    tour.step();
    if (!tour.isOver()) return;
    findings.record();
    findings.report();
    ending::quitIfUnattended();
}

void recordTick() {
    // The server answers in every second tick, so one reading alone would flicker.
    const double reading = 1000 * blue.client.roundTrip;
    roundTrip = (reading + lastReading) / 2;
    lastReading = reading;
    metrics::record("time", sim::time());
    metrics::record("blue", blue.errorIn(blue));
    metrics::record("orange", blue.errorIn(orange));
    metrics::record("correction", blue.correction());
    metrics::record("round_trip_ms", roundTrip);
    metrics::endRow();
}

string whatToWatch() {
    if (isByHand) return "You steer Blue. Play by its screen alone, and try to stop Orange.";
    switch (tour.leg().stage) {
    case straight:
        return isPredicting ? "Both run level, yet each sees itself ahead: its own player is early, the other late."
                            : "With no prediction, even your own player waits for the server's answer.";
    case wall:
        return isPredicting ? "A client knows where the walls are, so it predicts sliding along one."
                            : "The arrow turns at once, and the player a round trip later.";
    case bump:
        return isPredicting ? "No client can predict the other player: each runs through, and is pulled back."
                            : "Nothing was guessed, so nothing needs correcting.";
    }
    return "Once nobody moves, the news catches up and all three agree.";
}

void show() {
    draw::caption(whatToWatch() + "\nOutline: where the server has a player  ·  Arrow: its steering  ·  "
                  "WASD: steer Blue  ·  Drag a player  ·  T: prediction  ·  R: tour");
    draw::readout("Round trip", text::fixed(roundTrip, 0) + " ms");
    draw::readout("Worst error", text::fixed(disagreement(), 2) + " m");
    drawEverything(stopwatch);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "t") param::choose("prediction", isPredicting ? "false" : "true");
    if (key == "r") startTour();
}

void serverCmdClick(net::Client@ client, double x, double y) {}
