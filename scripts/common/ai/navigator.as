// Walks an AIPlayer along routes on any nav::Map, alone or among others.

namespace navigator {

enum State {
    idle,
    walking,
    atLink, // It waits for the game to take it to linkEnd, and then to call finishLink.
    arrived,
    startBlocked, // No open ground is within reach of it.
    goalBlocked, // Or of the goal.
    unreachable,
    stuck // The map shows a way, but new plans have not got it moving.
}

string describe(State state) {
    const array<string> words = {"is idle", "is walking", "is at a link", "has arrived", "is off the map",
                                 "has a goal that is off the map", "has no way to its goal", "is stuck"};
    return words[state];
}

class Navigator {
    double tolerance = 0.15; // Metres from a point that count as being there.
    double reach = 1.5; // Metres by which an end of the route may be moved to open ground.
    double patience = 1; // Seconds on one spot before it plans again.
    int maxRetries = 3; // On one spot, before it gives up.

    private AIPlayer@ body;
    private const nav::Map@ map;
    private State current = idle;
    private nav::Route@ planned;
    private array<Vec2> points;
    private int next; // The point that it heads for.
    private Vec2 goal;
    private double goalHeight;
    private double height; // Of the last point that it passed, which tells the floors of a NavMesh apart.
    private Vec2 wanted;
    private Vec2 spot; // Where it last made headway.
    private double secondsOnSpot;
    private int retries;

    Navigator(AIPlayer@ player, const nav::Map@ map, double height = 0) {
        if (!isObject(player)) throw("a navigator needs an AIPlayer, but got null or a deleted one");
        @body = player;
        this.height = height;
        mapChanged(map);
    }

    AIPlayer@ get_player() const property { return body; }
    State get_state() const property { return current; }
    // The latest plan; null if there is none.
    const nav::Route@ get_route() const property { return planned; }
    // What it last asked of its player, in m/s.
    Vec2 get_wantedVelocity() const property { return wanted; }

    Vec2 get_linkEnd() const property {
        requireLink("linkEnd");
        return points[next];
    }

    // On a link, the new goal waits for finishLink.
    State goTo(const Vec2&in place, double placeHeight = 0) {
        if (!place.isFinite()) throw("a navigator's goal must be finite, not " + place);
        goal = place;
        goalHeight = placeHeight;
        if (current != atLink) plan();
        return current;
    }

    void stop() { halt(idle); }

    // Give it the same map after a change, or a new one. One that had failed tries again.
    void mapChanged(const nav::Map@ map) {
        if (map is null) throw("a navigator needs a map, but got null");
        @this.map = map;
        if (current != idle && current != arrived && current != atLink) plan();
    }

    // It plans from wherever the game has put it.
    void finishLink() {
        requireLink("finishLink");
        height = planned.heightAt(next);
        plan();
    }

    // Call this in every tick.
    State update() {
        if (!isObject(body)) halt(idle);
        if (current == walking) watchProgress();
        while (current == walking && hasReachedNext()) passPoint();
        if (current == walking) steerToNext();
        return current;
    }

    private void plan() {
        @planned = null;
        if (!isObject(body)) {
            halt(idle);
            return;
        }
        Vec2 from;
        Vec2 to;
        if (!findOpen(body.position, height, from)) halt(startBlocked);
        else if (!findOpen(goal, goalHeight, to)) halt(goalBlocked);
        else follow(map.findRoute(from, to, height, goalHeight));
    }

    // A body that leans on a wall is often just outside the map, which keeps a margin.
    private bool findOpen(const Vec2&in point, double pointHeight, Vec2&out open) const {
        try {
            open = map.nearestOpen(point, pointHeight);
        } catch {
            return false; // The whole map is closed.
        }
        return open.distanceTo(point) <= reach;
    }

    private void follow(nav::Route@ found) {
        if (found.status != nav::found) {
            halt(found.status == nav::startBlocked  ? startBlocked
                 : found.status == nav::goalBlocked ? goalBlocked
                                                    : unreachable);
            return;
        }
        // Planning on the way is no headway, or one that chases would never be stuck.
        if (current != walking) noteHeadway();
        @planned = found;
        points = found.points();
        next = 0;
        current = walking;
    }

