// Visibility graph: plans again whenever the map changes, and walks an agent along each route. With a file
// of queries it runs the benchmark instead.

#include "benchmark.as"
#include "common/ending.as"
#include "picture.as"

const double pauseAtGoal = 1.5; // Seconds.

Benchmark@ benchmark; // Null in the room.
Map@ map;
ShortestPlanner@ shortest;
SafestPlanner@ safest;
double speed;
double walked; // Metres, by both agents since they set out.

void main() {
    const string mapFile = param::text("map", "");
    const string queryFile = param::text("scen", "");
    if (mapFile.isEmpty() && queryFile.isEmpty()) startRoom();
    else startBenchmark(mapFile, queryFile);
}

// A parameter that offers no choice in a mode is read as text there, which has no slider.
void startBenchmark(const string&in mapFile, const string&in queryFile) {
    if (mapFile.isEmpty()) param::refuse("--set scen=... needs its map too: add --set map=FILE, a .mesh or a .map");
    if (queryFile.isEmpty()) param::refuse("--set map=... needs its queries too: add --set scen=FILE");
    if (param::text("solver", sim::hasStudentCode() ? "submission" : "native") != "native") {
        param::refuse("only the engine's graph can run a map file, which has walls and not the assignment's " +
                      "polygons: use --set solver=native");
    }
    const string radius = param::text("radius", "0");
    if (!text::isNumber(radius) || text::toNumber(radius) != 0) {
        param::refuse("a map file's queries are for a point: leave out --set radius, or make it 0");
    }
    param::text("layout", "");
    readSpeed();
    @benchmark = Benchmark(mapFile, queryFile, param::integer("every", 1, 1, 1000000));
}

void startRoom() {
    param::text("every", "");
    @map = Map(param::choice("layout", {"yard", "door"}));
    readLiveParameters();
    array<string> solvers = {"native"};
    if (sim::hasSubmission()) solvers.insertAt(0, "submission");
    @shortest = ShortestPlanner(map, param::choice("solver", solvers) == "submission");
    @safest = SafestPlanner(map);
    dragging::add(map);
    metrics::plot("Clearance as they walk (m)", {"shortest", "safest"});
    framePicture();
}

void readLiveParameters() {
    map.setRadius(param::number("radius", 0.5, 0, 1.5));
    readSpeed();
}

void readSpeed() {
    speed = param::number("speed", 5, 1, 12);
}

void onTick() {
    if (benchmark is null) {
        tickRoom();
    } else {
        readSpeed();
        benchmark.onTick(speed);
    }
}

void tickRoom() {
    readLiveParameters();
    if (map.hasReshaped || map.hasMovedEnd) replan();
    walked += speed * sim::tickSeconds;
    walk("shortest", shortest.route, Vec2(), shortColor);
    walk("safest", safest.route, paneShift, safeColor);
    metrics::record("visibility_edges", shortest.links.length());
    metrics::record("faulty", shortest.fault.isEmpty() ? 0 : 1);
    metrics::endRow();

    if (walked < max(shortest.route.length, safest.route.length) + pauseAtGoal * speed) return;
    if (!sim::hasWindow()) printOutcome();
    ending::quitIfUnattended();
    walked = 0;
}

void printOutcome() {
    print("Shortest: " + shortest.route.inWords() + (shortest.fault.isEmpty() ? "" : ". " + shortest.fault));
    print("Safest: " + safest.route.inWords());
}

void replan() {
    if (map.hasReshaped) {
        shortest.build();
        safest.build();
    }
    shortest.plan();
    safest.plan();
    map.hasReshaped = map.hasMovedEnd = false;
    walked = 0;
    if (draw::isWatched()) drawPlans(map, shortest, safest);
}

// With no route, every figure is 0.
void walk(const string&in name, const Route@ route, const Vec2&in pane, const draw::Color&in color) {
    Vec2 place = route.exists() ? route.placeAfter(walked) : map.ends[0];
    metrics::record(name, route.exists() ? map.clearance(place, place) : 0.0);
    metrics::record(name + "_length", route.length);
    metrics::record(name + "_clearance", route.exists() ? route.leastClearance : 0.0);
    drawWalker(map, place, pane, color);
}

// The client forwards these too.
void serverCmdKey(net::Client@ client, string key) {}
void serverCmdClick(net::Client@ client, double x, double y) {}
