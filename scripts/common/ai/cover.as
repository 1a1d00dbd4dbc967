// Places to hide: found once from a level's walls, tested against the threats of the moment, and chosen by the way
// there.

namespace cover {

// Points `gap` metres out from the walls, at most `spacing` apart along each. None is nearer than that to any wall.
array<Vec2>@ pointsAlong(const geo::Walls@ walls, double gap = 0.6, double spacing = 2) {
    if (!(gap > 0 && spacing > 0)) throw("cover needs a gap and a spacing above 0, not " + gap + " and " + spacing);
    const array<Vec2>@ ends = walls.ends();
    array<Vec2> points;
    for (int i = 0; i < ends.length(); i += 2) {
        const Vec2 along = ends[i + 1] - ends[i];
        const int count = int(ceil(along.length() / spacing));
        for (int k = 0; k < count; k++) {
            const Vec2 point = ends[i] + along * ((k + 0.5) / count) + along.normalized().perpendicular() * gap;
            if (walls.isOpen(point) && walls.nearest(point).distanceTo(point) > gap - 1e-6) points.insertLast(point);
        }
    }
    return points;
}

// Whether no threat, whichever way it turns, has a line to the middle or either shoulder of a body there.
bool hides(const geo::Walls@ walls, const Vec2&in point, const array<Vec2>&in threats, double radius = 0.4) {
    if (!(radius >= 0)) throw("a body's radius must be 0 or more, not " + radius);
    for (int i = 0; i < threats.length(); i++) {
        if (!walls.isOpen(threats[i])) throw("threat " + i + " is in a wall, from where everything would seem hidden");
        const Vec2 shoulder = (point - threats[i]).normalized().perpendicular() * radius;
        for (int side = -1; side <= 1; side++) {
            if (walls.isClear(threats[i], point + shoulder * side)) return false;
        }
    }
    return true;
}

array<Vec2>@ hidden(const geo::Walls@ walls, const array<Vec2>&in points, const array<Vec2>&in threats,
                    double radius = 0.4) {
    array<Vec2> kept;
    for (int i = 0; i < points.length(); i++) {
        if (hides(walls, points[i], threats, radius)) kept.insertLast(points[i]);
    }
    return kept;
}

// The danger along a path, summed over its metres. Negative influence counts as none.
double exposureOf(const array<Vec2>&in path, const sense::InfluenceMap@ danger) {
    const double maxStep = 0.5; // Metres.
    double exposure = 0;
    for (int i = 1; i < path.length(); i++) {
        const double length = path[i].distanceTo(path[i - 1]);
        const int steps = int(ceil(length / maxStep));
        for (int k = 0; k < steps; k++) {
            exposure += max(0.0, danger.at(lerp(path[i - 1], path[i], (k + 0.5) / steps))) * length / steps;
        }
    }
    return exposure;
}

class Choice {
    Vec2 point;
    nav::Route@ route;
    double cost; // In metres: the route's length, and what its danger is worth.
}

class Chooser {
    sense::InfluenceMap@ danger; // With none, the shortest route wins.
    double caution = 4;          // Metres of walking that it would give to avoid a metre at a danger of 1.
    double stay = 10;            // Waiting at the point counts as this many metres through the danger there.

    // The cheapest of the points, or null if none can be reached.
    Choice@ best(const nav::Map@ map, const Vec2&in from, const array<Vec2>&in points) const {
        if (!(caution >= 0 && stay >= 0)) throw("caution and stay must be 0 or more, not " + caution + " and " + stay);
        if (!map.isOpen(from)) throw("the search for cover starts in a wall or off the map: see nearestOpen");
        Choice@ cheapest;
        for (int i = 0; i < points.length(); i++) {
            Choice@ choice = weigh(map.findRoute(from, points[i]), points[i]);
            if (choice !is null && (cheapest is null || choice.cost < cheapest.cost)) @cheapest = choice;
        }
        return cheapest;
    }

    private Choice@ weigh(nav::Route@ route, const Vec2&in point) const {
        if (route.status != nav::found) return null;
        Choice choice;
        choice.point = point;
        @choice.route = route;
        choice.cost = route.length;
        if (danger is null) return choice;
        choice.cost += caution * (exposureOf(route.points(), danger) + stay * max(0.0, danger.at(point)));
        return choice;
    }
}

}
