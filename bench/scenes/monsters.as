class Monster : AIPlayerBehavior {
    void onTickTrigger(Trigger@ room) override {
        self.setMoveDestination(room.occupants[0].position);
    }
}

// Runs in a circle, faster than the monsters, so that they never come to rest.
class Runner : PlayerBehavior {
    void onTick() override {
        self.setMove(polar(1, sim::time()));
    }
}
