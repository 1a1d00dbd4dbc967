// Judges buildGraph: what it has must be legal, and what it lacks must not lengthen a shortest path.
#include "segment_checks.as"

import nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) from "submission";

class GraphTrial {
    private Scene@ scene;
    private array<Vec2> probes; // Starts and goals to try. They are the first nodes of `full`.
    private nav::Network@ full;
    private nav::Network@ built;
    private nav::Graph@ builtEdges;
    private array<int> twins; // For each node of `built`, the node of `full` that is in the same place.

    GraphTrial(Scene@ scene) {
        @this.scene = scene;
        for (int i = 0; i < 20; i++) probes.insertLast(scene.freePoint());
        @full = geo::visibilityGraph(scene.obstacles, probes);
        showCase(scene);
        array<array<Vec2>> copy = scene.obstacles;
        @built = buildGraph(copy);
    }

    void check() {
        checkNodes();
        for (int node = 0; node < built.nodeCount; node++) checkEdgesFrom(node);
        checkDistances();
    }

    private void checkNodes() {
        if (built is null) fail("bad-graph", "buildGraph returns null", {});
        if (built.nodeCount > scene.corners.length()) {
            fail("bad-graph", "your graph has " + built.nodeCount + " nodes, and the obstacles have only " +
                 scene.corners.length() + " corners", {});
        }
        @builtEdges = built.toGraph();
        array<Vec2> fullPlaces;
        for (int node = 0; node < full.nodeCount; node++) fullPlaces.insertLast(full.positionOf(node));
        for (int node = 0; node < built.nodeCount; node++) {
            Vec2 place = built.positionOf(node);
            if (indexNear(scene.corners, place) < 0) {
                fail("bad-graph", "node " + node + " is at " + show(place) + ", which is not a corner", {}, place);
            }
            twins.insertLast(indexNear(fullPlaces, place));
        }
    }

    private int indexNear(const array<Vec2>&in places, const Vec2&in point) const {
        for (int i = 0; i < places.length() && point.isFinite(); i++) {
            if (places[i].distanceTo(point) < onOutline) return i;
        }
        return -1;
    }

    // The corner that a node stands for, with no rounding error.
    private Vec2 cornerOf(int node) const {
        return Vec2(round(built.positionOf(node).x), round(built.positionOf(node).y));
    }

    private void checkEdgesFrom(int node) {
        array<nav::Edge>@ edges = builtEdges.edgesFrom(node);
        Vec2 from = cornerOf(node);
        if (edges.length() > 4 * built.nodeCount) {
            fail("bad-graph", edges.length() + " edges leave " + show(from) + ", in a graph of " + built.nodeCount +
                 " nodes", {}, from);
        }
        for (int i = 0; i < edges.length(); i++) {
            Vec2 to = cornerOf(edges[i].to);
            if (from != to && !scene.isClear(from, to)) failBlocked(from, to);
            if (abs(edges[i].cost - from.distanceTo(to)) > tolerance) {
                failEdge("edge-cost", from, to, "costs " + show(edges[i].cost) + ", but is " +
                         show(from.distanceTo(to)) + " m long", (from + to) / 2);
            }
            if (!isFinite(builtEdges.edgeCost(edges[i].to, node))) {
                failEdge("one-way-edge", from, to, "has no partner that leads back", to);
            }
        }
    }

    // The engine's own lines of sight lead from each probe into the submitted graph, and out again to the others.
    private void checkDistances() {
        nav::Graph@ fullEdges = full.toGraph();
        int count = built.nodeCount;
        nav::Network trial;
        for (int node = 0; node < count; node++) trial.addNode(cornerOf(node));
        for (int i = 0; i < 2 * probes.length(); i++) trial.addNode(probes[i / 2]); // As a start, then as a goal.
        for (int node = 0; node < count; node++) {
            array<nav::Edge>@ edges = builtEdges.edgesFrom(node);
            for (int i = 0; i < edges.length(); i++) {
                trial.addEdge(node, edges[i].to, cornerOf(node).distanceTo(cornerOf(edges[i].to)));
            }
            for (int probe = 0; probe < probes.length() && twins[node] >= 0; probe++) {
                double cost = fullEdges.edgeCost(probe, twins[node]);
                if (!isFinite(cost)) continue;
                trial.addEdge(count + 2 * probe, node, cost);
                trial.addEdge(node, count + 2 * probe + 1, cost);
            }
        }
        nav::Graph@ trialEdges = trial.toGraph();
        for (int start = 0; start < probes.length(); start++) {
            nav::Search best(fullEdges, start, -1, nav::dijkstra);
            nav::Search found(trialEdges, count + 2 * start, -1, nav::dijkstra);
            best.run();
            found.run();
            for (int goal = 0; goal < start; goal++) {
                int arrival = count + 2 * goal + 1;
                if (scene.isClear(probes[start], probes[goal])) continue;
                if (found.costTo(arrival) <= best.costTo(goal) + tolerance) continue;
                failDetour(placesOf(trial, found.pathTo(arrival)), placesOf(full, best.pathTo(goal)));
            }
        }
    }

