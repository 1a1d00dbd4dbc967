// Draws a level from a file, and one route at a time on it.

class LevelView {
    private const geo::Walls@ walls;
    private double upwards; // -1 for a .map, whose rows count down the page.
    private double extent; // Metres along the longer side.

    LevelView(const geo::Walls@ level, bool isUpsideDown) {
        @walls = level;
        upwards = isUpsideDown ? -1 : 1;
        extent = max(walls.high.x - walls.low.x, walls.high.y - walls.low.y);
        draw::focus(shown(walls.low), shown(walls.high));
        draw::beginLayer("level", -1);
        draw::box(shown((walls.low + walls.high) / 2), Vec2(4, 4) * extent, draw::mist);
        shadeOpenGround();
        const array<Vec2>@ ends = walls.ends();
        for (int i = 0; i < ends.length(); i += 2) draw::line(shown(ends[i]), shown(ends[i + 1]), draw::slate, 1.5);
        draw::endLayer();
        draw::legend("Open ground", draw::white);
        draw::legend("Expanded corner", draw::orange);
        draw::legend("Shortest path", draw::blue);
    }

    void show(const nav::Map@ graph, const nav::Trip@ trip, const nav::RouteSearch@ search) const {
        draw::beginLayer("route");
        const array<int>@ expanded = search.expanded();
        for (int i = 0; i < expanded.length(); i++) {
            draw::circle(shown(graph.positionOf(expanded[i])), extent / 220, draw::orange);
        }
        array<Vec2> points = search.route().points();
        for (int i = 0; i < points.length(); i++) points[i] = shown(points[i]);
        if (!points.isEmpty()) draw::path(points, draw::blue, 4);
        mark(trip.start, "Start", -18);
        mark(trip.goal, "Goal", 18);
        draw::endLayer();
    }

    private void mark(const Vec2&in point, const string&in name, double lift) const {
        draw::circle(shown(point), extent / 90, draw::ink, draw::white);
        draw::label(shown(point), name, draw::ink, 17, lift);
    }

    // Walls are only lines, so the ground between them is sampled, at about one square to a pixel.
    private void shadeOpenGround() const {
        const double side = extent / 500;
        const Vec2 size = walls.high - walls.low;
        const Vec2 topLeft(walls.low.x, max(shown(walls.low).y, shown(walls.high).y));
        Grid<draw::Color> colors(int(ceil(size.x / side)), int(ceil(size.y / side)));
        for (int y = 0; y < colors.height; y++) {
            for (int x = 0; x < colors.width; x++) {
                if (walls.isOpen(shown(topLeft + Vec2(x + 0.5, -y - 0.5) * side))) colors[x, y] = draw::white;
            }
        }
        draw::cells(colors, topLeft, side);
    }

    // From the file's coordinates to the picture's, or back.
    private Vec2 shown(const Vec2&in point) const { return Vec2(point.x, point.y * upwards); }
}
