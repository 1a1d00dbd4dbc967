// A map of obstacles, and what the engine's geometry says about it.

const double onOutline = 1e-6; // Metres. On the lattice, whatever is this near to an outline is exactly on it.
const double tolerance = 0.001; // Metres, for lengths and clearances.
const double mostGrowth = 1.5; // Radii.

string show(double number, int decimals = 3) {
    if (!(abs(number) < 1e6)) return "" + number;
    return "" + (text::toNumber(text::fixed(number, decimals)) + 0.0); // Adding 0 turns -0 into 0.
}

string show(const Vec2&in point) {
    return "(" + show(point.x) + ", " + show(point.y) + ")";
}

string show(const array<Vec2>&in points) {
    const int mostShown = 14;
    array<string> words;
    for (int i = 0; i < min(points.length(), mostShown); i++) words.insertLast(show(points[i]));
    return text::join(words, " ") + (points.length() > mostShown ? " ..." : "");
}

// Whether it is a point that could belong to a map. The engine's geometry accepts no others.
bool isSane(const Vec2&in point) {
    return point.isFinite() && point.length() < 10000;
}

double lengthOf(const array<Vec2>&in path) {
    double total = 0;
    for (int i = 1; i < path.length(); i++) total += path[i - 1].distanceTo(path[i]);
    return total;
}

array<Vec2> polygonOf(const array<double>&in xAndY) {
    array<Vec2> corners;
    for (int i = 0; i < xAndY.length(); i += 2) corners.insertLast(Vec2(xAndY[i], xAndY[i + 1]));
    return corners;
}

array<Vec2> box(double left, double bottom, double right, double top) {
    return polygonOf({left, bottom, right, bottom, right, top, left, top});
}

class Scene {
    array<array<Vec2>> obstacles;
    array<Vec2> corners;
    Vec2 low; // With `high`, a rectangle that has a margin round everything.
    Vec2 high;

    Scene() {}

    Scene(const array<array<Vec2>>&in polygons) {
        for (int i = 0; i < polygons.length(); i++) add(polygons[i]);
    }

    void add(const array<Vec2>&in polygon) {
        obstacles.insertLast(polygon);
        for (int i = 0; i < polygon.length(); i++) {
            if (corners.isEmpty()) low = high = polygon[i];
            corners.insertLast(polygon[i]);
            include(polygon[i], 2);
        }
    }

    void include(const Vec2&in point, double margin) {
        low = Vec2(min(low.x, floor(point.x - margin)), min(low.y, floor(point.y - margin)));
        high = Vec2(max(high.x, ceil(point.x + margin)), max(high.y, ceil(point.y + margin)));
    }

    // To the nearest obstacle; negative inside one.
    double distanceTo(const Vec2&in point) const {
        double least = INF;
        for (int i = 0; i < obstacles.length(); i++) least = min(least, geo::signedDistance(obstacles[i], point));
        return least;
    }

    double clearance(const Vec2&in from, const Vec2&in to) const {
        double least = INF;
        for (int i = 0; i < obstacles.length(); i++) least = min(least, geo::clearance(obstacles[i], from, to));
        return least;
    }

    bool isClear(const Vec2&in from, const Vec2&in to) const {
        return geo::isClear(obstacles, from, to);
    }

    // Blocked, although no obstacle would block it alone.
    bool isOnlySeam(const Vec2&in from, const Vec2&in to) const {
        for (int i = 0; i < obstacles.length(); i++) {
            if (!geo::isClear({obstacles[i]}, from, to)) return false;
        }
        return !isClear(from, to);
    }

    // The point of a segment that most needs pointing at: the deepest in a blocked stretch, or else the nearest.
    Vec2 worstPoint(const Vec2&in from, const Vec2&in to) const {
        const int samples = 400;
        Vec2 halfStep = (to - from) / (2 * samples);
        array<Vec2> worst; // Along a seam or beside an edge many are equally bad, and the middle one shows best.
        double least = INF;
        for (int i = 0; i < samples; i++) {
            Vec2 point = from + halfStep * (2 * i + 1);
            double score = distanceTo(point) - (isClear(point - halfStep, point + halfStep) ? 0 : 1);
            if (score < least - onOutline) {
                least = score;
                worst.clear();
            }
            if (score < least + onOutline) worst.insertLast(point);
        }
        return worst[worst.length() / 2];
    }

    // On the lattice of half metres.
    Vec2 randomPoint() const {
        return Vec2(random::between(int(2 * low.x), int(2 * high.x)),
                    random::between(int(2 * low.y), int(2 * high.y))) / 2;
    }

    // More than `room` metres from every obstacle; it must be less than the margin.
    Vec2 freePoint(double room = onOutline) const {
        Vec2 point = randomPoint();
        while (distanceTo(point) <= room) point = randomPoint();
        return point;
    }

    string inWords() const {
        array<string> lines;
        for (int i = 0; i < obstacles.length(); i++) lines.insertLast("obstacle " + i + ": " + show(obstacles[i]));
        return text::join(lines, "\n");
    }
}
