// What a formation can move. For anything else, implement Member.

namespace formation {

interface Member {
    Vec2 position() const;
    void walk(const Vec2&in velocity); // As far as its own limits allow.
    bool isPresent() const;            // One that is not leaves its group.
}

// Take it out of its group before you remove it from the crowd, which uses the number again.
class CrowdMember : Member {
    private crowd::Crowd@ bodies;
    private int agent;

    CrowdMember(crowd::Crowd@ bodies, int agent) {
        if (bodies is null) throw("a CrowdMember needs a crowd, not null");
        @this.bodies = bodies;
        this.agent = agent;
    }

    Vec2 position() const { return bodies.positionOf(agent); }
    void walk(const Vec2&in velocity) { bodies.setPreferredVelocity(agent, velocity); }
    bool isPresent() const { return true; }
}

class PlayerMember : Member {
    private AIPlayer@ player;

    PlayerMember(AIPlayer@ player) {
        if (!isObject(player)) throw("a PlayerMember needs an AIPlayer that exists");
        @this.player = player;
    }

    Vec2 position() const { return player.position; }
    void walk(const Vec2&in velocity) { player.setMoveVelocity(velocity); }
    bool isPresent() const { return isObject(player); }
}

}
