// The building, in the three forms that senses and walkers need, and a way to walk about it.

const Vec2 levelSize(24, 12); // Metres.
const double bodyRadius = 0.4;

// On multiples of the squares' side, so that sound and scent stop just where sight does.
const array<array<Vec2>> obstacles = {
    geo::rectangle(Vec2(7, 0), Vec2(7.5, 7.5)), geo::rectangle(Vec2(16, 4.5), Vec2(16.5, 12)),
    geo::rectangle(Vec2(2.5, 5), Vec2(4.5, 7)), geo::rectangle(Vec2(10.5, 6.5), Vec2(12, 8)),
    geo::rectangle(Vec2(12.5, 3), Vec2(14, 4.5)), geo::rectangle(Vec2(19, 5.5), Vec2(21.5, 7))};

class Level {
    geo::Walls@ walls = geo::Walls(obstacles, Vec2(), levelSize);
    nav::Tiling@ squares = nav::Tiling(nav::squares, Vec2(), levelSize, 0.5);
    nav::Map@ routes = nav::visibilityMap(geo::Walls(obstacles, Vec2(), levelSize, bodyRadius));

    Level() { squares.block(walls); }

    // Where a walker is after going that many metres towards the target, or as near to it as a body can stand.
    Vec2 walk(const Vec2&in from, const Vec2&in target, double metres) const {
        Vec2 here = routes.nearestOpen(from);
        const array<Vec2>@ way = routes.findRoute(here, routes.nearestOpen(target)).points();
        double left = metres;
        for (int i = 1; i < way.length() && left > 0; i++) {
            const Vec2 step = (way[i] - here).limited(left);
            left -= way[i].distanceTo(here);
            here = here + step;
        }
        return here;
    }
}
