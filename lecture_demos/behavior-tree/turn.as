// One variant's turn in the yard, and what it comes to.

#include "guard.as"

const int longestTurn = 560; // Ticks: 18 s, for when the guard cannot reach a post.
const int longestTrail = 600;

class Turn {
    bool isReactive;
    array<Vec2> trail;
    int ticks;
    double secondsInFire;
    double nearest = INF;

    Turn(bool isReactive) { this.isReactive = isReactive; }

    string name() const { return isReactive ? "reactive" : "memory"; }

    // There and back.
    bool isOver(const Guard@ guard) const { return guard.legs >= posts.length() || ticks >= longestTurn; }

    void observe(const Guard@ guard) {
        ticks++;
        trail.insertLast(guard.self.position);
        if (trail.length() > longestTrail) trail.removeAt(0);
        nearest = min(nearest, guard.fireDistance());
        if (guard.fireDistance() < fireRadius) secondsInFire += sim::tickSeconds;
    }
}
