// A monster that shoots, and backs away between shots.

#include "monster.as"

class Archer : Monster {
    protected void fight() override {
        bool isTooNear = self.distanceTo(prey) < self.getNumber("retreatRange");
        if (isTooNear && self.weaponState() != "Ready") {
            self.setMoveDestination(self.position + (self.position - prey.position).normalized() * 2);
        } else {
            Monster::fight();
        }
    }
}
