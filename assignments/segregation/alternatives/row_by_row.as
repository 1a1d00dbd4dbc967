// Walks the grid in order, and judges each resident when it gets there, so one that moves ahead may move again. Roads
// are straight lanes that branch from those so far, the most useful first.

#include "provided/town.as"

int wrapped(int value, int count) {
    while (value < 0) value += count;
    return value % count;
}

array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    const bool meetsItself = 2 * radius >= min(town.width, town.height);
    array<Cell> result;
    for (int y = home.y - radius; y <= home.y + radius; y++) {
        for (int x = home.x - radius; x <= home.x + radius; x++) {
            Cell other(x, y);
            if (!town.isInside(other)) {
                if (!wraps) continue;
                other = Cell(wrapped(x, town.width), wrapped(y, town.height));
            }
            if (other != home && !(meetsItself && result.contains(other))) result.insertLast(other);
        }
    }
    return result;
}

// x is the number of neighbours that are alike, and y of those that are not.
Vec2 company(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    Vec2 tally;
    array<Cell> others = neighbors(town, home, radius, wraps);
    for (int i = 0; i < others.length(); i++) {
        if (town[others[i]] == town[home]) tally.x++;
        else if (town[others[i]] != nobody) tally.y++;
    }
    return tally;
}

bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) {
    if (town[home] == nobody) return true;
    Vec2 tally = company(town, home, radius, wraps);
    return tally.y == 0 || tally.x / (tally.x + tally.y) >= wanted;
}

array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) {
    array<Cell> result = allCells(town);
    int kept = 0;
    for (int i = 0; i < result.length(); i++) {
        if (!isHappy(town, result[i], wanted, radius, wraps)) result[kept++] = result[i];
    }
    result.resize(kept);
    return result;
}

double similarity(const Grid<int>&in town, int radius, bool wraps) {
    Vec2 sum;
    array<Cell>@ homes = allCells(town);
    for (int i = 0; i < homes.length(); i++) {
        if (town[homes[i]] != nobody) sum = sum + company(town, homes[i], radius, wraps);
    }
    return sum.y == 0 ? 1.0 : sum.x / (sum.x + sum.y);
}

void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) {
    array<Cell>@ homes = allCells(town);
    bool hasRoom = false;
    for (int i = 0; i < homes.length() && !hasRoom; i++) hasRoom = town[homes[i]] == nobody;
    for (int i = 0; i < homes.length() && hasRoom; i++) {
        if (isHappy(town, homes[i], wanted, radius, wraps)) continue;
        Cell target = homes[i];
        while (town[target] != nobody) target = homes[random::below(homes.length())];
        town[target] = town[homes[i]];
        town[homes[i]] = nobody;
    }
}

int settle(Grid<int>& town, double wanted, int maxRounds) {
    if (maxRounds == 0 || findUnhappy(town, wanted, 1, true).isEmpty()) return 0;
    moveUnhappy(town, wanted, 1, true);
    return 1 + settle(town, wanted, maxRounds - 1);
}

array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds) {
    array<double> result(thresholds.length());
    for (int trial = 0; trial < runs * result.length(); trial++) {
        Grid<int> fresh = randomTown(size, size, elves, dwarves);
        settle(fresh, thresholds[trial / runs], maxRounds);
        result[trial / runs] += similarity(fresh, 1, true) / runs;
    }
    return result;
}

bool touches(const Grid<int>&in map, Cell place, int what) {
    bool found = false;
    for (int side = 0; side < 4 && !found; side++) {
        found = map.isInside(place + sides[side]) && map[place + sides[side]] == what;
    }
    return found;
}

// How many more residents have a door, once a lane that is heading along sides[way] has gone on to `place`.
int doorsGained(const Grid<int>&in map, Cell place, int way) {
    int doors = map[place] == nobody ? 0 : -1;
    for (int turn = 3; turn <= 5; turn++) {
        const Cell next = place + sides[(way + turn) % 4];
        if (map.isInside(next) && map[next] != nobody && map[next] != road && !touches(map, next, road)) doors++;
    }
    return doors;
}

// False when no lane would gain a door.
bool addLane(Grid<int>& map, array<Cell>& paved) {
    double bestWorth = 0;
    Cell bestStart, bestStep;
    int bestLength = 0;
    for (int i = 0; i < 4 * paved.length(); i++) {
        const Cell step = sides[i % 4];
        Cell place = paved[i / 4] + step;
        int doors = 0;
        for (int length = 1; map.isInside(place) && map[place] != road; length++) {
            doors += doorsGained(map, place, i % 4);
            place = place + step;
            const double worth = doors / (length + 3.0); // Favours long lanes, which leave fewer odd corners.
            if (worth <= bestWorth) continue;
            bestWorth = worth;
            bestStart = paved[i / 4];
            bestStep = step;
            bestLength = length;
        }
    }
    for (int i = 0; i < bestLength; i++) {
        bestStart = bestStart + bestStep;
        map[bestStart] = road;
        paved.insertLast(bestStart);
    }
    return bestLength > 0;
}

Grid<int> layOutTown(const Grid<int>&in town, Cell gate) {
    Grid<int> map = town;
    map[gate] = road;
    array<Cell> paved = {gate};
    while (addLane(map, paved)) {}
    array<Cell>@ places = allCells(map);
    for (int i = 0; i < places.length(); i++) {
        if (map[places[i]] != road && !touches(map, places[i], road)) map[places[i]] = nobody;
    }
    for (int i = 0; i < places.length(); i++) {
        if (map[places[i]] == dwarf && touches(map, places[i], elf)) map[places[i]] = nobody;
    }
    return map;
}
