// Schelling's model. Prints the share of residents who were content on their last turn.
const int SIZE = 100;
const int RESIDENTS = 8000;
const int RADIUS = 2;
const int WANTED = 8;
const int STEPS = 20;

abm::Lattice<Resident@> town(SIZE, SIZE);

class Resident {
    int kind;
    bool isContent = false;

    Resident(int kind) {
        this.kind = kind;
    }

    void step() {
        isContent = town.countNeighbors(this, kind, RADIUS) >= WANTED;
        if (!isContent) town.move(this, town.randomEmpty());
    }
}

void main() {
    for (int i = 0; i < RESIDENTS; i++) town.add(Resident(i % 2), town.randomEmpty(), i % 2);
    for (int i = 0; i < STEPS; i++) town.activate(function(resident) { resident.step(); });
    print("" + town.mean(function(resident) { return resident.isContent ? 1 : 0; }));
}
