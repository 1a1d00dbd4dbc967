// The Voronoi roadmap and its safest path: of the paths whose narrowest place is widest, the shortest.

#include "route.as"

const double sampleSpacing = 0.2; // Metres between the points of the outlines that the roadmap is made from.
const double sameWidth = 0.01; // Clearances this close are as good as each other; the samples are no more exact.

class SafestPlanner : Planner {
    SafestPlanner(const Map@ planned) { @map = planned; }

    void build() override {
        adopt(geo::voronoiRoadmap(map.obstacles, Vec2(), roomSize, map.radius, sampleSpacing));
        for (int i = 0; i < links.length(); i++) {
            links[i].clearance = map.clearance(nodes[links[i].from], nodes[links[i].to]);
        }
    }

    void plan() override {
        @route = Route();
        int first = retract(map.ends[0]);
        int last = retract(map.ends[1]);
        if (first < 0 || last < 0) return;
        array<int> best = pathWiderThan(0, first, last);
        if (best.isEmpty()) return;
        // Halves the range of clearances until it finds the most that still leaves a way.
        double possible = 0;
        double impossible = roomSize.x;
        while (impossible - possible > sameWidth) {
            double tried = (possible + impossible) / 2;
            if (pathWiderThan(tried, first, last).isEmpty()) impossible = tried;
            else possible = tried;
        }
        best = pathWiderThan(possible - sameWidth, first, last);
        array<Vec2> path = {map.ends[0]};
        for (int i = 0; i < best.length(); i++) path.insertLast(nodes[best[i]]);
        path.insertLast(map.ends[1]);
        @route = Route(map, path);
    }

    // The nearest node that can be reached without getting closer to anything, or -1 if the agent does not fit.
    private int retract(const Vec2&in point) const {
        double room = map.clearance(point, point);
        if (room < map.radius) return -1;
        // A point that is already on the roadmap may have no node that is quite as clear.
        double needed = max(map.radius, room - sampleSpacing);
        int nearest = -1;
        for (int node = 0; node < nodes.length(); node++) {
            if (nearest >= 0 && nodes[node].distanceTo(point) >= nodes[nearest].distanceTo(point)) continue;
            if (map.clearance(point, nodes[node]) >= needed) nearest = node;
        }
        return nearest;
    }

    private array<int> pathWiderThan(double clearance, int first, int last) const {
        nav::Network wide;
        for (int node = 0; node < nodes.length(); node++) wide.addNode(nodes[node]);
        for (int i = 0; i < links.length(); i++) {
            if (links[i].clearance < clearance) continue;
            double length = nodes[links[i].from].distanceTo(nodes[links[i].to]);
            wide.addEdge(links[i].from, links[i].to, length);
            wide.addEdge(links[i].to, links[i].from, length);
        }
        nav::Search search(wide.toGraph(), first, last);
        search.run();
        return search.pathTo(last);
    }
}
