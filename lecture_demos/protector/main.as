// Protector: reads the sliders, steps the crowd and measures it.

#include "common/dragging.as"
#include "picture.as"

const int headlessTicks = 938; // Thirty seconds.
const int ticksPerSample = 7;  // Divides headlessTicks. Measuring costs more than moving does.

// By Rule.
const array<string> ruleNames = {"hide", "between", "alike"};
const array<string> instructions = {"keep A between you and B", "keep yourself between A and B",
                                    "stay by the nearest two in your colour of shirt"};
const array<string> lessons = {"Nobody wants to leave, yet watch the crowd scatter. Then change the rule.",
                               "Nobody wants company, yet watch the crowd pull into a knot.",
                               "Nobody avoids anyone, yet watch the colours come apart."};

Crowd@ crowd;
Picture picture;
int featured; // Whose choices are drawn.
double firstSpread;
double firstLikeness;
Rule rule;
bool isLikenessPlotted; // It is only noise until the shirts matter.

// Takes hold of the nearest person, who becomes the featured one.
class Hand : dragging::Target {
    bool grab(const Vec2&in where) override {
        double nearest = 1;
        for (int i = 0; i < crowd.people.length(); i++) {
            const double distance = crowd.people[i].position.distanceTo(where);
            if (distance > nearest) continue;
            nearest = distance;
            crowd.held = i;
            featured = i;
        }
        return crowd.held >= 0;
    }

    void drag(const Vec2&in where) override { crowd.people[crowd.held].position = insideRoom(where); }
    void drop(const Vec2&in where) override { crowd.held = -1; }
}

Hand hand;

void main() {
    const int count = param::integer("people", 80, 3 * shirtColors, 200);
    @crowd = Crowd(count);
    firstSpread = crowd.spread();
    firstLikeness = crowd.likeness();
    applySliders();
    dragging::add(hand);
    draw::focus(roomCorner * -1.04, roomCorner * 1.04);
    metrics::plot("Spread of the crowd (m)", {"spread"});
}

void applySliders() {
    rule = Rule(ruleNames.find(param::choice("rule", ruleNames)));
    crowd.setRule(rule, param::number("rebels", 0, 0, 1));
    crowd.gap = param::number("gap", 3, 1, 6);
}

void onTick() {
    applySliders();
    if (rule == alike && !isLikenessPlotted) {
        metrics::plot("Neighbours in your colour", {"likeness"});
        isLikenessPlotted = true;
    }
    crowd.step(sim::tickSeconds);
    if (sim::tick() % ticksPerSample == 0) record();
    if (draw::isWatched()) show();
    if (sim::hasWindow() || sim::tick() < headlessTicks) return;
    print("In " + text::fixed(sim::time(), 0) + " s the spread went from " + text::fixed(firstSpread, 1) + " m to " +
          text::fixed(crowd.spread(), 1) + " m, and the likeness of neighbours from " + text::fixed(firstLikeness, 2) +
          " to " + text::fixed(crowd.likeness(), 2) + ".");
    sim::quit();
}

void record() {
    const double spread = crowd.spread();
    metrics::record("time", sim::time());
    metrics::record("spread", spread);
    metrics::record("growth", spread / firstSpread);
    metrics::record("likeness", crowd.likeness());
    metrics::endRow();
}

void show() {
    draw::title("Protector: " + instructions[rule]);
    draw::caption(lessons[rule] + "\nClick someone to see their A and B; drag them to see who follows");
    draw::clearPanel();
    draw::readout("Spread", text::fixed(crowd.spread(), 1) + " m");
    draw::readout("At the start", text::fixed(firstSpread, 1) + " m");
    picture.show(crowd, featured, rule == alike);
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    hand.grab(Vec2(x, y));
    hand.drop(Vec2(x, y));
}
