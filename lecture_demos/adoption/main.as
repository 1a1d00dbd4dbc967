// Adoption: plays one history slowly, runs many others at once, and measures them.

#include "common/dragging.as"
#include "picture.as"

enum Mode { amongFriends, arthur, polya }

// By Mode.
const array<string> modeNames = {"network", "arthur", "polya"};
const array<string> titles = {"the better standard need not win", "Arthur's lock-in", "Pólya's urn"};
const array<string> lessons = {
    "Betamax is better here, but people want what their friends and the shops have. Early luck decides.",
    "Everyone sees everyone. With conformity above 1, one standard takes nearly all, and it may be the worse.",
    "Equal standards, each chosen in proportion to its owners. Every run settles, and any share is as likely."};

const int ticksPerHistory = 300;
const int ticksOfRest = 60; // Between one history and the next.

Mode mode;
Rules rules;
Network@ network;
Market@ market; // The history on show.
Trials@ trials;
int runs;
int age;         // Of that history, in ticks.
double lastYear; // By when nearly everyone has bought.

// Hands out free recorders to whoever is near the mouse.
class Salesman : dragging::Target {
    private Standard gift = worse;
    private array<chart::Button@> buttons = { // By Standard, then one more.
        chart::Button(Vec2(4.6, 6.5), Vec2(6, 1), "Give Betamax"),
        chart::Button(Vec2(11, 6.5), Vec2(6, 1), "Give VHS"),
        chart::Button(Vec2(17.4, 6.5), Vec2(6, 1), "New history")};

    bool grab(const Vec2&in where) override {
        if (buttons[better].contains(where)) gift = better;
        if (buttons[worse].contains(where)) gift = worse;
        if (buttons.last().contains(where)) beginHistory();
        drag(where);
        return true;
    }

    void drag(const Vec2&in where) override {
        for (int i = 0; i < population; i++) {
            if (network.homes[i].distanceTo(where) < 0.7 * spacing) market.give(i, gift);
        }
    }

    void show() const {
        for (int i = 0; i < buttons.length(); i++) {
            buttons[i].show(i == gift ? standardColors[i].mixed(draw::white, 0.6) : draw::mist);
        }
    }
}

Salesman salesman;

void main() {
    mode = Mode(modeNames.find(param::choice("mode", modeNames)));
    rules.quality = param::number("quality", 1.25, 1, 3);
    rules.conformity = param::number("conformity", 2, 0, 4);
    rules.reach = param::number("reach", 0.25, 0, 1);
    const int shortcuts = param::integer("shortcuts", 20, 0, 600);
    if (mode != amongFriends) rules.reach = 1;
    if (mode == polya) rules.quality = rules.conformity = 1;
    @network = Network(mode == amongFriends ? shortcuts : 0);
    rules.advertising = param::number("advertising", 0.01, 0.002, 0.2);
    rules.imitation = param::number("imitation", 0.6, 0, 1);
    runs = param::integer("trials", 500, 1, 5000);
    lastYear = bassYear(rules, 0.9995);
    @trials = Trials(network, rules);
    beginHistory();
    dragging::add(salesman);
    chart::setPage(Vec2(32.4, 19.1));
    if (mode == amongFriends) showFriendships(network);
    metrics::plot("Share of runs won", {"better_won", "worse_won"});
}

void beginHistory() {
    @market = Market(network, rules);
    age = 0;
}

void onTick() {
    age++;
    market.runUntil(lastYear * age / ticksPerHistory);
    const int due = min(runs, int(ceil(double(runs) * sim::tick() / ticksPerHistory)));
    while (trials.count < due) trials.runOne();
    if (sim::tick() <= ticksPerHistory) record();
    if (draw::isWatched()) show();
    if (market.isFull() && age >= ticksPerHistory + ticksOfRest) beginHistory();
    if (sim::hasWindow() || sim::tick() < ticksPerHistory) return;
    print("Of " + runs + " runs the worse standard won " + chart::percent(trials.measured.worseWon()) + ", and " +
          chart::percent(trials.measured.lockedIn()) + " locked in. Under full mixing, theory gives " +
          chart::percent(trials.predicted.worseWon()) + " and " + chart::percent(trials.predicted.lockedIn()) + ".");
    sim::quit();
}

void record() {
    metrics::record("year", market.year);
    metrics::record("betamax", double(market.owners[better]) / population);
    metrics::record("vhs", double(market.owners[worse]) / population);
    metrics::record("bass", bassShare(rules, market.year));
    metrics::record("trials", trials.count);
    metrics::record("better_won", 1 - trials.measured.worseWon());
    metrics::record("worse_won", trials.measured.worseWon());
    metrics::record("worse_won_in_theory", trials.predicted.worseWon());
    metrics::record("locked_in", trials.measured.lockedIn());
    metrics::record("mean_share", trials.measured.meanShare());
    metrics::record("half_year", bassYear(rules, 0.5));
    metrics::record("owners_by_then", trials.halfTimeShare());
    const chart::Histogram@ histogram = trials.measured.histogram;
    for (int bin = 0; bin < histogram.weights.length(); bin++) metrics::record("tenth_" + bin, histogram.share(bin));
    metrics::endRow();
}

void show() {
    draw::title("Adoption: " + titles[mode]);
    draw::caption(lessons[mode] + "\nClick or drag over people to give them a recorder, early or late");
    showPeople(network, market);
    showSales(market, rules, lastYear);
    showCourses(market, trials);
    showOutcomes(trials);
    salesman.show();
    draw::readout("Betamax | VHS", market.owners[better] + " | " + market.owners[worse]);
    draw::readout("All runs", "seen | theory");
    draw::readout("VHS wins", beside(trials.measured.worseWon(), trials.predicted.worseWon()));
    draw::readout("One takes " + chart::percent(lockInShare),
                  beside(trials.measured.lockedIn(), trials.predicted.lockedIn()));
    draw::legend(rules.quality > 1 ? "Betamax, the better" : "Betamax", standardColors[better]);
    draw::legend("VHS", standardColors[worse]);
    draw::legend("This run, both kinds", draw::green);
    draw::legend("Theory, if all see all", draw::ink);
}

string beside(double measured, double predicted) {
    return chart::percent(measured) + " | " + chart::percent(predicted);
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    salesman.grab(Vec2(x, y));
}
