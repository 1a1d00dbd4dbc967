// Senses: reads the sliders and the mouse, steps the heist and measures what each watcher knows.

#include "common/dragging.as"
#include "picture.as"

const int headlessTicks = 1248; // Forty seconds, which is about one tour.

const array<string> planNames = {"tour", "mouse", "hide"};                     // By Plan.
const array<string> viewNames = {"sight", "hearing", "smell", "cover", "all"}; // By View.
const array<string> senseNames = {viewNames[0], viewNames[1], viewNames[2]};   // By perception::Sense.

Heist@ heist;
Picture picture;

// Carries a watcher, or else leads the thief.
class Hand : dragging::Target {
    private View panel;
    private Watcher@ carried;

    bool grab(const Vec2&in where) override {
        panel = picture.panelAt(where);
        @carried = null;
        for (int i = 0; i < heist.watchers.length(); i++) {
            const bool isNear = heist.watchers[i].position.distanceTo(picture.toLevel(where, panel)) < 1;
            if (isNear && (panel == i || panel == coverView)) @carried = heist.watchers[i];
        }
        return true;
    }

    void drag(const Vec2&in where) override {
        if (carried is null) leadThief(picture.toLevel(where, panel));
        else carried.position = heist.level.routes.nearestOpen(picture.toLevel(where, panel));
    }
}

void leadThief(const Vec2&in place) {
    heist.lure = place;
    param::choose("thief", planNames[led]);
}

void main() {
    @heist = Heist();
    applySliders();
    dragging::add(Hand());
    chart::setPage(page);
    metrics::plot("Confidence", senseNames);
}

void applySliders() {
    heist.plan = Plan(planNames.find(param::choice("thief", planNames)));
    if (heist.plan != led) heist.lure = heist.thief;
    picture.view = View(viewNames.find(param::choice("view", {"all", "sight", "hearing", "smell", "cover"})));
    heist.eyes.range = param::number("sight_range", 11, 1, 25);
    heist.eyes.fieldOfView = param::number("cone", 80, 10, 360) * PI / 180;
    heist.footstepRange = param::number("sound_range", 14, 1, 40);
    heist.scent.halfLife = param::number("scent_half_life", 3, 0.2, 20);
    heist.dangerRange = param::number("danger_range", 8, 1, 20);
    const double noise = param::number("noise", 1, 0, 3);
    heist.eyes.noise = 0.02 * noise;
    heist.ears.noise = 0.1 * noise;
    heist.nose.noise = 0.1 * noise;
    const double halfLife = param::number("memory_half_life", 4, 0.5, 20);
    for (int i = 0; i < heist.watchers.length(); i++) heist.watchers[i].memory.halfLife = halfLife;
}

void onTick() {
    applySliders();
    heist.step(sim::tickSeconds);
    if (sim::tick() % ticksPerThought == 0) record();
    if (draw::isWatched()) show();
    if (sim::hasWindow() || sim::tick() < headlessTicks) return;
    for (int i = 0; i < senseNames.length(); i++) {
        print(senseNames[i] + ": " + chart::percent(heist.watchers[i].successRate()) + " of the time, error " +
              errorOf(heist.watchers[i]));
    }
    sim::quit();
}

string errorOf(const Watcher@ watcher) {
    if (watcher.successes == 0) return "unknown";
    return text::fixed(watcher.typicalError(), 1) + " m";
}

void record() {
    metrics::record("time", sim::time());
    for (int i = 0; i < senseNames.length(); i++) {
        metrics::record(senseNames[i], heist.watchers[i].confidence());
        metrics::record(senseNames[i] + "_rate", heist.watchers[i].successRate());
        metrics::record(senseNames[i] + "_error", heist.watchers[i].typicalError());
    }
    metrics::record("thief_x", heist.thief.x);
    metrics::record("thief_y", heist.thief.y);
    metrics::record("dog_gap", heist.dog.position.distanceTo(heist.thief));
    metrics::record("safe_points", heist.safeCount());
    metrics::endRow();
}

void show() {
    draw::title("Senses: what the watchers believe, beside what is true");
    draw::caption("Dots are noisy estimates, and a ring is the last known position, which goes stale.\n" +
                  "Click or drag to lead the thief; drag a watcher to move it");
    draw::clearPanel();
    for (int i = 0; i < senseNames.length(); i++) {
        draw::readout("Error of " + senseNames[i], errorOf(heist.watchers[i]));
    }
    picture.show(heist);
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    const Vec2 where(x, y);
    leadThief(picture.toLevel(where, picture.panelAt(where)));
}
