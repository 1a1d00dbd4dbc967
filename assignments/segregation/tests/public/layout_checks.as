// Task 6.

#include "pictures.as"

import Grid<int> layOutTown(const Grid<int>&in town, Cell gate) from "submission";

// Calibrated on four settled towns of size 14, as in the hidden test. Straight streets on every third row or column,
// placed in the best of six ways, house 0.564 of the residents on 1,000 seeds: deviation 0.009, and least 0.536.
// Three other plans average 0.57 to 0.60 on 40 seeds. In random towns of size 8, all average over 0.41 on 15.
const double leastHoused = 0.25; // Of the residents, in every test: less than this is not a town.
const double goodHoused = 0.5;
const draw::Color roadColor = draw::gray;

// A town, its gate, and the submission's layout of it.
class Plan {
    Grid<int> town;
    Cell gate;
    Grid<int> layout;

    Plan(const Grid<int>&in town, Cell gate) {
        this.town = town;
        this.gate = gate;
        showGiven(town, call());
        layout = layOutTown(town, gate);
        Fault@ fault = faultInShape(town, layout, road, "not-a-layout");
        if (!fault.exists()) @fault = faultIn(layout);
        if (!fault.cells.isEmpty()) show(fault); // A layout of the wrong size has no cell to mark.
        fault.report();
    }

    string call() const { return "layOutTown, with the gate at " + describe(gate); }

    private Grid<bool> walkable(const Grid<int>&in map) const {
        Grid<bool> isReached(map.width, map.height);
        array<Cell> waiting = {gate};
        for (int i = 0; i < waiting.length(); i++) {
            const Cell cell = waiting[i];
            if (!map.isInside(cell) || map[cell] != road || isReached[cell]) continue;
            isReached[cell] = true;
            for (int side = 0; side < sides.length(); side++) waiting.insertLast(cell + sides[side]);
        }
        return isReached;
    }

    private Fault@ faultIn(const Grid<int>&in map) const {
        Fault fault;
        if (map[gate] != road) fault.at(gate, "gate-blocked", "is the gate, and is not a road");
        const Grid<bool> isReached = walkable(map);
        array<Cell>@ cells = allCells(map);
        for (int i = 0; i < cells.length(); i++) {
            const Cell cell = cells[i];
            if (map[cell] == road && !isReached[cell]) {
                fault.at(cell, "road-cut-off", "is a road that cannot be reached from the gate");
            }
            if (!isResident(map[cell])) continue;
            if (map[cell] != town[cell]) fault.at(cell, "wrong-owner", "has a house, but no such resident lives there");
            array<int> beside;
            for (int side = 0; side < sides.length(); side++) {
                if (map.isInside(cell + sides[side])) beside.insertLast(map[cell + sides[side]]);
            }
            if (!beside.contains(road)) fault.at(cell, "no-door", "is a house with no road on any of its four sides");
            if (beside.contains(rivalOf(map[cell]))) fault.at(cell, "shared-wall", "is a house beside a rival's");
        }
        return fault;
    }

    // The layout with its gate opened, and then cleared of whatever breaks a rule.
    private Grid<int> lawfulPart() const {
        Grid<int> map = layout;
        map[gate] = road;
        for (Fault@ fault = faultIn(map); fault.exists(); @fault = faultIn(map)) {
            for (int i = 0; i < fault.cells.length(); i++) map[fault.cells[i]] = nobody;
        }
        return map;
    }

    string housing(const Grid<int>&in map) const {
        return counted(populationOf(map), "house") + " for " + populationOf(town) + " residents";
    }

    private void drawMap(const Grid<int>&in map) const {
        const array<Vec2> house = {Vec2(-0.34, -0.36), Vec2(0.34, -0.36), Vec2(0.34, 0.08), Vec2(0, 0.4),
                                   Vec2(-0.34, 0.08)};
        array<Cell>@ cells = allCells(map);
        for (int i = 0; i < cells.length(); i++) {
            const int held = map[cells[i]];
            const Vec2 place = placeOf(cells[i]);
            if (held == road) draw::box(place, Vec2(1, 1), roadColor);
            if (isResident(held)) {
                array<Vec2> corners = house;
                for (int k = 0; k < corners.length(); k++) corners[k] = corners[k] + place;
                draw::polygon(corners, colorOf(held));
            } else if (town[cells[i]] != nobody) {
                draw::circle(place, 0.11, colorOf(town[cells[i]]));
            }
        }
        draw::circle(placeOf(gate), 0.42, draw::ink);
        draw::label(placeOf(gate), "G", draw::white, 18);
    }

    void show(const Fault@ fault) const {
        test::picture("Given to " + call() + "\n" + sketch(town) + "Your layout\n" + sketch(layout, fault.cells));
        if (!draw::isWatched()) return;
        Panes@ panes = panesFor(town, "G is the gate. A dot is a resident who has no house.");
        draw::legend("Road", roadColor);
        panes.left("Yours", housing(layout));
        drawMap(layout);
        drawFault(town, fault);
        if (fault.cells.isEmpty()) {
            panes.right("The town that it was given");
            drawResidents(town);
        } else {
            panes.right("The part that keeps the rules", housing(lawfulPart()));
            drawMap(lawfulPart());
        }
    }
}

// `side` is an index into `sides`: the way out of the town.
Cell gateOn(const Grid<int>&in town, int side) {
    Cell gate(random::below(town.width), random::below(town.height));
    while (town.isInside(gate + sides[side])) gate = gate + sides[side];
    return gate;
}

// Towns with their gates on each side in turn, after that many rounds of the engine's model. Together they must house
// the share `goal` of their residents, and between leastHoused and that the credit is in proportion.
//
// Streets on every third row, placed with no thought, house 0.543 of four towns, with a deviation of 0.014 over 60
// sets. Half is only three deviations below that, and so a higher goal pools sixteen towns, which makes it six.
void checkLayouts(int size, int rounds, double goal = leastHoused) {
    const int towns = goal > leastHoused ? 16 : 4;
    const Plan@ worst;
    double worstShare = INF;
    int houses = 0;
    int residents = 0;
    for (int number = 0; number < towns; number++) {
        const Grid<int> town = afterRounds(Case(mixedTown(size, 0.85), 0.5, 1, false), rounds);
        Plan plan(town, gateOn(town, number % sides.length()));
        houses += populationOf(plan.layout);
        residents += populationOf(town);
        const double share = double(populationOf(plan.layout)) / populationOf(town);
        if (share >= worstShare) continue;
        worstShare = share;
        @worst = plan;
    }
    const double housed = double(houses) / residents;
    if (housed >= goal) return;
    worst.show(Fault());
    test::credit(goal > leastHoused ? (housed - leastHoused) / (goal - leastHoused) : 0.0, "too-few-houses",
                 towns + " towns have " + counted(houses, "house") + " for " + residents + " residents, and need " +
                     int(ceil(goal * residents)));
}
