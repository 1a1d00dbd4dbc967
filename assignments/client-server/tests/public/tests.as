#include "scenes.as"

[test name = "An honest pickup pays", task = "1. Picking up", points = 3]
void picksUp() {
    play({plainly}, {pickUp});
}

[test name = "No pickup from afar or through a wall", task = "1. Picking up", points = 2]
void pickUpNeedsReach() {
    play({fromAfar, behindWall}, {pickUp});
}

[test name = "Only the living pick up, and only coins", task = "1. Picking up", points = 2]
void onlyCoins() {
    play({withBadIds, withWrongKinds, whileDead}, {pickUp});
}

[test name = "A coin pays once, and only its owner", task = "1. Picking up", points = 3]
void paysOnce() {
    play({twice, reserved}, {pickUp});
}

[test name = "An honest purchase costs the shop's price", task = "2. Buying and drinking", points = 2]
void buys() {
    play({plainly}, {buy});
}

[test name = "Buying needs a living hero, and a shop in reach", task = "2. Buying and drinking", points = 2]
void buyNeedsShop() {
    play({fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {buy});
}

[test name = "No count is too small or too large", task = "2. Buying and drinking", points = 3]
void buysWithinMeans() {
    play({belowOne, beyondHerMeans, overflowing}, {buy});
}

[test name = "Drinking needs a living hero, and a potion", task = "2. Buying and drinking", points = 2]
void drinks() {
    play({plainly, lastPotion, whileDead}, {drink});
}

[test name = "An honest blow wounds, and a kill loots", task = "3. Attacking", points = 3]
void attacks() {
    play({plainly, killing}, {attack});
}

[test name = "A blow needs another living hero in reach", task = "3. Attacking", points = 3]
void attackNeedsHero() {
    play({onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {attack});
}

[test name = "Each hero keeps to its own cooldown", task = "3. Attacking", points = 4]
void keepsCooldown() {
    play({onArrival, inHaste, afterAMiss, brawling}, {attack});
}

[test name = "A gift is from 1 gold to all of it", task = "4. Giving", points = 4]
void gives() {
    play({plainly, belowOne, beyondHerMeans}, {give});
}

[test name = "A gift needs another living hero in reach", task = "4. Giving", points = 2]
void giveNeedsHero() {
    play({onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {give});
}

[test name = "A spectator can do nothing", task = "5. Coming and going", points = 2]
void spectators() {
    play({asSpectator}, {pickUp, buy, drink, attack, give});
}

[test name = "One who has left can be hit, but not paid", task = "5. Coming and going", points = 2]
void leavers() {
    play({afterLeaving}, {give, attack});
}

[test name = "A purse is told to its owner only", task = "6. Secrets", points = 4]
void ownPurse() {
    play({inPrivate}, {pickUp, buy, drink, attack, give});
}

[test name = "Purses stay secret as clients come and go", task = "6. Secrets", points = 2]
void strangers() {
    play({amongStrangers}, {give, attack});
}

[test name = "The old commands do nothing", task = "7. The old commands", points = 5]
void oldCommands() {
    play({theOldWay}, {pickUp, buy, drink, attack, give});
}
