// Builds a layout in the world, and finds the ways through it.

#include "layout.as"

const double plotSide = 4;    // Metres.
const double wallWidth = 0.8;

Vec2 centerOf(const Cell&in cell) {
    return Vec2(cell.x + 0.5, -cell.y - 0.5) * plotSide;
}

Cell cellAt(const Vec2&in point) {
    return Cell(int(floor(point.x / plotSide)), int(floor(-point.y / plotSide)));
}

class House {
    Cell plot;
    int kind;
    bool hasDoor;  // On a road that leads to the gate.
    Cell doorstep; // That road.
    bool isLit;
}

class Streets {
    Layout@ layout;
    array<House@> houses;
    int doors;
    int lit;
    Grid<bool> leadsToGate; // True only of roads.
    private Grid<int> darkDoors; // That open on to each plot.
    private nav::Terrain@ ground;
    private nav::Graph@ ways;

    Streets(Layout@ plan) {
        @layout = plan;
        leadsToGate = Grid<bool>(plan.plots.width, plan.plots.height);
        darkDoors = Grid<int>(plan.plots.width, plan.plots.height);
        surveyRoads();
        array<Cell>@ cells = allCells(plan.plots);
        for (int i = 0; i < cells.length(); i++) {
            const int use = plan.plots[cells[i]];
            if (use == elf || use == dwarf) buildHouse(cells[i], use);
            const double grassCost = 100; // A way over the grass is a last resort.
            if (use == nobody) ground.setCost(cells[i], grassCost);
        }
        @ways = ground.toGraph();
        buildWalls();
    }

    Vec2 size() const { return Vec2(layout.plots.width, layout.plots.height) * plotSide; }

    // In the gatehouse, just outside the town.
    Vec2 entrance() const { return centerOf(layout.gate - Cell(1, 0)); }

    // Returns whether it lit any.
    bool lightLampsAt(const Cell&in cell) {
        if (!darkDoors.isInside(cell) || darkDoors[cell] == 0) return false;
        lit += darkDoors[cell];
        darkDoors[cell] = 0;
        for (int i = 0; i < houses.length(); i++) {
            if (houses[i].hasDoor && houses[i].doorstep == cell) houses[i].isLit = true;
        }
        return true;
    }

    // Each of these routes is empty if there is none.
    array<Vec2> routeTo(const Vec2&in from, const Cell&in goal) const {
        if (!ground.isOpen(goal)) return array<Vec2>();
        return pointsOf(searchFrom(from), ground.nodeAt(goal));
    }

    array<Vec2> routeToNearestDarkDoor(const Vec2&in from) const {
        nav::Search@ search = searchFrom(from);
        if (search is null) return array<Vec2>();
        array<int>@ nearestFirst = search.expanded();
        for (int i = 0; i < nearestFirst.length(); i++) {
            if (darkDoors[ground.cellOf(nearestFirst[i])] > 0) return pointsOf(search, nearestFirst[i]);
        }
        return array<Vec2>();
    }

    // Null in the gatehouse of a gate that is built over.
    private nav::Search@ searchFrom(const Vec2&in point) const {
        // The walker is too wide for its centre to be on a house's plot.
        const Cell start = point.x < 0 ? layout.gate : cellAt(point);
        if (!ground.isOpen(start)) return null;
        nav::Search search(ways, ground.nodeAt(start), -1, nav::dijkstra);
        search.run();
        return search;
    }

    private array<Vec2> pointsOf(const nav::Search@ search, int goal) const {
        array<Vec2> points;
        if (search is null) return points;
        array<int>@ nodes = search.pathTo(goal);
        for (int i = 0; i < nodes.length(); i++) points.insertLast(centerOf(ground.cellOf(nodes[i])));
        return points;
    }

    // Leaves all but the roads closed.
    private void surveyRoads() {
        @ground = nav::Terrain(layout.plots.width, layout.plots.height);
        array<Cell>@ cells = allCells(layout.plots);
        for (int i = 0; i < cells.length(); i++) {
            if (layout.plots[cells[i]] != road) ground.setCost(cells[i], INF);
        }
        if (!ground.isOpen(layout.gate)) return;
        array<double>@ costs = nav::costsTo(ground.toGraph(), ground.nodeAt(layout.gate));
        for (int i = 0; i < cells.length(); i++) leadsToGate[cells[i]] = isFinite(costs[ground.nodeAt(cells[i])]);
    }

    private void buildHouse(const Cell&in plot, int kind) {
        sim::spawn(kind == elf ? "ElfHouse" : "DwarfHouse", centerOf(plot));
        House house;
        house.plot = plot;
        house.kind = kind;
        houses.insertLast(house);
        // North or south if it can, so that the doors of a block face one way.
        for (int i = 0; i < sides.length(); i++) {
            const Cell step = plot + sides[i];
            if (!leadsToGate.isInside(step) || !leadsToGate[step] || (house.hasDoor && sides[i].y == 0)) continue;
            house.hasDoor = true;
            house.doorstep = step;
        }
        if (!house.hasDoor) return;
        doors++;
        darkDoors[house.doorstep]++;
    }

    // One line round the town and its gatehouse, just outside their plots.
    private void buildWalls() const {
        const double half = wallWidth / 2;
        const double left = -half, right = size().x + half, top = half, bottom = -size().y - half;
        const double back = -plotSide - half;
        const double upper = entrance().y + plotSide / 2 + half, lower = entrance().y - plotSide / 2 - half;
        const array<Vec2> corners = {Vec2(left, upper), Vec2(left, top), Vec2(right, top), Vec2(right, bottom),
                                     Vec2(left, bottom), Vec2(left, lower), Vec2(back, lower), Vec2(back, upper)};
        for (int i = 0; i < corners.length(); i++) {
            const Vec2 span = corners[(i + 1) % corners.length()] - corners[i];
            const Vec2 middle = corners[i] + span / 2;
            sim::create("new StaticShape() { dataBlock = Wall; position = \"" + middle.x + " " + middle.y +
                        "\"; scale = \"" + (abs(span.x) + wallWidth) + " " + (abs(span.y) + wallWidth) + "\"; };");
        }
    }
}
