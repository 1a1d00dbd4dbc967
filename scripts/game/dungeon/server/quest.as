// One attempt at the crypt, from the loading of its mission to a win or a loss.

namespace quest {

enum Phase { loading, waiting, playing, over }

const double secondsBeforeOutcome = 1.2; // Time to see the hero fall.

string difficulty;
Phase phase;
double startTime;
int monsterCount;
int kills;

// The old mission lasts until the end of the tick, and no attempt must begin in it.
void reload() {
    phase = loading;
    sim::loadMission("data/missions/crypt.mis");
}

void begin(net::Client@ client) {
    phase = playing;
    startTime = sim::time();
    monsterCount = sim::findAll("AIPlayer").length();
    kills = 0;
    client.setControlObject(cast<Player>(sim::get("TheHero")));
    net::commandToClient(client, "Begun");
    events::log("begin", difficulty);
}

void finish(bool isWon, const string&in place) {
    if (phase != playing) return;
    phase = over;
    double seconds = sim::time() - startTime;
    events::log(isWon ? "won" : "lost", place);
    metrics::record("won", isWon ? 1 : 0);
    metrics::record("seconds", seconds);
    metrics::record("kills", kills);

    Outcome outcome;
    outcome.isWon = isWon;
    outcome.summary = (isWon ? "in " : "in " + place + " after ") + text::fixed(seconds, 0) + " seconds, with " +
                      kills + " of " + monsterCount + " monsters slain";
    sim::schedule(secondsBeforeOutcome, sim::Action(outcome.announce));
}

class Outcome {
    bool isWon;
    string summary;

    void announce() {
        array<net::Client@>@ clients = net::clients();
        for (int i = 0; i < clients.length(); i++) clients[i].setScore(kills);
        net::commandToAll(isWon ? "Won" : "Lost", {summary});
        net::endMatch(isWon ? "won" : "lost");
    }
}

}
