// The server's script, where the game starts. The rules are in server/, and the level is in data/missions/.

#include "server/coin.as"
#include "server/monster.as"
#include "server/score.as"

void main() {
    draw::title("my-example");
    draw::focus(Vec2(-12.5, -7.5), Vec2(12.5, 7.5));
    draw::legend("You", draw::blue);
    draw::legend("Coin", draw::yellow);
    draw::legend("Monster", draw::red);
    startLevel();
}

void startLevel() {
    sim::loadMission("data/missions/level.mis");
}

void onMissionLoaded() {
    resetScore();
    draw::caption("Collect the coins, and keep away from the monster. W, A, S, D or the arrows move; R starts again.");
}

// After each load of a mission, which makes a new hero.
void onClientEnterGame(net::Client@ client) {
    client.setControlObject(cast<Player>(sim::get("Hero")));
}

// Called by net::commandToServer("Restart") in client/main.as.
void serverCmdRestart(net::Client@ client) {
    startLevel();
}
