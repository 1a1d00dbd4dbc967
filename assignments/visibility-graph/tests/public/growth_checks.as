// Judges grow, by asking of many points whether its pieces cover them.
#include "figure.as"
#include "shapes.as"

import array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) from "submission";

const int mostPieces = 200;
const int mostPieceCorners = 2000;

class Growth {
    private Scene@ scene;
    private double radius;
    private array<array<Vec2>> pieces;
    private double leastMissed = INF; // The distance from the obstacle of `missed`, the nearest point left uncovered.
    private Vec2 missed;
    private double mostCovered = -INF; // The same for `covered`, the farthest point covered.
    private Vec2 covered;

    Growth(const array<Vec2>&in obstacle, double radius) {
        @scene = Scene({obstacle});
        this.radius = radius;
        showCase(scene);
        array<Vec2> copy = obstacle;
        pieces = grow(copy, radius);
    }

    void check() {
        checkForm();
        probeOutlines();
        probeRim();
        probeArea();
        if (isFinite(leastMissed)) {
            string place = leastMissed < 0 ? "inside the obstacle" : show(leastMissed) + " m from the obstacle";
            fail("grown-too-little", "no piece covers " + show(missed) + ", which is " + place + tangleHint(), missed);
        }
        if (mostCovered > mostGrowth * radius + tolerance) {
            fail("grown-too-much", "your pieces cover " + show(covered) + ", which is " + show(mostCovered) +
                 " m from the obstacle; the most allowed is " + show(mostGrowth * radius) + tangleHint(), covered);
        }
    }

    private void checkForm() {
        if (pieces.isEmpty() || pieces.length() > mostPieces) failForm("you return " + pieces.length() + " pieces");
        int total = 0;
        for (int i = 0; i < pieces.length(); i++) {
            total += pieces[i].length();
            if (pieces[i].length() < 3) failForm("piece " + i + " has " + pieces[i].length() + " corners");
            if (total > mostPieceCorners) failForm("your pieces have more than 2,000 corners");
            for (int k = 0; k < pieces[i].length(); k++) {
                if (!isSane(pieces[i][k])) failForm("corner " + k + " of piece " + i + " is " + show(pieces[i][k]));
            }
        }
    }

    private void probeOutlines() {
        const int samples = 12;
        for (int i = 0; i < pieces.length(); i++) {
            for (int k = 0; k < pieces[i].length(); k++) {
                Vec2 edge = pieces[i][(k + 1) % pieces[i].length()] - pieces[i][k];
                for (int step = 0; step < samples; step++) noteCovered(pieces[i][k] + edge * step / samples);
            }
        }
    }

    // Circles about points of the outline, where a growth that is slightly too small shows first.
    private void probeRim() {
        const array<Vec2>@ corners = scene.corners;
        for (int i = 0; i < corners.length(); i++) {
            Vec2 edge = corners[(i + 1) % corners.length()] - corners[i];
            probeCircle(corners[i], edge.angle(), 96);
            for (int step = 1; step < 8; step++) probeCircle(corners[i] + edge * step / 8, edge.angle(), 4);
        }
    }

    private void probeCircle(const Vec2&in center, double firstAngle, int count) {
        Vec2 arm(radius - tolerance, 0);
        for (int i = 0; i < count; i++) requireCovered(center + arm.rotated(firstAngle + 2 * PI * i / count));
    }

    // Finds holes, and hollows that have been filled.
    private void probeArea() {
        const double spacing = 0.29; // Out of step with the lattice.
        for (double y = scene.low.y; y < scene.high.y; y += spacing) {
            for (double x = scene.low.x; x < scene.high.x; x += spacing) {
                Vec2 point(x, y);
                double distance = scene.distanceTo(point);
                if (distance < radius - tolerance) requireCovered(point);
                else if (distance > mostGrowth * radius && covers(point)) noteCovered(point);
            }
        }
    }

    private bool covers(const Vec2&in point) const {
        for (int i = 0; i < pieces.length(); i++) {
            if (geo::signedDistance(pieces[i], point) < onOutline) return true;
        }
        return false;
    }

    private void requireCovered(const Vec2&in point) {
        if (covers(point) || scene.distanceTo(point) >= leastMissed) return;
        leastMissed = scene.distanceTo(point);
        missed = point;
    }

    private void noteCovered(const Vec2&in point) {
        if (scene.distanceTo(point) <= mostCovered) return;
        mostCovered = scene.distanceTo(point);
        covered = point;
    }

    private string tangleHint() const {
        for (int i = 0; i < pieces.length(); i++) {
            if (!geo::isSimple(pieces[i])) return ". The outline of piece " + i + " crosses or touches itself";
        }
        return "";
    }

    private void failForm(const string&in message) const {
        fail("bad-pieces", message, Vec2(INF, INF));
    }

    private void fail(const string&in diagnosis, const string&in message, const Vec2&in fault) const {
        Panel yours("Your pieces");
        for (int i = 0; i < min(pieces.length(), mostPieces); i++) yours.addArea(pieces[i]);
        yours.markFault(fault);
        Panel valid("The least that they must cover");
        valid.addReach(radius);
        if (draw::isWatched()) draw::readout("Radius", show(radius) + " m");
        failBeside(scene, yours, valid, diagnosis, "with radius " + show(radius) + ", " + message);
    }
}

void checkGrowth(const array<Vec2>&in obstacle, double radius) {
    Growth(obstacle, radius).check();
}

// From 0.2 to 1.2 m, so that some hollows close and some stay open.
double randomGrowthRadius() {
    return random::between(20, 120) / 100.0;
}