    private void noteHeadway() {
        spot = body.position;
        secondsOnSpot = 0;
        retries = 0;
    }

    private void watchProgress() {
        const double headway = min(0.25, topSpeed() * patience / 4); // Metres; less for one that means to creep.
        secondsOnSpot += sim::tickSeconds;
        if (body.position.distanceTo(spot) >= headway) noteHeadway();
        if (secondsOnSpot < patience) return;
        secondsOnSpot = 0;
        if (++retries > maxRetries) halt(stuck);
        else plan();
    }

    private bool stopsAtNext() const { return next + 1 == points.length() || planned.isJumpedTo(next + 1); }

    // A corner also counts once it is behind, so that one that was jostled or swung wide does not turn back for it.
    private bool hasReachedNext() const {
        const Vec2 beyond = body.position - points[next];
        if (beyond.length() <= tolerance) return true;
        if (next == 0 || stopsAtNext()) return false;
        return beyond.dot(points[next] - points[next - 1]) > 0 && beyond.length() <= reach;
    }

    private void passPoint() {
        height = planned.heightAt(next++);
        if (next == points.length()) halt(arrived);
        else if (planned.isJumpedTo(next)) halt(atLink);
    }

    private void steerToNext() {
        const Vec2 offset = points[next] - body.position;
        double speed = min(topSpeed(), offset.length() / sim::tickSeconds);
        // From this speed, half of its acceleration stops it in time.
        if (stopsAtNext()) speed = min(speed, sqrt(body.vehicle.maxAcceleration * offset.length()));
        wanted = offset.normalized() * speed;
        body.setMoveVelocity(wanted);
    }

    private double topSpeed() const { return body.vehicle.maxSpeed; }

    private void halt(State reason) {
        current = reason;
        wanted = Vec2();
        if (isObject(body)) body.stop();
    }

    private void requireLink(const string&in what) const {
        if (current != atLink) throw(what + " is for a navigator that is at a link, but this one " + describe(current));
    }
}

// Keeps navigators' bodies apart: a crowd of discs stands in for them, and each takes its disc's velocity.
class Traffic {
    crowd::Crowd@ discs; // For its settings.
    private array<Navigator@> members;
    private array<int> numbers; // Of their discs.

    // The walls must not have been grown.
    Traffic(const geo::Walls@ walls = null) { @discs = crowd::Crowd(crowd::orca, walls); }

    // A radius a little over the body's leaves room for error.
    void add(Navigator@ member, double radius) {
        if (member is null) throw("traffic needs a navigator, but got null");
        if (members.contains(member)) throw("that navigator is in the traffic already");
        numbers.insertLast(discs.add(member.player.position, radius));
        members.insertLast(member);
    }

    // Call this in every tick, in place of each member's update.
    void update() {
        for (int i = members.length() - 1; i >= 0; i--) {
            members[i].update();
            if (isObject(members[i].player)) mirror(members[i], numbers[i]);
            else forget(i);
        }
        discs.step(sim::tickSeconds);
        for (int i = 0; i < members.length(); i++) {
            if (members[i].state != atLink) members[i].player.setMoveVelocity(discs.velocityOf(numbers[i]));
        }
    }

    // One that stands still makes way. One on a link is the game's to move, so the others do all the avoiding.
    private void mirror(const Navigator@ member, int disc) {
        const AIPlayer@ player = member.player;
        discs.place(disc, player.position, player.velocity);
        discs.setMaxSpeed(disc, player.vehicle.maxSpeed);
        discs.setHeedless(disc, member.state == atLink);
        discs.setPreferredVelocity(disc, member.state == atLink ? player.velocity : member.wantedVelocity);
    }

    private void forget(int index) {
        discs.remove(numbers[index]);
        members.removeAt(index);
        numbers.removeAt(index);
    }
}

}
