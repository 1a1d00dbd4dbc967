// Walks the hero round the dungeon until a person steers.

// A client's moves would replace the tour's, so it gets the hero only when it steers.
class Tour {
    bool isSteered;
    int lapsDone;
    private Player@ hero = cast<Player>(sim::get("Hero"));
    private array<Vec2>@ points = cast<Path>(sim::get("TourRoute")).points;
    private int next;

    Player@ controlObject() {
        return isSteered ? hero : null;
    }

    void restart() {
        hero.setPosition(points.last());
        next = 0;
        setSteered(false);
    }

    void onTick() {
        if (!isSteered && net::clients()[0].moveDirection != Vec2()) setSteered(true);
        if (!isSteered) walk();
    }

    void setSteered(bool steered) {
        isSteered = steered;
        hero.setMove(Vec2());
        array<net::Client@>@ clients = net::clients();
        for (int i = 0; i < clients.length(); i++) clients[i].setControlObject(controlObject());
    }

    private void walk() {
        const double nearEnough = 0.25; // Metres; more than the hero covers in a tick.
        if (hero.position.distanceTo(points[next]) < nearEnough) {
            next = (next + 1) % points.length();
            if (next == 0) lapsDone++;
        }
        // It lingers in the rooms, where there is something to see.
        const double corridorReach = 1; // Metres from the middle.
        const double pace = abs(hero.position.y) < corridorReach ? 1.0 : 0.4;
        hero.setMove((points[next] - hero.position).normalized() * pace);
    }
}
