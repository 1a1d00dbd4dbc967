// The walker: it tours the town until a person takes over.

#include "streets.as"

enum Errand { touring, sent, steered }

class Lamplighter : PlayerBehavior {
    Errand errand = touring;
    array<Vec2> route; // What is left of it.
    double metersWalked;
    int bumps;
    private Streets@ streets;
    private Vec2 lastPlace;

    void enter(Streets@ town) {
        @streets = town;
        lastPlace = town.entrance();
        self.setPosition(lastPlace);
    }

    // A client's moves would replace the route's, so it gets the walker only when it steers.
    Player@ controlObject() { return errand == steered ? self : null; }

    bool isTourOver() const { return errand == touring && route.isEmpty(); }

    void resumeTour() { setErrand(touring, streets.routeToNearestDarkDoor(self.position)); }

    // Returns whether there is a way there.
    bool sendTo(const Cell&in goal) {
        const array<Vec2> way = streets.routeTo(self.position, goal);
        if (!way.isEmpty()) setErrand(sent, way);
        return !way.isEmpty();
    }

    // Call it in every tick. Returns whether a lamp was lit.
    bool walk() {
        metersWalked += self.position.distanceTo(lastPlace);
        lastPlace = self.position;
        const bool hasLit = streets.lightLampsAt(cellAt(self.position));
        if (errand != steered && net::clients()[0].moveDirection != Vec2()) setErrand(steered, array<Vec2>());
        if (errand == steered) return hasLit;

        dropReachedPoint();
        if (isTourOver()) {
            route = streets.routeToNearestDarkDoor(self.position);
            dropReachedPoint();
        }
        const double stride = self.maxSpeed * sim::tickSeconds;
        self.setMove(route.isEmpty() ? Vec2() : ((route[0] - self.position) / stride).limited(1));
        return hasLit;
    }

    void onCollision(SimObject@ other) override { bumps++; }

    private void dropReachedPoint() {
        const double nearEnough = 0.25; // Metres.
        if (!route.isEmpty() && self.position.distanceTo(route[0]) < nearEnough) route.removeAt(0);
    }

    private void setErrand(Errand chosen, const array<Vec2>&in way) {
        errand = chosen;
        route = way;
        self.setMove(Vec2());
        array<net::Client@>@ clients = net::clients();
        for (int i = 0; i < clients.length(); i++) clients[i].setControlObject(controlObject());
    }
}
