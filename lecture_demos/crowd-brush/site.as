// The ground: a square with a fountain, and a wall with one gate.

const Vec2 squareCorner(32, 16); // Metres from the bottom left, which is the origin.
const double bodyRadius = 0.22;
const Vec2 fountain(9, 8);
const double fountainRadius = 1.5;

class Site {
    array<array<Vec2>> gateWalls = {geo::rectangle(Vec2(25, 0), Vec2(25.8, 3)), geo::rectangle(Vec2(25, 5), Vec2(25.8, 16))};
    geo::Walls@ walls;
    private nav::Map@ map; // Of where a route may go.

    Site() {
        const double routeClearance = 0.7;
        array<array<Vec2>> obstacles = gateWalls;
        obstacles.insertLast(geo::disc(fountain, fountainRadius, 16));
        @walls = geo::Walls(obstacles, Vec2(), squareCorner);
        @map = nav::visibilityMap(geo::Walls(obstacles, Vec2(), squareCorner, routeClearance));
    }

    bool hasRoomAt(const Vec2&in place) const {
        return walls.isOpen(place) && walls.nearest(place).distanceTo(place) >= bodyRadius;
    }

    Vec2 nearestOpen(const Vec2&in place) const { return map.nearestOpen(place); }

    // Adds the way to that place, so that a stroke across a wall goes round it.
    void extend(array<Vec2>@ route, const Vec2&in place) const {
        const Vec2 open = nearestOpen(place);
        if (route.isEmpty()) route.insertLast(open);
        const array<Vec2> way = map.findRoute(nearestOpen(route.last()), open).points();
        for (int i = 1; i < way.length(); i++) route.insertLast(way[i]);
    }
}
