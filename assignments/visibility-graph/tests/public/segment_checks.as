// Judges segmentsCross, isInside and isClear.
#include "figure.as"
#include "shapes.as"

import bool segmentsCross(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d) from "submission";
import bool isInside(const array<Vec2>&in polygon, const Vec2&in point) from "submission";
import bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to) from "submission";

enum Meeting { Crossing, Missing, EndOnSegment, OnOneLine }

Panel@ segmentsPanel(const string&in heading, const array<Vec2>&in ends) {
    Panel panel(heading);
    for (int i = 0; i < ends.length(); i++) panel.addSpot("abcd".substr(i, 1), ends[i]);
    for (int i = 0; i < ends.length(); i += 2) panel.addPath({ends[i], ends[i + 1]});
    return panel;
}

void checkOneOrder(const array<Vec2>&in ends, Meeting meeting) {
    Scene scene;
    scene.low = scene.high = Vec2(floor(ends[0].x), floor(ends[0].y));
    for (int i = 0; i < ends.length(); i++) scene.include(ends[i], 1);
    test::picture("a, b, c and d are " + show(ends));
    if (draw::isWatched()) {
        draw::beginLayer("case");
        segmentsPanel("The case", ends).paint(scene, draw::slate);
        draw::endLayer();
        draw::focus(scene.low, scene.high + Vec2(0, 1));
    }
    bool answer = segmentsCross(ends[0], ends[1], ends[2], ends[3]);
    if (answer == (meeting == Crossing)) return;
    array<string> truths = {"they cross", "they miss", "they only touch", "they lie on one line"};
    failBeside(scene, segmentsPanel("You say " + answer, ends), segmentsPanel("In fact " + truths[meeting], ends),
               meeting == Crossing || meeting == Missing ? "wrong-crossing" : "touch-is-not-crossing",
               "segmentsCross says " + answer + " for " + show(ends[0]) + " to " + show(ends[1]) + " and " +
                   show(ends[2]) + " to " + show(ends[3]) + ", but " + truths[meeting]);
}

// The answer is the same whichever segment, and whichever end, comes first.
void checkCrossing(const array<Vec2>&in ends, Meeting meeting) {
    for (int order = 0; order < 8; order++) {
        int a = order % 4;
        int c = (a ^ 2) ^ (order / 4);
        checkOneOrder({ends[a], ends[a ^ 1], ends[c], ends[c ^ 1]}, meeting);
    }
}

Vec2 randomStep(int reach) {
    Vec2 step;
    while (step == Vec2()) step = Vec2(random::between(-reach, reach), random::between(-reach, reach)) / 2;
    return step;
}

// Both segments are laid out from the point where their lines meet, which settles the answer.
void checkRandomCrossing(Meeting meeting, int reach) {
    Vec2 hub = randomStep(10);
    Vec2 first = randomStep(reach);
    Vec2 second = first;
    while (meeting != OnOneLine && first.cross(second) == 0) second = randomStep(reach);
    int near = meeting == Crossing ? -random::between(1, 2) : meeting == Missing ? 1 : 0;
    if (meeting == OnOneLine) near = random::between(-3, 3);
    int far = max(near, 0) + random::between(1, 2);
    int back = random::between(meeting == Crossing ? 1 : 0, 2);
    checkCrossing({hub - first * back, hub + first * random::between(1, 2), hub + second * near, hub + second * far},
                  meeting);
}

void failInside(const Scene@ scene, const Vec2&in point, const string&in diagnosis) {
    double distance = scene.distanceTo(point);
    bool truth = distance < -onOutline;
    string place = truth ? "inside" : distance < onOutline ? "on the outline" : "outside";
    Panel yours(truth ? "You say not inside" : "You say inside");
    Panel valid("It is " + place);
    yours.addSpot("P", point);
    yours.markFault(point);
    valid.addSpot("P", point);
    failBeside(scene, yours, valid, diagnosis, "isInside says " + !truth + " for " + show(point) + ", which is " +
               place + (diagnosis == "ray-through-corner" ? " and level with a corner" : ""));
}