    private array<Vec2> placesOf(nav::Network@ network, const array<int>&in nodes) const {
        array<Vec2> places;
        for (int i = 0; i < nodes.length(); i++) places.insertLast(network.positionOf(nodes[i]));
        return places;
    }

    private bool hasEdge(const Vec2&in from, const Vec2&in to) const {
        for (int a = 0; a < built.nodeCount; a++) {
            for (int b = 0; b < built.nodeCount && cornerOf(a) == from; b++) {
                if (cornerOf(b) == to && (from == to || isFinite(builtEdges.edgeCost(a, b)))) return true;
            }
        }
        return false;
    }

    private void failDetour(const array<Vec2>&in found, const array<Vec2>&in best) {
        string lack;
        Vec2 fault(INF, INF);
        for (int i = 1; i < best.length() - 1 && lack.isEmpty(); i++) {
            if (!hasEdge(best[i], best[i])) {
                lack = ". You have no node at " + show(best[i]);
                fault = best[i];
            } else if (i > 1 && !hasEdge(best[i - 1], best[i])) {
                lack = ". You have no edge from " + show(best[i - 1]) + " to " + show(best[i]);
                fault = (best[i - 1] + best[i]) / 2;
            }
        }
        fail("missing-edge", "from " + show(best[0]) + " to " + show(best[best.length() - 1]) + " the shortest path " +
             "is " + show(lengthOf(best)) + " m, but " + (found.isEmpty() ? "your graph has no way" :
             "the best through your graph is " + show(lengthOf(found)) + " m") + lack, found, fault, best);
    }

    private void failBlocked(const Vec2&in from, const Vec2&in to) {
        Vec2 worst = scene.worstPoint(from, to);
        array<array<Vec2>> copy = scene.obstacles;
        string cause = isClear(copy, from, to) ? "Your isClear accepts it, so mend that first"
                                               : "Your isClear rejects it, so the fault is in buildGraph";
        string fault = scene.isOnlySeam(from, to) ? "runs along a seam" : "is inside an obstacle";
        failEdge("blocked-edge", from, to, fault + " at " + show(worst) + ". " + cause, worst);
    }

    private void failEdge(const string&in diagnosis, const Vec2&in from, const Vec2&in to, const string&in what,
                          const Vec2&in fault) {
        fail(diagnosis, "your edge from " + show(from) + " to " + show(to) + " " + what, {from, to}, fault);
    }

    private void fail(const string&in diagnosis, const string&in message, const array<Vec2>&in highlighted,
                      const Vec2&in fault = Vec2(INF, INF), const array<Vec2>&in best = array<Vec2>()) {
        Panel yours("Your graph");
        Panel valid("The full graph");
        if (builtEdges !is null) addThreads(yours, built, 0);
        addThreads(valid, full, probes.length());
        yours.addPath(highlighted);
        yours.markFault(fault);
        valid.addPath(best);
        if (!best.isEmpty()) {
            yours.addEnds(best[0], best[best.length() - 1]);
            valid.addEnds(best[0], best[best.length() - 1]);
        }
        failBeside(scene, yours, valid, diagnosis, message);
    }

    private void addThreads(Panel@ panel, nav::Network@ network, int firstNode) const {
        nav::Graph@ graph = network.toGraph();
        for (int node = firstNode; node < network.nodeCount && draw::isWatched(); node++) {
            array<nav::Edge>@ edges = graph.edgesFrom(node);
            for (int i = 0; i < min(edges.length(), mostDrawn); i++) {
                if (edges[i].to < firstNode) continue;
                panel.addThread(network.positionOf(node), network.positionOf(edges[i].to));
            }
        }
    }
}

void checkGraph(Scene@ scene) {
    GraphTrial(scene).check();
}
