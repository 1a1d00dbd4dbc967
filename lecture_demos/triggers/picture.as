// Draws the ledger: callbacks flying from each trigger to its group, a timeline, and the cost against polling.

#include "ledger.as"

const array<draw::Color> callbackColors = {draw::green, draw::blue, draw::red};

// In metres. The charts are under the dungeon, with their names to the left.
const double dungeonRight = 17.5;
const double dungeonTop = 7.7;
const double chartLeft = -12;
const double chartNamesX = -15;
const double timelineY = -10.3;
const double barsY = -11.9;
const double barSpacing = 1.1;

void setUpPicture() {
    draw::title("Triggers: only an occupied room runs its monsters");
    draw::focus(Vec2(-dungeonRight, barsY - barSpacing), Vec2(dungeonRight, dungeonTop));
    for (int i = 0; i < callbackNames.length(); i++) draw::legend(callbackNames[i], callbackColors[i]);
    draw::legend("Monster, awake", draw::orange);
    draw::legend("Monster, running no script", draw::gray);
    draw::beginLayer("floor", -1);
    draw::box(Vec2(), Vec2(dungeonRight, dungeonTop) * 2, draw::white);
    draw::endLayer();
}

void drawPicture(bool isSteered, bool isForwarding) {
    string lesson = "Watch each callback go from a room's trigger (the diamond) to the monsters in its group only.";
    if (!isForwarding) lesson = "Forwarding is off: the triggers still fire, but their groups hear of no new visit.";
    draw::caption(lesson + "\nDrag the hero or a monster  ·  WASD: steer" +
                  (isSteered ? "  ·  R: back to the tour" : ""));
    for (int i = 0; i < ledger.rooms.length(); i++) drawRoom(ledger.rooms[i]);
    draw::label(sim::get("Hero").position, "Hero", draw::ink, 18, 26);
    drawTimeline();
    drawCosts();
}

void drawRoom(const Room@ room) {
    // The name and the trigger's symbol are along the outer wall, where nobody needs to walk.
    const Vec2 center = room.trigger.position;
    const Vec2 hub = center + Vec2(0, 2.1 * sign(center.y));
    draw::label(hub - Vec2(3.1, 0), room.name(), draw::ink, 21);
    draw::label(hub + Vec2(3.2, 0), text::grouped(room.monsterCallbacks) + " calls", draw::slate, 19);

    draw::Color color = draw::white;
    if (room.latest !is null) {
        const double glow = glowOf(room.latest);
        color = color.mixed(callbackColors[room.latest.callback], glow);
        if (glow > 0) drawFiring(room.latest, hub, glow);
    }
    const double reach = 0.5;
    draw::polygon({hub + Vec2(reach, 0), hub + Vec2(0, reach), hub - Vec2(reach, 0), hub - Vec2(0, reach)}, color,
                  draw::slate);
}

// From 1 down to 0. A tick fades before the next is due; an enter or a leave stays long enough to read.
double glowOf(const Firing@ firing) {
    const double seconds = firing.callback == tick ? 0.5 : 1.3;
    return clamp(2 * (1 - firing.age() / seconds), 0.0, 1.0);
}

void drawFiring(const Firing@ firing, const Vec2&in hub, double glow) {
    const draw::Color color = callbackColors[firing.callback].faded(glow);
    const double flightSeconds = 0.15;
    const double flown = min(1.0, (firing.age() + sim::tickSeconds) / flightSeconds);
    const double gap = 0.5; // Metres short of a monster's centre.
    const int crowd = 12;
    const double width = firing.hearers.length() > crowd ? 1.0 : 3.5;
    for (int i = 0; i < firing.hearers.length(); i++) {
        const Vec2 way = firing.hearers[i].position - hub;
        draw::arrow(hub, hub + way.limited(max(0.0, way.length() - gap)) * flown, color, width);
    }
    const Vec2 banner(hub.x, dungeonTop * sign(hub.y));
    draw::box(banner, Vec2(8.2, 1.3), color);
    draw::label(banner, callbackNames[firing.callback], draw::white.faded(glow), 21);
}

void drawTimeline() {
    draw::label(Vec2(chartNamesX, timelineY), "Last " + historySeconds + " s", draw::ink, 19);
    draw::line(Vec2(chartLeft, timelineY), Vec2(dungeonRight, timelineY), draw::gray);
    for (int i = 0; i < ledger.history.length(); i++) {
        const Firing@ firing = ledger.history[i];
        if (firing.age() > historySeconds) continue;
        const Vec2 at(lerp(dungeonRight, chartLeft, firing.age() / historySeconds), timelineY);
        const draw::Color color = callbackColors[firing.callback];
        if (firing.callback == tick) {
            draw::circle(at, 0.19, color);
            continue;
        }
        // An enter stands on the line and a leave hangs from it, so both show when they coincide.
        const double side = firing.callback == enter ? 1 : -1;
        draw::polygon({at, at + Vec2(-0.4, 0.7 * side), at + Vec2(0.4, 0.7 * side)}, color);
        if (firing.callback == leave) continue;
        draw::label(Vec2(min(at.x, dungeonRight - 1), at.y), firing.roomName, draw::ink, 18, 31);
    }
}

void drawCosts() {
    const Totals totals(ledger.rooms);
    const double most = max(1.0, double(max(totals.callbacks, totals.pollingChecks)));
    drawBar(barsY, "Triggers", totals.callbacks / most, text::grouped(totals.callbacks) + " calls", draw::blue);
    drawBar(barsY - barSpacing, "Polling", totals.pollingChecks / most, text::grouped(totals.pollingChecks) + " calls",
            draw::gray);
    draw::readout("Monsters awake", totals.monstersAwake + " of " + totals.monsters);
    draw::readout("Monster callbacks", text::grouped(totals.callbacks));
    draw::readout("If polled each tick", text::grouped(totals.pollingChecks));
}

void drawBar(double y, const string&in name, double fraction, const string&in amount, const draw::Color&in color) {
    const double roomForAmount = 6.4;
    const double length = fraction * (dungeonRight - roomForAmount - chartLeft);
    draw::label(Vec2(chartNamesX, y), name, draw::ink, 19);
    draw::box(Vec2(chartLeft + length / 2, y), Vec2(length, 0.8), color);
    draw::label(Vec2(chartLeft + length + roomForAmount / 2, y), amount, draw::ink, 19);
}
