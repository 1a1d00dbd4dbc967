// The server's script. The rules are in server/, the numbers in data/, and all that is seen and heard in client/.

#include "server/archer.as"
#include "server/commands.as"
#include "server/guardian.as"
#include "server/places.as"
#include "server/things.as"

void main() {
    net::setMaxPlayers(1);
    quest::difficulty = param::choice("difficulty", {"normal", "easy", "hard", "nightmare"});
    quest::reload();
}

void onMissionLoaded() {
    quest::phase = quest::waiting;
}

// Without this the client would be given the hero at once, while it still shows its title screen.
void onClientEnterGame(net::Client@ client) {}

// On a dedicated server, whoever comes next gets a fresh crypt.
void onClientLeaveGame(net::Client@ client) {
    quest::reload();
}
