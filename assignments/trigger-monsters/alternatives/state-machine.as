// A state machine that runs on every tick while awake, and not at all while asleep. It polls the room and never
// listens for a leave, counts its cooldown in ticks, holds a distance from its prey, and hits anyone within reach.

enum State { asleep, hunting, returning }

class Monster : AIPlayerBehavior {
    private State state = asleep;
    private Trigger@ room;
    private Vec2 home;
    private double range;
    private int readyTick;

    void onAdd() override {
        home = self.position;
        range = self.getNumber("attackRange");
    }

    void onEnterTrigger(Trigger@ trigger, SimObject@ visitor) override {
        @room = trigger;
        if (state == asleep) sim::schedule(0, sim::Action(this.update));
        state = hunting;
    }

    private void update() {
        array<SimObject@>@ players = room.occupants;
        if (!players.isEmpty()) {
            state = hunting;
            stalk(players);
            strike(players);
        } else if (state == hunting) {
            state = returning;
            self.followPoints({home});
        } else if (!self.isMoving) {
            state = asleep;
        }
        if (state != asleep) sim::schedule(0, sim::Action(this.update));
    }

    private void stalk(const array<SimObject@>@ players) {
        Vec2 offset = players[0].position - self.position;
        for (int i = 1; i < players.length(); i++) {
            const Vec2 other = players[i].position - self.position;
            if (other.length() < offset.length()) offset = other;
        }
        self.setMoveDestination(self.position + offset - offset.normalized() * (0.7 * range));
    }

    private void strike(array<SimObject@>@ players) {
        players.shuffle();
        for (int i = 0; i < players.length() && sim::tick() >= readyTick; i++) {
            if (self.distanceTo(players[i]) >= range) continue;
            readyTick = sim::tick() + int(self.getNumber("attackCooldown") / sim::tickSeconds);
            players[i].damage(self, self.getNumber("attackDamage"));
        }
    }
}
