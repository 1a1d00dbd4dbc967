// Takes the bot to a place: straight there if it can, and otherwise by A* over the tiles. It shoves props aside.

namespace bot {

class Walker {
    private nav::Terrain@ terrain;
    private nav::Graph@ graph;
    private Vec2 topLeft;
    private Vec2 milestone; // The last place at which it had got somewhere.
    private int ticksNearMilestone;

    // Whether it has been walking for three seconds or so, and is still in the same place.
    bool get_isStuck() const property { return ticksNearMilestone > 100; }

    void walk(ghosts::Ghost@ hero, const Vec2&in goal) {
        ticksNearMilestone++;
        if (hero.position.distanceTo(milestone) > 2.5) {
            milestone = hero.position;
            ticksNearMilestone = 0;
        }
        double radius = hero.getNumber("radius") - 0.05; // Or a wall that it is touching would block every way.
        Vec2 next = ghosts::isClear(hero.position, goal, radius) ? goal : waypoint(hero.position, goal, radius);
        input::steer((next - hero.position).normalized());
    }

    // The farthest of the path's next few cells that can be reached in a straight line.
    private Vec2 waypoint(const Vec2&in from, const Vec2&in goal, double radius) {
        if (graph is null) readTiles();
        nav::Search search(graph, nodeAt(from), nodeAt(goal));
        search.run();
        array<int>@ path = search.pathTo(nodeAt(goal));
        if (path.length() < 2) return goal;
        int ahead = min(5, path.length() - 1);
        while (ahead > 1 && !ghosts::isClear(from, centerOf(terrain.cellOf(path[ahead])), radius)) ahead--;
        return centerOf(terrain.cellOf(path[ahead]));
    }

    private void readTiles() {
        ghosts::Ghost@ tiles = ghosts::find("Tiles");
        string walls = tiles.getField("solidSymbols");
        topLeft = tiles.position;
        @terrain = nav::Terrain(int(tiles.size.x), int(tiles.size.y));
        for (int y = 0; y < terrain.height; y++) {
            for (int x = 0; x < terrain.width; x++) {
                if (walls.contains(tiles.tileAt(centerOf(Cell(x, y))))) terrain.setCost(Cell(x, y), INF);
            }
        }
        @graph = terrain.toGraph();
    }

    private int nodeAt(const Vec2&in point) {
        return terrain.nodeAt(Cell(int(point.x - topLeft.x), int(topLeft.y - point.y)));
    }

    private Vec2 centerOf(const Cell&in cell) {
        return topLeft + Vec2(cell.x + 0.5, -cell.y - 0.5);
    }
}

}
