// The benchmark mode: the queries of a file in turn, each against its published length.

#include "level_view.as"

const double publishedTolerance = 0.0001; // Metres. Some tables have only six digits.
const array<string> statusNames = {"searching", "found", "startBlocked", "goalBlocked", "unreachable"};

// A Moving AI scenario gives the lengths of walks between the centres of cells, in eight directions.
bool isMovingAiScenario(const string&in mapFile, const string&in queryFile) {
    const string queries = files::read(queryFile).lower();
    return !queries.contains("start_x") && (isGridFile(mapFile) || queries.contains(".map"));
}

bool isGridFile(const string&in mapFile) {
    return mapFile.lower().endsWith(".map");
}

string lengthInWords(double metres) {
    return isFinite(metres) ? text::fixed(metres, 4) : "no way";
}

class Benchmark {
    private nav::Map@ graph;
    private array<nav::Trip@>@ trips;
    private LevelView@ view; // Null unless the run is watched.
    private bool isOctile;
    private int stride;
    private int next; // An index into the trips.
    private int answered;
    private int routeless;
    private int matched;
    private string firstMismatch;
    private double shareToShow; // Of the time for which a route stays in the picture.

    Benchmark(const string&in mapFile, const string&in queryFile, int every) {
        const geo::Walls@ walls = geo::loadWalls(mapFile);
        @graph = nav::visibilityMap(walls);
        @trips = nav::loadTrips(queryFile);
        if (trips.isEmpty()) param::refuse(queryFile + " has no queries");
        isOctile = isMovingAiScenario(mapFile, queryFile);
        stride = every;
        if (!draw::isWatched()) return;
        @view = LevelView(walls, isGridFile(mapFile));
        draw::title("Shortest paths at any angle");
    }

    void onTick(double speed) {
        const double secondsAtUnitSpeed = 4;
        shareToShow -= speed * sim::tickSeconds / secondsAtUnitSpeed;
        if (view !is null && shareToShow > 0) return;
        shareToShow = 1;
        answer(trips[next]);
        next += stride;
        if (next < trips.length()) return;
        printOutcome();
        sim::quit();
    }

    private void answer(const nav::Trip@ trip) {
        nav::RouteSearch search(graph, trip.start, trip.goal);
        search.run();
        const nav::Route@ route = search.route();
        tally(trip, route);
        metrics::record("query", next + 1);
        metrics::record("status", statusNames[route.status]);
        if (route.status == nav::found) metrics::record("length", route.length);
        else metrics::record("length", "");
        metrics::record("published", trip.length);
        metrics::record("verdict", isOctile ? "octile" : agrees(trip, route) ? "match" : "mismatch");
        metrics::record("expansions", search.expanded().length());
        metrics::endRow();
        if (view is null) return;
        view.show(graph, trip, search);
        writePanel(trip, route);
    }

    // A negative length in the file says that there is no way.
    private bool agrees(const nav::Trip@ trip, const nav::Route@ route) const {
        if (route.status != nav::found) return trip.length < 0;
        return abs(route.length - trip.length) <= publishedTolerance;
    }

    private void tally(const nav::Trip@ trip, const nav::Route@ route) {
        answered++;
        if (route.status != nav::found) routeless++;
        if (agrees(trip, route)) {
            matched++;
        } else if (firstMismatch.isEmpty()) {
            firstMismatch = "The first that does not is query " + (next + 1) + ": " + lengthInWords(route.length) +
                            ", where the file has " + lengthInWords(trip.length) + ".";
        }
    }

    private void writePanel(const nav::Trip@ trip, const nav::Route@ route) const {
        draw::caption("A* on the corners of the walls. Query " + text::grouped(next + 1) + " of " +
                      text::grouped(trips.length()) + "." +
                      (isOctile ? "\nThe published lengths are for eight directions, and are not comparable." : ""));
        draw::readout("Corners", text::grouped(graph.nodeCount));
        draw::readout("Length", route.status == nav::found ? lengthInWords(route.length) : statusNames[route.status]);
        draw::readout(isOctile ? "Octile" : "Published", lengthInWords(trip.length));
        if (!isOctile) draw::readout("Matches", text::grouped(matched) + " of " + text::grouped(answered));
    }

    private void printOutcome() const {
        print(text::grouped(answered - routeless) + " of " + text::grouped(answered) + " queries have a path.");
        if (isOctile) {
            print("A Moving AI scenario publishes octile lengths, which are not comparable with these.");
            return;
        }
        print(text::grouped(matched) + " of " + text::grouped(answered) + " lengths match the published ones.");
        if (!firstMismatch.isEmpty()) print(firstMismatch);
    }
}
