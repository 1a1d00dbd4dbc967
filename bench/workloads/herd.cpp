// Animals that each look at all the others, through an array of pointers and small methods; prints one checksum.
#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

namespace {

constexpr int animals = 300;
constexpr int rounds = 40;
constexpr double field = 100;
constexpr double sight = 20;

std::int64_t seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return static_cast<int>(seed % bound);
}

struct Animal {
    double x;
    double y;
    int kind;

    double distanceSquaredTo(const Animal& other) const {
        const double dx = other.x - x;
        const double dy = other.y - y;
        return dx * dx + dy * dy;
    }

    bool sees(const Animal& other) const { return distanceSquaredTo(other) < sight * sight; }
    bool likes(const Animal& other) const { return kind == other.kind; }

    void moveToward(const Animal& other, double share) {
        x += (other.x - x) * share;
        y += (other.y - y) * share;
    }
};

int graze(const std::vector<std::unique_ptr<Animal>>& herd) {
    int meetings = 0;
    for (const auto& animal : herd) {
        for (const auto& other : herd) {
            if (other != animal && animal->sees(*other)) {
                animal->moveToward(*other, animal->likes(*other) ? 0.004 : -0.001);
                meetings += 1;
            }
        }
    }
    return meetings;
}

} // namespace

int main() {
    std::vector<std::unique_ptr<Animal>> herd;
    for (int i = 0; i < animals; i++) {
        const double x = nextRandom(1000) * field / 1000;
        const double y = nextRandom(1000) * field / 1000;
        herd.push_back(std::make_unique<Animal>(Animal{x, y, i % 3}));
    }
    int checksum = 0;
    for (int i = 0; i < rounds; i++) checksum = (checksum * 31 + graze(herd)) % 10000019;
    std::printf("%d\n", checksum);
}
