// The hero and the squire: they walk a tour, show their health, and are deleted when it runs out.

class Adventurer : PlayerBehavior {
    bool isTouring = true;
    sim::Action@ respawn;
    private array<SimObject@> stops;
    private int next;
    private double leaveAt;

    private double get_health() const property { return max(0.0, self.getNumber("health") - self.damageLevel); }

    void onAdd() override {
        stops = cast<Path>(sim::get(self.getField("tour"))).members;
        self.setPosition(stops[0].position);
    }

    void onTick() override {
        if (isTouring) self.setMove(tourDirection());
        drawHealth();
    }

    void onDamage(SimObject@ source, double amount) override {
        reportHit(source, self, amount);
        if (health > 0) return;
        draw::note(self.dataBlock + " dies, and is deleted");
        draw::readout(self.dataBlock, "dead");
        sim::schedule(respawnSeconds, respawn);
        self.delete();
    }

    private Vec2 tourDirection() {
        if (sim::time() < leaveAt) return Vec2();
        const SimObject@ stop = stops[next];
        const Vec2 ahead = stop.position - self.position;
        if (ahead.length() > 0.2) return ahead.normalized();
        if (stop.hasField("pause")) leaveAt = sim::time() + stop.getNumber("pause");
        next = (next + 1) % stops.length();
        return Vec2();
    }

    private void drawHealth() {
        const Vec2 size(1.8, 0.26);
        const Vec2 middle = self.position + Vec2(0, -0.95);
        const double share = health / self.getNumber("health");
        draw::box(middle, size, draw::white, draw::slate, 1);
        draw::box(middle - Vec2(size.x * (1 - share) / 2, 0), Vec2(size.x * share, size.y),
                  share > 0.3 ? draw::green : draw::red);
        draw::label(middle, self.dataBlock, draw::ink, 14, -14);
        draw::readout(self.dataBlock, health + " / " + self.getField("health"));
    }
}
