// A monster that patrols, and chases the hero while it can see them.

#include "score.as"

class Monster : AIPlayerBehavior {
    private bool isChasing;

    void onAdd() override { patrol(); }

    void onTick() override {
        SimObject@ hero = sim::get("Hero");
        if (self.distanceTo(hero) < self.getNumber("sight") && self.checkInLos(hero)) {
            isChasing = true;
            self.setMoveDestination(hero.position);
        } else if (isChasing) {
            patrol();
        }
    }

    void onCollision(SimObject@ other) override {
        if (other.name != "Hero") return;
        scoreCatch(self.getInt("penalty"));
        other.setPosition(sim::get("Start").position);
    }

    // An AIPlayer does not go round walls, so if one is in the way it backs off in some other direction.
    void onMoveStuck() override { self.setMoveDestination(self.position + random::direction() * 3); }

    void onReachDestination() override { patrol(); }

    private void patrol() {
        isChasing = false;
        self.followPath(cast<Path>(sim::get("Patrol")));
    }
}
