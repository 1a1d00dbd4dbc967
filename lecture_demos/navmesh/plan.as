// The way from the start to the goal, by the assignment's code or the engine's.

#include "level.as"
#include "provided/referee.as"

import array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) from "submission";
import array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) from "submission";

// The assignment promises that no corner is in the middle of a side, which Recast does not.
array<Vec2> withoutStraightCorners(const array<Vec2>&in outline) {
    array<Vec2> kept;
    for (int i = 0; i < outline.length(); i++) {
        const Vec2 before = outline[(i + outline.length() - 1) % outline.length()];
        if ((outline[i] - before).cross(outline[(i + 1) % outline.length()] - before) > 0) kept.insertLast(outline[i]);
    }
    return kept;
}

Mesh@ flatCopyOf(const nav::NavMesh@ native) {
    array<array<Vec2>> polygons;
    array<double> costs;
    for (int i = 0; i < native.cellCount; i++) {
        polygons.insertLast(withoutStraightCorners(native.cell(i).outline()));
        costs.insertLast(native.cell(i).value);
    }
    return referee::meshOf(polygons, costs);
}

// The funnel at one portal: the taut strings from the start to its two ends.
class Strings {
    array<Vec2> left;
    array<Vec2> right;
}

class Plan {
    Vec2 start;
    Vec2 goal;
    array<int> expanded; // The nodes of the engine's A*, in order.
    array<int> corridor; // Empty when there is no way.
    array<Portal> portals;
    array<Strings> funnels; // One for each portal, if they were asked for.
    array<Vec2> byMiddles;
    array<Vec2> path;
    nav::Route@ route; // The engine's, which knows of heights and links.
    string problem;    // With the submission, if there is one.
    bool isSubmitted;

    Plan(const Level@ level, const Vec2&in from, const Vec2&in to, bool usesSubmission, bool wantsFunnels) {
        start = level.standingPlace(from);
        goal = level.standingPlace(to);
        isSubmitted = usesSubmission;
        searchNatively(level.mesh);
        // Ends an endless loop, with its line, before it freezes the window.
        if (isSubmitted) sim::limitSubmission(40000000);
        try {
            if (isSubmitted) askSubmission(flatCopyOf(level.mesh));
            for (int i = 0; wantsFunnels && i < portals.length(); i++) addFunnel(i);
        } catch {
            if (problem.isEmpty()) problem = getExceptionInfo();
        }
        if (corridor.isEmpty()) return;
        byMiddles.insertLast(start);
        for (int i = 0; i < portals.length(); i++) byMiddles.insertLast(portals[i].middle());
        byMiddles.insertLast(goal);
    }

    // With climbs. 0 when there is no path.
    double length() const { return isSubmitted || path.isEmpty() ? referee::lengthOf(path) : route.length; }

    private void searchNatively(const nav::NavMesh@ mesh) {
        nav::RouteSearch search(mesh, start, goal);
        search.run();
        expanded = search.expanded();
        @route = search.route();
        if (isSubmitted || route.status != nav::found) return;
        path = route.points();
        corridor.insertLast(mesh.cellAt(start));
        array<int>@ nodes = search.nodes();
        for (int i = 0; i < nodes.length(); i++) {
            Portal portal;
            mesh.portalOf(nodes[i], portal.left, portal.right);
            portals.insertLast(portal);
            corridor.insertLast(mesh.cellOf(nodes[i]));
        }
    }

    private void askSubmission(const Mesh@ mesh) {
        const Mesh copy = mesh;
        const array<int> answer = findCorridor(copy, start, goal);
        if (answer.isEmpty() && route.status == nav::found) reject("findCorridor found no way, but there is one");
        if (answer.isEmpty()) return;
        reject(referee::faultOfCorridor(mesh, start, answer, goal));
        corridor = answer;
        portals = referee::portalsAlong(mesh, corridor);
        for (int i = 0; i < corridor.length(); i++) {
            if (!mesh.isOpen(corridor[i])) reject("the corridor enters a closed polygon");
        }
        path = taut(portals, goal);
        if (referee::firstMissed(path, portals) >= 0) reject("the path leaves its corridor");
    }

    private array<Vec2> taut(const array<Portal>&in through, const Vec2&in end) {
        if (!isSubmitted) return referee::shortestThrough(start, through, end);
        const array<Vec2> points = pullTaut(start, through, end);
        reject(referee::faultOfPath(start, points, end));
        return points;
    }

    private void addFunnel(int portal) {
        array<Portal> before = portals;
        before.resize(portal);
        Strings strings;
        strings.left = taut(before, portals[portal].left);
        strings.right = taut(before, portals[portal].right);
        funnels.insertLast(strings);
    }

    // Abandons the plan, unless the fault is empty.
    private void reject(const string&in fault) {
        problem = fault;
        if (!fault.isEmpty()) throw(fault);
    }
}
