// The market's client. It runs on the player's machine, so the player can change any line of it.

#include "knowledge.as"
#include "protocols.as"
#include "cheats.as"
#include "picture.as"

const int giftSize = 5;

bool isOld;
Protocol@ protocol;
int nextCheat; // With no window, each is tried in turn.

void clientCmdWelcome(bool isClientOld) {
    isOld = isClientOld;
    if (isOld) @protocol = OldProtocol();
    else @protocol = NewProtocol();
    drawFloor();
}

bool isPlaying() {
    return protocol !is null && ghosts::own() !is null;
}

void onKey(const string&in key) {
    if (!isPlaying()) return;
    const int cheat = key.length() == 1 ? "1234567890".findFirst(key) : -1;
    if (cheat >= 0) tryCheat(cheat);
    else if (!ghosts::own().isDead) act(key);
}

void act(const string&in key) {
    if (key == "q") protocol.drink();
    if (key == "e" && isNear("Coin")) protocol.pickUp(nearby("Coin"));
    if (key == "r" && isNear("Shop")) protocol.buy(nearby("Shop"), 1);
    if (key == "f" && isNear("Hero")) protocol.attack(nearby("Hero"));
    if (key == "g" && isNear("Hero")) protocol.give(nearby("Hero"), giftSize);
}

bool isNear(const string&in kind) {
    if (nearby(kind) is null) draw::note("No " + kind.lower() + " is in reach");
    return nearby(kind) !is null;
}

void onTick() {
    if (!isPlaying()) return;
    judgeCheat();
    drawMarket();
    if (!app::hasWindow() && pending is null && app::time() > answerSeconds) tryNextCheat();
}

void tryNextCheat() {
    if (nextCheat < cheatNames.length()) {
        tryCheat(nextCheat++);
        return;
    }
    array<string> worked;
    for (int i = 0; i < cheatNames.length(); i++) {
        if (verdicts.get(i, false)) worked.insertLast(cheatNames[i]);
    }
    const int leaks = purses.length() - (purses.contains(ghosts::own().id) ? 1 : 0);
    print(worked.length() + " of " + verdicts.length() + " cheats worked" + (worked.isEmpty() ? "" : ": ") +
          text::join(worked, "; ") + ". Purses of others seen: " + leaks + ".");
    app::quit();
}
