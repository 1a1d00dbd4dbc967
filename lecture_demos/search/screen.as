// One or more views of a map, each playing a search, and all by one clock.

#include "replay.as"

// The meanings of the colours, in the order in which they are listed.
Dictionary<string, draw::Color> legendFor(bool hasWeights) {
    Dictionary<string, draw::Color> legend;
    legend["Frontier"] = frontierColor;
    legend["Expanded"] = earlyColor.mixed(lateColor, 0.5);
    legend["Many times"] = repeatedColor;
    legend["Wall"] = wallColor;
    if (hasWeights) {
        legend["Forest: cost ×" + forestCost] = forestColor;
        legend["Water: cost ×" + waterCost] = waterColor;
    }
    return legend;
}

abstract class Screen {
    array<MapView@> views;
    array<Replay@> replays; // One for each view.
    private int cellCount;
    private double expansionsDue;

    // Writes the words round the maps. `controls` is the caption's second line.
    void describe(const string&in controls) {}

    // The algorithm whose name is written there, or null.
    Algorithm@ headingAt(const Vec2&in point) const { return null; }

    // Null between the maps.
    MapView@ viewAt(const Vec2&in point) {
        for (int i = 0; i < views.length(); i++) {
            if (views[i].terrain.isInside(views[i].cellAt(point))) return views[i];
        }
        return null;
    }

    void drawTerrain() const {
        Scenery scenery(views[0].terrain);
        for (int i = 0; i < views.length(); i++) views[i].drawTerrain(scenery);
    }

    void erase() const {
        for (int i = 0; i < views.length(); i++) views[i].erase();
        draw::clearPanel();
    }

    void play(Problem@ problem, array<Attempt@>@ attempts, array<Verdict@>@ verdicts) {
        cellCount = problem.graph.nodeCount;
        expansionsDue = 0;
        replays.clear();
        for (int i = 0; i < views.length(); i++) {
            replays.insertLast(Replay(problem, attempts[i], verdicts[i], views[i]));
        }
        advanceReplays(0);
    }

    // `speed` is in expansions a second. It is the same for every algorithm, so that less work takes less time.
    void advance(double speed) {
        expansionsDue += (speed > 0 ? speed : fittedSpeed()) * sim::tickSeconds;
        advanceReplays(sim::tickSeconds);
    }

    void skipToEnd() {
        expansionsDue = INF;
        advanceReplays(INF);
    }

    bool isOver() const {
        for (int i = 0; i < replays.length(); i++) {
            if (!replays[i].isOver()) return false;
        }
        return true;
    }

    // A search that outlasts the whole map is repeating itself, and is shown faster and faster.
    private double fittedSpeed() const {
        const double secondsForWholeMap = 10;
        return expansionsDue < cellCount ? cellCount / secondsForWholeMap : expansionsDue;
    }

    private void advanceReplays(double seconds) {
        for (int i = 0; i < replays.length(); i++) replays[i].advance(expansionsDue, seconds);
    }
}
