// A path with its measurements, and what the two planners have in common.

#include "map.as"

const double tolerance = 0.001; // Metres, as in the assignment.

class Route {
    array<Vec2> points; // Empty when there is no way.
    double length;
    double leastClearance = INF; // From the agent's centre.

    Route() {}

    Route(const Map@ map, const array<Vec2>&in path) {
        points = path;
        for (int i = 0; i < path.length(); i++) {
            Vec2 before = path[max(i - 1, 0)];
            length += before.distanceTo(path[i]);
            leastClearance = min(leastClearance, map.clearance(before, path[i]));
        }
    }

    bool exists() const { return !points.isEmpty(); }

    string inWords() const {
        if (!exists()) return "no way";
        double clearance = abs(leastClearance) < tolerance ? 0 : leastClearance; // Or a graze would read -0.00.
        return text::fixed(length, 2) + " m long, least clearance " + text::fixed(clearance, 2) + " m";
    }

    // Where an agent is that has walked so many metres. The route must exist.
    Vec2 placeAfter(double metres) const {
        for (int i = 1; i < points.length(); i++) {
            Vec2 leg = points[i] - points[i - 1];
            if (metres < leg.length()) return points[i - 1] + leg.normalized() * metres;
            metres -= leg.length();
        }
        return points[points.length() - 1];
    }
}

class Link {
    int from;
    int to;
    double clearance; // Only the Voronoi roadmap measures it.
}

// A graph in the room, and the route that it gives.
abstract class Planner {
    array<Vec2> nodes;
    array<Link> links; // Each edge once.
    Route@ route = Route();
    protected const Map@ map;

    // After the obstacles or the radius have changed.
    void build() {}
    // After build, and when an end has moved.
    void plan() {}

    protected void adopt(nav::Network@ network) {
        nodes.clear();
        links.clear();
        nav::Graph@ graph = network.toGraph();
        Link link;
        for (link.from = 0; link.from < network.nodeCount; link.from++) {
            nodes.insertLast(network.positionOf(link.from));
            array<nav::Edge>@ edges = graph.edgesFrom(link.from);
            for (int i = 0; i < edges.length(); i++) {
                link.to = edges[i].to;
                if (link.to < link.from || !isFinite(graph.edgeCost(link.to, link.from))) links.insertLast(link);
            }
        }
    }
}
