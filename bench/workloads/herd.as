// Animals that each look at all the others, through an array of handles and small methods; prints one checksum.
const int ANIMALS = 300;
const int ROUNDS = 40;
const double FIELD = 100;
const double SIGHT = 20;

int64 seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return int(seed % bound);
}

class Animal {
    double x;
    double y;
    int kind;

    Animal(double x, double y, int kind) {
        this.x = x;
        this.y = y;
        this.kind = kind;
    }

    double distanceSquaredTo(Animal@ other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return dx * dx + dy * dy;
    }

    bool sees(Animal@ other) {
        return distanceSquaredTo(other) < SIGHT * SIGHT;
    }

    bool likes(Animal@ other) {
        return kind == other.kind;
    }

    void moveToward(Animal@ other, double share) {
        x += (other.x - x) * share;
        y += (other.y - y) * share;
    }
}

int graze(array<Animal@>@ herd) {
    int meetings = 0;
    for (int i = 0; i < herd.length(); i++) {
        Animal@ animal = herd[i];
        for (int j = 0; j < herd.length(); j++) {
            Animal@ other = herd[j];
            if (other !is animal && animal.sees(other)) {
                animal.moveToward(other, animal.likes(other) ? 0.004 : -0.001);
                meetings += 1;
            }
        }
    }
    return meetings;
}

void main() {
    array<Animal@> herd;
    for (int i = 0; i < ANIMALS; i++) {
        double x = nextRandom(1000) * FIELD / 1000;
        double y = nextRandom(1000) * FIELD / 1000;
        herd.insertLast(Animal(x, y, i % 3));
    }
    int checksum = 0;
    for (int i = 0; i < ROUNDS; i++) checksum = (checksum * 31 + graze(herd)) % 10000019;
    print("" + checksum);
}
