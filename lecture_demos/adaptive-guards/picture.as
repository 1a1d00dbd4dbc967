// Draws the two gates, the state diagram with its probabilities, and their history.

#include "common/ai/chart.as"
#include "gate.as"

const Vec2 pageCorner(32, 20);
const double adaptiveRoadY = 17;
const double fixedRoadY = 12.4;
// By response, and by the manner that it answers best.
const array<draw::Color> colors = {draw::green, draw::red, draw::blue};
const array<string> mannerCaptions = {"comes to talk", "rushes in with a pistol", "snipes from afar"};

void drawRoad(double y) {
    draw::box(Vec2(16, y + 0.3), Vec2(31.4, 4.2), draw::white, draw::gray, 1);
    draw::box(Vec2(10.9, y), Vec2(21.2, 1.4), draw::mist);
    draw::box(Vec2(gateSpot + 0.7, y + 1.55), Vec2(0.7, 1.7), draw::slate);
    draw::box(Vec2(gateSpot + 0.7, y - 1.25), Vec2(0.7, 1.1), draw::slate);
    draw::box(Vec2(postSpot, y) + shelter + Vec2(-1.1, 0.35), Vec2(0.5, 1.3), draw::gray, draw::slate, 1);
    draw::dashes(Vec2(postSpot - rifleRange, y - 0.7), Vec2(postSpot - rifleRange, y + 0.7), draw::gray, 2);
    draw::label(Vec2(postSpot - rifleRange, y - 1.2), "rifle range", draw::slate, 13);
}

void drawCross(const Vec2&in center) {
    draw::line(center - Vec2(0.4, 0.4), center + Vec2(0.4, 0.4), draw::ink, 5);
    draw::line(center - Vec2(0.4, -0.4), center + Vec2(0.4, -0.4), draw::ink, 5);
}

void drawGate(const Gate@ gate, const string&in heading) {
    const double y = gate.roadY;
    const Visitor@ visitor = gate.visitor;
    draw::label(Vec2(5.5, y + 1.6), "The player " + mannerCaptions[visitor.manner], draw::slate, 15);
    draw::circle(visitor.position, 0.45, colors[visitor.manner], draw::ink, 2);
    if (gate.lastShot !is null && sim::time() - gate.lastShot.time < 0.4) {
        draw::arrow(gate.lastShot.from, gate.lastShot.to, draw::orange, 4);
    }
    if (visitor.isDead) drawCross(visitor.position);
    if (gate.guard is null) drawCross(gate.grave);
    const string name = (gate.visitsServed == 1 ? "New guard " : "Guard ") + gate.guardsPosted;
    const string state = gate.guard is null ? "dead" : gate.guard.mind.state;
    draw::label(Vec2(postSpot - 1, y - 1.25), name + ": " + state, draw::ink, 15);
    draw::label(Vec2(26.5, y + 1.5), heading, draw::ink, 19);
    draw::label(Vec2(26.5, y + 0.3), "Score " + gate.score + "  ·  " + gate.guardsLost + " lost", draw::slate, 16);
    if (gate.outcome.isEmpty()) return;
    draw::label(Vec2(26.5, y - 0.9), gate.outcome + (gate.reward > 0 ? ": +" : ": ") + gate.reward,
                gate.reward > 0 ? draw::green : draw::red, 16);
}

void drawState(const Gate@ gate, const string&in name, const Vec2&in center, double width, const draw::Color&in color) {
    const bool isActive = gate.guard !is null && gate.guard.mind.isIn(name);
    draw::box(center, Vec2(width, 1.3), isActive ? color.mixed(draw::white, 0.6) : draw::white, color, 2);
    draw::label(center, name, draw::ink, 15);
}

// An arrow is as thick as its transition is likely.
void drawDiagram(const Gate@ gate) {
    const Vec2 alert(2.2, 5.6);
    const Vec2 watch(2.2, 2.9);
    draw::label(Vec2(6.5, 9.2), "The adaptive guards' states", draw::ink, 16, 14);
    draw::arrow(watch + Vec2(0, 0.65), alert - Vec2(0, 0.65), draw::slate, 2);
    for (int i = 0; i < responses.length(); i++) {
        const Vec2 center(9.6, alert.y + 2.5 * (1 - i));
        const double chance = gate.odds.chanceOf(responses[i]);
        const Vec2 from = alert + Vec2(1.5, 0.4 * (1 - i));
        const Vec2 to = center - Vec2(2, 0);
        draw::arrow(from, to, colors[i], 1 + 8 * chance);
        draw::label(lerp(from, to, 0.5), chart::percent(chance), colors[i], 17, i == 2 ? -25 : i == 0 ? 25 : 13);
        draw::line(center + Vec2(1.9, 0), center + Vec2(2.6, 0), draw::gray, 2);
        drawState(gate, responses[i], center, 3.8, colors[i]);
    }
    draw::path({Vec2(12.2, alert.y + 2.5), Vec2(12.2, 1.3), Vec2(watch.x, 1.3)}, draw::gray, 2);
    draw::arrow(Vec2(watch.x, 1.3), watch - Vec2(0, 0.65), draw::gray, 2);
    draw::label(Vec2(7, 1.3), "the visit is over", draw::slate, 13, -11);
    drawState(gate, "Alert", alert, 2.8, draw::slate);
    drawState(gate, "Watch", watch, 2.8, draw::slate);
}

// The chances as each visit began, over a strip of what the player then did.
class History {
    private array<array<double>> chances;
    private array<Manner> manners;
    private chart::Frame frame(Vec2(15.4, 3.3), Vec2(16.2, 5.9));
    private chart::Frame strip(Vec2(15.4, 2.25), Vec2(16.2, 0.6));

    void add(const Gate@ gate) {
        chances.insertLast(gate.odds.chances());
        manners.insertLast(gate.visitor.manner);
    }

    void show(int mostVisits) {
        const int first = max(0, manners.length() - mostVisits);
        frame.setRange(Vec2(first, 0), Vec2(first + mostVisits, 1));
        strip.setRange(Vec2(first, 0), Vec2(first + mostVisits, 1));
        frame.open("Chance of each transition, visit by visit");
        for (int i = 0; i <= 2; i++) frame.markY(i / 2.0, chart::percent(i / 2.0));
        draw::label(strip.place(Vec2(first, 0.5)) - Vec2(1.2, 0), "Player", draw::slate, 14);
        for (int i = first; i < manners.length(); i++) strip.fill(Vec2(i, 0), Vec2(i + 0.85, 1), colors[manners[i]]);
        for (int response = 0; response < responses.length(); response++) {
            array<Vec2> curve;
            for (int i = first; i < chances.length(); i++) curve.insertLast(Vec2(i + 0.5, chances[i][response]));
            frame.path(curve, colors[response]);
        }
    }
}

// Who plays: the script, or a person in one of the manners.
const array<string> playerChoices = {"script", "talk", "rush", "snipe"};

chart::Button@ buttonOf(int choice) {
    return chart::Button(Vec2(17.35 + 4.1 * choice, 1.2), Vec2(3.8, 1.2), playerChoices[choice]);
}

void drawButtons(int chosen) {
    for (int i = 0; i < playerChoices.length(); i++) {
        const draw::Color color = i == 0 ? draw::slate : colors[i - 1];
        buttonOf(i).show(color.mixed(draw::white, i == chosen ? 0.6 : 0.92));
    }
}
