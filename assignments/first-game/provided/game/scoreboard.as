// Shows the hero's fields as your code leaves them, and names the things in the level.

const array<string> shownFields = {"score", "health", "won"};

Dictionary<string, string> lastShown;
string latestChange;
double changedAt = -INF;

string shownValue(const SimObject@ object, const string&in key) {
    return object.hasField(key) ? object.getField(key) : "not set";
}

void showScoreboard(const Player@ player) {
    for (int i = 0; i < shownFields.length(); i++) showField(player, shownFields[i]);
    drawTeeth();
    nameAll("Spikes", "harm", Vec2(0, -2));
    nameAll("Door", "openSeconds", Vec2(-2.3, -1.4));
    nameAll("Gem", "value", Vec2(0, -1.3));
    nameAll("Exit", "needs", Vec2(0, -2.1));
    if (sim::time() - changedAt < 0.6) {
        const Vec2 bubble = player.position + Vec2(0, 1.2);
        draw::box(bubble, Vec2(3.4, 1), draw::paper, draw::blue);
        draw::label(bubble, latestChange, draw::blue, 20);
    }
    const string won = shownValue(player, "won").lower();
    if (won == "true" || won == "1") {
        draw::box(Vec2(), Vec2(11, 3), draw::paper, draw::green, 5);
        draw::label(Vec2(), "You win!", draw::green, 48);
    }
}

void showField(const Player@ player, const string&in key) {
    const string value = shownValue(player, key);
    draw::readout(key, value);
    if (lastShown.get(key, value) != value) {
        latestChange = key + " " + value;
        changedAt = sim::time();
        draw::note(text::fixed(sim::time(), 1) + " s  " + key + ": " + lastShown[key] + " to " + value);
    }
    lastShown[key] = value;
}

void nameAll(const string&in dataBlock, const string&in key, const Vec2&in offset) {
    array<SimObject@>@ objects = sim::findAll(dataBlock);
    for (int i = 0; i < objects.length(); i++) {
        const SimObject@ object = objects[i];
        if (!object.hasField(key) || (object.hasField("hidden") && object.getFlag("hidden"))) continue;
        draw::label(object.position + offset, dataBlock + "\n" + key + " " + object.getField(key));
    }
}

void drawTeeth() {
    const double spacing = 0.75; // Metres.
    const double reach = 0.22;
    array<SimObject@>@ pits = sim::findAll("Spikes");
    for (int i = 0; i < pits.length(); i++) {
        if (!pits[i].hasField("harm") || !pits[i].hasField("scale")) continue;
        const Vec2 size = pits[i].getVec2("scale");
        const Cell count(int(size.x / spacing), int(size.y / spacing));
        for (int tooth = 0; tooth < count.x * count.y; tooth++) {
            const Vec2 slot(tooth % count.x - (count.x - 1) / 2.0, tooth / count.x - (count.y - 1) / 2.0);
            const Vec2 at = pits[i].position + slot * spacing;
            draw::polygon({at + Vec2(0, reach), at - Vec2(reach, reach), at + Vec2(reach, -reach)},
                          draw::white.faded(0.7));
        }
    }
}

void recordOutcome(const Player@ player) {
    for (int i = 0; i < shownFields.length(); i++) metrics::record(shownFields[i], shownValue(player, shownFields[i]));
}
