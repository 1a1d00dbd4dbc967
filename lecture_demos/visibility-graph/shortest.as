// The visibility graph and its shortest path, from the submission's code or the engine's.

#include "route.as"

import array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) from "submission";
import nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) from "submission";
import void prepare(const array<array<Vec2>>&in obstacles, double radius) from "submission";
import array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) from "submission";

const int64 mostSteps = 200000000; // For one plan, so that an endless loop does not freeze the window.
const int mostPoints = 2000; // In a path, a piece or a graph that the submission returns.

class ShortestPlanner : Planner {
    bool usesSubmission;
    array<array<Vec2>> pieces; // The grown obstacles, and then the grown walls.
    int obstaclePieces;
    string fault; // What is wrong with the submission's answer, if anything.
    private string buildFault;
    private array<array<Vec2>> widest; // Grown as far as the assignment allows.

    ShortestPlanner(const Map@ planned, bool isSubmitted) {
        @map = planned;
        usesSubmission = isSubmitted;
    }

    void build() override {
        array<array<Vec2>> solids = map.solids();
        buildFault = "";
        pieces.clear();
        widest.clear();
        obstaclePieces = 0;
        adopt(nav::Network());
        if (usesSubmission) sim::limitSubmission(mostSteps);
        try {
            for (int i = 0; i < solids.length(); i++) {
                addPieces(solids[i]);
                if (i < map.obstacles.length()) obstaclePieces = pieces.length();
                widest.insertLast(geo::grown(solids[i], 1.51 * map.radius));
            }
            nav::Network@ network = usesSubmission ? buildGraph(pieces) : geo::visibilityGraph(pieces, {});
            if (network is null) buildFault = "buildGraph returned null.";
            else if (network.nodeCount > mostPoints) buildFault = "buildGraph returned too many nodes to show.";
            else adopt(network);
            if (usesSubmission) prepare(solids, map.radius);
        } catch {
            buildFault = "The code stopped: " + getExceptionInfo();
        }
        keepLinksInRoom();
    }

    void plan() override {
        @route = Route();
        fault = buildFault;
        if (!usesSubmission) @route = Route(map, geo::shortestPath(pieces, map.ends[0], map.ends[1]));
        if (!usesSubmission || !fault.isEmpty()) return;
        sim::limitSubmission(mostSteps);
        try {
            array<Vec2> path = findPath(map.ends[0], map.ends[1]);
            if (!isDrawable(path)) {
                fault = "findPath returned points that are not finite, are far away or are too many.";
                return;
            }
            @route = Route(map, path);
            fault = faultOfRoute();
        } catch {
            fault = "The code stopped: " + getExceptionInfo();
        }
    }

    // Whether the grown obstacles leave a line of sight.
    bool sees(const Vec2&in from, const Vec2&in to) const {
        return isInRoom(to) && geo::isClear(pieces, from, to);
    }

    private bool isInRoom(const Vec2&in point) const {
        return point.isFinite() && clamped(point, Vec2(), roomSize).distanceTo(point) < tolerance;
    }

    private void addPieces(const array<Vec2>&in solid) {
        array<array<Vec2>> grown = {solid};
        if (map.radius > 0 && usesSubmission) grown = grow(solid, map.radius);
        else if (map.radius > 0) grown[0] = geo::grown(solid, map.radius);
        for (int i = 0; i < grown.length() && pieces.length() < mostPoints; i++) {
            if (grown[i].length() >= 3 && isDrawable(grown[i])) pieces.insertLast(grown[i]);
            else buildFault = "grow returned a piece that is not a polygon.";
        }
    }

    // The walls have corners on their far sides too.
    private void keepLinksInRoom() {
        array<Link> kept;
        for (int i = 0; i < links.length(); i++) {
            if (isInRoom(nodes[links[i].from]) && isInRoom(nodes[links[i].to])) kept.insertLast(links[i]);
        }
        links = kept;
    }

    private bool isDrawable(const array<Vec2>&in points) const {
        for (int i = 0; i < points.length(); i++) {
            if (!points[i].isFinite() || points[i].length() > 1000) return false;
        }
        return points.length() <= mostPoints;
    }

    private string faultOfRoute() const {
        Route bound(map, geo::shortestPath(widest, map.ends[0], map.ends[1]));
        if (!route.exists()) return bound.exists() ? "findPath returned no path, but there is one." : "";
        if (route.points[0].distanceTo(map.ends[0]) + route.placeAfter(INF).distanceTo(map.ends[1]) > tolerance) {
            return "findPath's path does not run from the start to the goal.";
        }
        if (route.leastClearance < map.radius - tolerance) return "On findPath's path the agent hits something.";
        if (bound.exists() && route.length > bound.length + tolerance) return "findPath's path is not the shortest.";
        return "";
    }
}
