// Protector: reads the sliders, steps the crowd and measures it.

#include "common/dragging.as"
#include "common/ending.as"
#include "picture.as"

const int headlessTicks = 938; // Thirty seconds.

Crowd@ crowd;
Picture picture;
int featured; // Whose choices are drawn.
double firstSpread;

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
    const int count = param::integer("people", 80, 3, 200);
    @crowd = Crowd(count);
    firstSpread = crowd.spread();
    applySliders();
    dragging::add(hand);
    draw::focus(roomCorner * -1.04, roomCorner * 1.04);
    draw::legend("Hides behind A from B", draw::blue);
    draw::legend("Steps between A and B", draw::orange);
    draw::legend("Spread, as a radius", draw::yellow);
    metrics::plot("Spread of the crowd (m)", {"spread"});
}

void applySliders() {
    const bool hides = param::choice("rule", {"hide", "between"}) == "hide";
    const double rebels = param::number("rebels", 0, 0, 1);
    crowd.setInterveners(hides ? rebels : 1 - rebels);
    crowd.gap = param::number("gap", 3, 1, 6);
    const string rule = hides ? "keep A between you and B" : "keep yourself between A and B";
    draw::title("Protector: " + rule);
    draw::caption((hides ? "Nobody wants to leave, yet watch the crowd scatter. Then change the rule."
                         : "Nobody wants company, yet watch the crowd pull into a knot.") +
                  "\nClick someone to see their A and B; drag them to see who follows");
}

void onTick() {
    applySliders();
    crowd.step(sim::tickSeconds);
    const double spread = crowd.spread();
    metrics::record("time", sim::time());
    metrics::record("spread", spread);
    metrics::record("growth", spread / firstSpread);
    metrics::endRow();
    if (draw::isWatched()) {
        draw::readout("Spread", text::fixed(spread, 1) + " m");
        draw::readout("At the start", text::fixed(firstSpread, 1) + " m");
        picture.show(crowd, featured);
    }
    if (sim::tick() >= headlessTicks) ending::quitIfUnattended();
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    hand.grab(Vec2(x, y));
    hand.drop(Vec2(x, y));
}
