// One player: its body on the server, and the client that steers it from across the network.

bool isPredicting;

class Seat {
    string name;
    draw::Color color;
    Player@ body;
    net::SimulatedClient@ client;
    Vec2 start;
    Vec2 steering;

    Seat(const string&in playerName, const draw::Color&in playerColor) {
        name = playerName;
        color = playerColor;
        @body = cast<Player>(sim::get(name));
        @client = net::simulateClient(name);
        start = body.position;
    }

    void steer(const Vec2&in direction) {
        steering = direction.limited(1);
        client.steer(steering);
    }

    // Placing it needlessly would send poses, which a client shows before any later ones.
    void returnToStart() {
        if (body.position.distanceTo(start) > 0.001) body.setPosition(start);
    }

    // Players are the last things that a client downloads.
    bool isReady() const { return client.sees(body); }

    // Where this client's screen shows that player.
    Vec2 viewOf(const Seat@ player) const { return client.positionOf(player.body); }

    // Metres from there to where the server has it.
    double errorIn(const Seat@ player) const { return viewOf(player).distanceTo(player.body.position); }

    // Metres by which the server's latest word moved its own player. With no prediction, there is nothing to correct.
    double correction() const { return isPredicting ? client.correction : 0.0; }
}

Seat@ blue;
Seat@ orange;

// The greatest distance between a player on a screen and the same player on the server.
double disagreement() {
    return max(max(blue.errorIn(blue), blue.errorIn(orange)), max(orange.errorIn(orange), orange.errorIn(blue)));
}

bool allAgree() {
    const double unseen = 1e-6;
    return disagreement() < unseen;
}

double toMilliseconds(double ticks) {
    return ticks * sim::tickSeconds * 1000;
}