// Asks about every point of the lattice. The plainest wrong answer is the one reported.
void checkInside(const array<Vec2>&in polygon, bool includesOutline) {
    Scene scene({polygon});
    showCase(scene);
    array<Vec2> copy = polygon;
    array<Vec2> wrongLevel;
    array<Vec2> wrongOutline;
    for (double y = scene.low.y + 1; y < scene.high.y; y += 0.5) {
        for (double x = scene.low.x + 1; x < scene.high.x; x += 0.5) {
            Vec2 point(x, y);
            double distance = scene.distanceTo(point);
            bool isOnOutline = abs(distance) < onOutline;
            if (isOnOutline && !includesOutline) continue;
            if (isInside(copy, point) == distance < -onOutline) continue;
            if (isOnOutline) wrongOutline.insertLast(point);
            else if (isLevelWithCorner(polygon, point)) wrongLevel.insertLast(point);
            else failInside(scene, point, "wrong-inside");
        }
    }
    if (!wrongLevel.isEmpty()) failInside(scene, wrongLevel[0], "ray-through-corner");
    if (!wrongOutline.isEmpty()) failInside(scene, wrongOutline[0], "outline-is-outside");
}

bool isLevelWithCorner(const array<Vec2>&in polygon, const Vec2&in point) {
    for (int i = 0; i < polygon.length(); i++) {
        if (polygon[i].y == point.y) return true;
    }
    return false;
}

void failClear(const Scene@ scene, const Vec2&in from, const Vec2&in to) {
    bool truth = scene.isClear(from, to);
    Vec2 worst = scene.worstPoint(from, to);
    string diagnosis = "enters-obstacle";
    string reason = "it is inside an obstacle at " + show(worst);
    if (scene.isOnlySeam(from, to)) {
        diagnosis = "seam";
        reason = "at " + show(worst) + " it runs along a seam, with an obstacle on each side";
    } else if (truth) {
        double clearance = scene.clearance(from, to);
        diagnosis = clearance < onOutline ? "grazing" : "false-block";
        reason = clearance < onOutline ? "it only touches an outline, which is allowed"
                                       : "it stays " + show(clearance) + " m from every obstacle";
    }
    Panel@ yours = segmentsPanel(truth ? "You say blocked" : "You say clear", {from, to});
    if (diagnosis != "false-block") yours.markFault(worst);
    failBeside(scene, yours, segmentsPanel(truth ? "It is clear" : "It is blocked", {from, to}), diagnosis,
               "isClear says " + !truth + " from " + show(from) + " to " + show(to) + ", but " + reason);
}

// Asks about every pair of the points, in one direction or the other. One wrong answer is reported.
void checkClear(const Scene@ scene, const array<Vec2>&in points) {
    const double plainest = 3; // Metres: long enough to see, and short enough to meet few obstacles.
    showCase(scene);
    array<array<Vec2>> copy = scene.obstacles;
    array<Vec2> wrong;
    for (int i = 0; i < points.length(); i++) {
        for (int k = 0; k < i; k++) {
            if (points[i] == points[k]) continue;
            array<Vec2> ends = {points[i], points[k]};
            if (random::chance(0.5)) ends.reverse();
            if (isClear(copy, ends[0], ends[1]) == scene.isClear(ends[0], ends[1])) continue;
            if (wrong.isEmpty() || abs(lengthOf(ends) - plainest) < abs(lengthOf(wrong) - plainest)) wrong = ends;
        }
    }
    if (!wrong.isEmpty()) failClear(scene, wrong[0], wrong[1]);
}

// Between corners, middles of edges, points in line with edges, and points anywhere.
void checkClearEverywhere(const Scene@ scene) {
    array<Vec2> points = scene.corners;
    for (int i = 0; i < scene.obstacles.length(); i++) {
        const array<Vec2>@ polygon = scene.obstacles[i];
        int first = random::below(polygon.length());
        Vec2 edge = polygon[(first + 1) % polygon.length()] - polygon[first];
        points.insertLast(polygon[first] + edge / 2);
        points.insertLast(polygon[first] - edge / 2);
        points.insertLast(scene.randomPoint());
    }
    checkClear(scene, points);
}
