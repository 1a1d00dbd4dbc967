// Who lives where, and who knows whom.

const int columns = 30;
const int rows = 20;
const int population = columns * rows;
const double spacing = 0.66; // Metres between neighbours.
const Vec2 firstHome(0.7, 7.65);

// A small world: most friends are neighbours, and a few live anywhere.
class Network {
    array<Vec2> homes;
    array<array<int>> friends(population);

    Network(int shortcuts) {
        for (int i = 0; i < population; i++) {
            const Vec2 place(i % columns + 0.5 * (i / columns % 2), i / columns * sqrt(0.75));
            homes.insertLast(firstHome + (place + random::direction() * 0.2) * spacing);
            for (int j = max(0, i - columns - 1); j < i; j++) {
                if (areNeighbors(i, j)) befriend(i, j);
            }
        }
        for (int made = 0; made < shortcuts;) {
            const int one = random::below(population);
            const int other = random::below(population);
            if (one == other || friends[one].contains(other)) continue;
            befriend(one, other);
            made++;
        }
    }

    bool areNeighbors(int one, int other) const { return homes[one].distanceTo(homes[other]) < 1.3 * spacing; }

    private void befriend(int one, int other) {
        friends[one].insertLast(other);
        friends[other].insertLast(one);
    }
}
