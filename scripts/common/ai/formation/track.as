// A route that is measured in metres along it and metres to its left.

namespace formation {

class Track {
    array<Vec2> points;
    private array<double> marks; // Metres along it, of each point.
    private Vec2 facing;

    // A track of one point runs the way that `heading` says.
    Track(const array<Vec2>&in route, double heading = 0) {
        if (route.isEmpty()) throw("a route needs at least one point; if it came from findRoute, look at its status");
        facing = polar(1, heading);
        for (int i = 0; i < route.length(); i++) {
            if (!route[i].isFinite()) throw("point " + i + " of the route is not finite");
            const double stride = i == 0 ? 0.0 : route[i].distanceTo(points.last());
            if (i > 0 && stride < 1e-6) continue;
            marks.insertLast(i == 0 ? 0.0 : marks.last() + stride);
            points.insertLast(route[i]);
        }
    }

    double length() const { return marks.last(); }

    // Past either end it goes straight on.
    Vec2 pointAt(double along) const {
        if (points.length() == 1) return points[0] + facing * along;
        int from = 0;
        int to = points.length() - 1;
        while (to - from > 1) {
            const int middle = (from + to) / 2;
            if (marks[middle] <= along) from = middle;
            else to = middle;
        }
        return points[from] + (points[to] - points[from]) * ((along - marks[from]) / (marks[to] - marks[from]));
    }

    // Of length 1. It turns gradually, from `smoothing` metres before a corner to as far after.
    Vec2 directionAt(double along, double smoothing) const {
        return polar(1, (pointAt(along + smoothing) - pointAt(along - smoothing)).angle());
    }

    Vec2 beside(double along, double left, double smoothing) const {
        return pointAt(along) + directionAt(along, smoothing).perpendicular() * left;
    }

    // How far along it the point nearest to that place is.
    double nearestTo(const Vec2&in place) const {
        double best = 0;
        double leastGap = INF;
        for (int i = 1; i < points.length(); i++) {
            const Vec2 direction = (points[i] - points[i - 1]).normalized();
            const double on = clamp((place - points[i - 1]).dot(direction), 0.0, marks[i] - marks[i - 1]);
            const double gap = place.distanceTo(points[i - 1] + direction * on);
            if (gap >= leastGap) continue;
            leastGap = gap;
            best = marks[i - 1] + on;
        }
        return best;
    }
}

}
