// Evasion: reads the sliders, moves the predator, and has the rules or the script decide for the characters.

#include "common/dragging.as"
#include "common/ending.as"
#include "changes.as"
#include "picture.as"
#include "scripted.as"

const array<string> patrol = {"E", "I", "M", "I", "J", "H", "D", "E"};
const int ticksPerLeg = 125; // Four seconds.
const int ticksPerSample = 25;

World world;
Changes waypointChanges;
Changes characterChanges;
rules::Engine@ engine;
string logic;
int lastTick;
int featured; // Whose fact is shown.

class Hand : dragging::Target {
    bool grab(const Vec2&in where) override { return where.distanceTo(world.predator.position) < 1.5; }

    void drag(const Vec2&in where) override {
        const double margin = 0.3;
        param::choose("patrol", "false");
        world.predator.position =
            Vec2(clamp(where.x, margin, fieldSize.x - margin), clamp(where.y, margin, fieldSize.y - margin));
    }
}

void main() {
    logic = param::choice("logic", {"rules", "script", "none"});
    @engine = rules::Engine("ontology.toml", "rules.clp", "fulcrum-mapping.toml");
    world.buildLevel(engine.facts("wall"), engine.facts("waypoint"));
    world.addCharacters(param::integer("characters", 10, 1, 200));
    world.predator.position = world.waypoint("C").position;
    world.predator.speed = 3;
    steerPredator();
    lastTick = param::integer("laps", 1, 1, 100) * patrol.length() * ticksPerLeg;
    world.isTraced = param::flag("trace", false);
    dragging::add(Hand());
    draw::focus(Vec2(0.4, -1.8), fieldSize - Vec2(0.4, 0.2));
    metrics::plot("Share in sight and in range", {"exposed"});
}

// It waits out the first tick, as the text host must, and walks only to what it sees, and so never through a wall.
void steerPredator() {
    world.range = param::number("range", 7, 1, 20);
    const bool isPatrolling = param::flag("patrol", true);
    Waypoint@ next = world.waypoint(patrol[max(int(sim::tick()) - 1, 0) / ticksPerLeg % patrol.length()]);
    world.predator.isMoving = false;
    if (isPatrolling && sim::tick() > 1 && next.isInSight) world.predator.walkTo(next);
}

void onTick() {
    world.perceive();
    steerPredator();
    if (logic == "rules") engine.step();
    if (logic == "script") decideInScript(world);
    if (sim::tick() % ticksPerSample == 0) record();
    if (draw::isWatched()) show();
    world.advance();
    if (sim::tick() == lastTick) ending::quitIfUnattended();
}

void record() {
    metrics::record("time", sim::time());
    metrics::record("exposed", world.exposure());
    metrics::record("take_cover", world.ordersByRule["take-cover"]);
    metrics::record("run_anywhere", world.ordersByRule["run-anywhere"]);
    metrics::endRow();
}

void show() {
    draw::title("Evasion: two rules that know nothing of the engine");
    draw::caption("In sight and in range? Run to a waypoint that is neither (rule 1), or else to any (rule 2).\n"
                  "Drag the predator; click a character to see its fact");
    draw::readout("Rule 1 fired", "" + world.ordersByRule["take-cover"]);
    draw::readout("Rule 2 fired", "" + world.ordersByRule["run-anywhere"]);
    showLegend();
    showLevel(world);
    showCharacters(world, featured);
    const rules::Fact@ fact = engine.find("character", world.characterNames[featured]);
    showFact(fact is null ? "The rules are not running, so there are no facts about characters" : fact.describe());
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    const Vec2 click(x, y);
    for (int i = 0; i < world.characters.length(); i++) {
        if (drawnAt(world, i).distanceTo(click) < drawnAt(world, featured).distanceTo(click)) featured = i;
    }
}
