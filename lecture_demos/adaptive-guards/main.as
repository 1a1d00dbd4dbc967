// Adaptive guards: sends the same player to two gates, one of whose guards learn, and compares them.

#include "common/ending.as"
#include "picture.as"

const int ticksPerVisit = 72; // Long enough to walk the whole road.

Gate@ adaptive;
Gate@ control;
Habits habits;
History history;
int player; // An index of playerChoices.
int visit;
array<double> chancesBefore;
double jitterSum;

void main() {
    sim::loadMission("gates.mis");
    @adaptive = Gate(adaptiveRoadY, designedOdds());
    readSliders();
    habits.visitsPerStyle = param::integer("visits", 25, 5, 200);
    adaptive.isShared = param::flag("shared", true);
    const string fixed = param::choice("control", {"designed", "Challenge", "Shoot", "Hide"});
    @control = Gate(fixedRoadY, fixed == "designed" ? designedOdds() : certainOdds(fixed));
    chart::setPage(pageCorner);
    draw::beginLayer("roads", -1);
    drawRoad(adaptiveRoadY);
    drawRoad(fixedRoadY);
    draw::endLayer();
    metrics::plot("Score", {"adaptive", "fixed"});
    beginVisit();
}

void readSliders() {
    adaptive.rate = param::number("rate", 0.3, 0, 1);
    habits.consistency = param::number("consistency", 0.9, 0.3, 1);
    player = playerChoices.find(param::choice("player", playerChoices));
}

int visitsPerRound() {
    return habits.visitsPerStyle * mannerNames.length();
}

void beginVisit() {
    const Manner manner = player == 0 ? habits.pick(visit) : Manner(player - 1);
    adaptive.beginVisit(manner);
    control.beginVisit(manner);
    history.add(adaptive);
    chancesBefore = adaptive.odds.chances();
    visit++;
}

void onTick() {
    readSliders();
    adaptive.tick();
    control.tick();
    if (draw::isWatched()) show();
    if (sim::tick() % ticksPerVisit != 0) return;
    record();
    if (visit == visitsPerRound()) finishRound();
    beginVisit();
}

void record() {
    const array<double>@ chances = adaptive.odds.chances();
    for (int i = 0; i < chances.length(); i++) jitterSum += abs(chances[i] - chancesBefore[i]) / 2;
    metrics::record("visit", visit);
    metrics::record("manner", mannerNames[adaptive.visitor.manner]);
    metrics::record("is_new_guard", adaptive.visitsServed == 1 ? 1 : 0);
    metrics::record("challenge", chancesBefore[0]);
    metrics::record("shoot", chancesBefore[1]);
    metrics::record("hide", chancesBefore[2]);
    metrics::record("adaptive", adaptive.score);
    metrics::record("fixed", control.score);
    metrics::record("adaptive_lost", adaptive.guardsLost);
    metrics::record("fixed_lost", control.guardsLost);
    metrics::record("jitter", jitterSum / visit);
    metrics::endRow();
}

void finishRound() {
    print("In " + visit + " visits the adaptive guards scored " + adaptive.score + " and lost " + adaptive.guardsLost +
          "; the fixed ones scored " + control.score + " and lost " + control.guardsLost + ".");
    ending::quitIfUnattended();
}

string lesson() {
    if (player != 0) return "You are the player. Teach the guards a habit, and then break it.";
    if (!adaptive.isShared) return "Nothing is shared, so each lesson dies with the guard who learnt it.";
    const array<string> byStyle = {"The player mostly talks, so it pays to ask questions first.",
                                   "Now the player mostly rushes the gate. Soon even a new guard shoots first.",
                                   "Now the player mostly snipes from beyond rifle range, and only hiding pays."};
    return byStyle[habits.styleAt(visit - 1)];
}

void show() {
    draw::title("Adaptive guards: a state machine that learns the player");
    draw::caption(lesson() + "\nClick talk, rush or snipe to take over from the next visit");
    drawGate(adaptive, "Adaptive guards");
    drawGate(control, "Fixed guards");
    drawDiagram(adaptive);
    history.show(visitsPerRound());
    drawButtons(player);
    draw::readout("Visit", "" + visit);
    draw::readout("Jitter, each visit", text::fixed(100 * jitterSum / max(1, visit - 1), 1) + "%");
    for (int i = 0; i < responses.length(); i++) {
        draw::legend(responses[i] + ", the answer to " + mannerNames[i], colors[i]);
    }
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    for (int i = 0; i < playerChoices.length(); i++) {
        if (buttonOf(i).contains(Vec2(x, y))) param::choose("player", playerChoices[i]);
    }
}
