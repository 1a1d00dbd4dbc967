// A match ends soon after `players` are there, the first scoring 10 and the next 20.

int players;
int entered;

void main() {
    players = param::integer("players", 1, 1, 2);
}

void finish() {
    net::endMatch(players == 1 ? "alone" : "a pair");
}

void onClientEnterGame(net::Client@ client) {
    client.setScore(10 * ++entered);
    if (entered == players) sim::schedule(0.5, finish);
}
