// Judges locate and findPortals.
#include "figure.as"

import int locate(const array<array<Vec2>>&in polygons, const Vec2&in point) from "submission";
import array<array<Portal>> findPortals(const array<array<Vec2>>&in polygons) from "submission";

void checkLocate(const Mesh@ mesh, const Vec2&in point) {
    Panel valid("The point");
    valid.ends = {point};
    showCase(mesh, valid, "the point " + show(point) + "\n" + describe(mesh));
    for (int i = 0; i < mesh.polygons.length(); i++) {
        if (referee::holds(mesh.polygons[i], point)) valid.shaded.insertLast(i);
    }
    array<array<Vec2>> copy = mesh.polygons;
    const int answer = locate(copy, copyOf(point));
    if (valid.shaded.isEmpty() ? answer == -1 : valid.shaded.contains(answer)) return;

    Panel yours("You said " + answer);
    yours.shaded = {answer};
    yours.ends = yours.faults = valid.ends;
    valid.heading = valid.shaded.isEmpty() ? "-1 is valid" : "Valid: " + show(valid.shaded);
    const string said = "locate returned " + answer + " for " + show(point) + ", which is ";
    if (valid.shaded.isEmpty()) failBeside(mesh, yours, valid, "wrong-polygon", said + "in no polygon");
    const bool isOnOutline = geo::signedDistance(mesh.polygons[valid.shaded[0]], point) > -referee::touching;
    failBeside(mesh, yours, valid, isOnOutline && answer == -1 ? "outline-is-inside" : "wrong-polygon",
               said + (isOnOutline ? "on the outline of " : "inside ") + describe(mesh, valid.shaded[0]));
}

void checkLocateAtRandom(const Mesh@ mesh, int count) {
    for (int i = 0; i < count; i++) {
        checkLocate(mesh, pointOn(mesh));
        checkLocate(mesh, pointNear(mesh));
    }
}

void checkPortals(const Mesh@ mesh) {
    showCase(mesh, Panel("The mesh"), describe(mesh));
    array<array<Vec2>> copy = mesh.polygons;
    Mesh theirs;
    theirs.portals = findPortals(copy);
    test::expect(theirs.portals.length() == mesh.polygons.length(), "bad-portals",
                 "you returned " + theirs.portals.length() + " lists for " + mesh.polygons.length() + " polygons");
    for (int from = 0; from < mesh.polygons.length(); from++) {
        checkIndices(mesh, from, theirs.portals[from]);
        for (int to = 0; to < mesh.polygons.length(); to++) checkPair(mesh, from, to, theirs.portalBetween(from, to));
    }
}

void checkIndices(const Mesh@ mesh, int from, const array<Portal>&in portals) {
    Set<int> seen;
    for (int i = 0; i < portals.length(); i++) {
        const int to = portals[i].to;
        const string has = "polygon " + from + " has ";
        test::expect(to >= 0 && to < mesh.polygons.length(), "bad-portals", has + "a portal whose `to` is " + to);
        test::expect(to != from, "bad-portals", has + "a portal to itself");
        test::expect(seen.insert(to), "bad-portals", has + "two portals to polygon " + to);
    }
}

bool hasEnds(const Portal@ portal, const Vec2&in left, const Vec2&in right) {
    return referee::isSane(portal.left) && referee::isSane(portal.right) &&
           portal.left.distanceTo(left) <= referee::touching && portal.right.distanceTo(right) <= referee::touching;
}

bool isWholeEdgeOf(const array<Vec2>&in polygon, const Portal@ portal) {
    return polygon.contains(portal.left) && polygon.contains(portal.right);
}

string diagnosePortal(const Mesh@ mesh, int from, const Portal@ theirs, const Portal@ right) {
    if (right is null) return "false-portal";
    if (theirs !is null && hasEnds(theirs, right.right, right.left)) return "left-and-right";
    if (!isWholeEdgeOf(mesh.polygons[from], right) || !isWholeEdgeOf(mesh.polygons[right.to], right)) {
        return "partial-edge";
    }
    return theirs is null ? "missing-portal" : "wrong-ends";
}

void checkPair(const Mesh@ mesh, int from, int to, const Portal@ theirs) {
    const Portal@ right = mesh.portalBetween(from, to);
    if (right is null ? theirs is null : theirs !is null && hasEnds(theirs, right.left, right.right)) return;
    test::picture(describe(mesh, from) + "\n" + describe(mesh, to));
    failBeside(mesh, portalPanel("Yours", from, to, theirs), portalPanel("Valid", from, to, right),
               diagnosePortal(mesh, from, theirs, right),
               "from polygon " + from + " to polygon " + to + ", you have " +
                   (theirs is null ? "no portal" : show(theirs)) + "; it should be " +
                   (right is null ? "none" : show(right)));
}

Panel@ portalPanel(const string&in whose, int from, int to, const Portal@ portal) {
    Panel panel(whose + ", from " + from + " to " + to + (portal is null ? ": none" : ""));
    panel.shaded = {from, to};
    if (portal !is null) panel.portals.insertLast(portal);
    return panel;
}
