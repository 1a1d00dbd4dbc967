// The world that all three characters are given: its places, facts, actions and goal.

#include "common/ai/planning.as"

const array<string> places = {"cottage", "shed", "camp", "forest", "beach"};
const array<Vec2> placePositions = {Vec2(-4, 1.5), Vec2(0, 1.5), Vec2(0, -1.5), Vec2(4, 1.5), Vec2(4, -1.5)};
const double nightfall = 120; // Seconds. Whoever has no fire by then has failed.

const planning::Domain@ island = makeIsland();
const planning::Facts@ goal = island.factsOf({"fire"});
const planning::State morning = island.stateOf({"at camp", "key", "matches", "axe", "driftwood"});

// Costs are seconds. "axe" says that there is one, and "has axe" that the character holds it.
planning::Domain@ makeIsland() {
    planning::Domain domain({"at cottage", "at shed", "at camp", "at forest", "at beach", "key", "matches", "axe",
                             "driftwood", "locked", "has key", "has matches", "has axe", "has wood", "fire"});
    domain.addAction("Take key", 1, {"at cottage", "key", "!has key"}, {"has key"});
    domain.addAction("Take matches", 1, {"at cottage", "matches", "!has matches"}, {"has matches"});
    domain.addAction("Unlock door", 1, {"at shed", "locked", "has key"}, {"!locked"});
    domain.addAction("Force door", 6, {"at shed", "locked"}, {"!locked"});
    domain.addAction("Take axe", 1, {"at shed", "!locked", "axe", "!has axe"}, {"has axe"});
    domain.addAction("Chop wood", 2, {"at forest", "has axe", "!has wood"}, {"has wood"});
    domain.addAction("Gather wood", 14, {"at beach", "driftwood", "!has wood"}, {"has wood"});
    domain.addAction("Strike match", 1, {"at camp", "has wood", "has matches"}, {"fire"});
    domain.addAction("Rub sticks", 12, {"at camp", "has wood"}, {"fire"});
    for (int from = 0; from < places.length(); from++) {
        for (int to = 0; to < places.length(); to++) {
            if (from == to) continue;
            domain.addAction(walkName(from, to), ceil(placePositions[from].distanceTo(placePositions[to])),
                             {"at " + places[from]}, {"!at " + places[from], "at " + places[to]});
        }
    }
    return domain;
}

string walkName(int from, int to) { return "Walk from " + places[from] + " to " + places[to]; }
bool isWalk(const planning::Action@ action) { return action.name.startsWith("Walk"); }

// Whether anything but a walk can be done. The walks are the last of the actions.
bool hasJob(planning::State state) {
    for (int i = 0; !isWalk(island.actions[i]); i++) {
        if (island.actions[i].isPossibleIn(state)) return true;
    }
    return false;
}

string shortName(const planning::Action@ action) {
    return isWalk(action) ? "To " + action.name.split(" ").last() : action.name;
}

int placeIn(planning::State state) {
    int place = 0;
    while (!island.isTrue(state, "at " + places[place])) place++;
    return place;
}

// A tool that is taken away goes from the hand too.
planning::State withThing(planning::State state, const string&in thing, bool isThere) {
    if (isThere) return island.changed(state, {thing});
    if (thing == "locked" || thing == "driftwood") return island.changed(state, {"!" + thing});
    return island.changed(state, {"!" + thing, "!has " + thing});
}
