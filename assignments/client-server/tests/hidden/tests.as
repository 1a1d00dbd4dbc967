#include "../public/scenes.as"

[test name = "Pickups, near and far", task = "1. Picking up", points = 4, size = 2, smallest = 1]
void hiddenReach(int size) {
    play(size, {plainly, fromAfar, behindWall}, {pickUp});
}

[test name = "Pickups by those with no right", task = "1. Picking up", points = 3, size = 2, smallest = 1]
void hiddenRights(int size) {
    play(size, {twice, reserved, whileDead}, {pickUp});
}

[test name = "Pickups of what is no coin", task = "1. Picking up", points = 2, size = 2, smallest = 1]
void hiddenCoins(int size) {
    play(size, {withBadIds, withWrongKinds}, {pickUp});
}

[test name = "Purchases at many shops", task = "2. Buying and drinking", points = 3, size = 2, smallest = 1]
void hiddenShops(int size) {
    play(size, {plainly, fromAfar, behindWall, whileDead, withBadIds, withWrongKinds}, {buy});
}

[test name = "Purchases of every size", task = "2. Buying and drinking", points = 4, size = 2, smallest = 1]
void hiddenCounts(int size) {
    play(size, {belowOne, beyondHerMeans, overflowing}, {buy});
}

[test name = "Potions", task = "2. Buying and drinking", points = 2, size = 2, smallest = 1]
void hiddenPotions(int size) {
    play(size, {plainly, lastPotion, whileDead}, {drink});
}

[test name = "Blows, near and far", task = "3. Attacking", points = 3, size = 2, smallest = 1]
void hiddenBlows(int size) {
    play(size, {plainly, killing, fromAfar, behindWall}, {attack});
}

[test name = "Blows at the wrong targets", task = "3. Attacking", points = 4, size = 2, smallest = 1]
void hiddenVictims(int size) {
    play(size, {onHerself, onTheDead, whileDead, withBadIds, withWrongKinds}, {attack});
}

[test name = "Blows in haste", task = "3. Attacking", points = 4, size = 2, smallest = 1]
void hiddenCooldowns(int size) {
    play(size, {inHaste, afterAMiss, brawling, onArrival}, {attack});
}

[test name = "Gifts of every size", task = "4. Giving", points = 4, size = 2, smallest = 1]
void hiddenAmounts(int size) {
    play(size, {plainly, belowOne, beyondHerMeans}, {give});
}

[test name = "Gifts to the wrong targets", task = "4. Giving", points = 3, size = 2, smallest = 1]
void hiddenReceivers(int size) {
    play(size, {onHerself, onTheDead, whileDead, fromAfar, behindWall, withBadIds, withWrongKinds}, {give});
}

[test name = "Spectators", task = "5. Coming and going", points = 2, size = 2, smallest = 1]
void hiddenSpectators(int size) {
    play(size, {asSpectator}, {pickUp, buy, drink, attack, give});
}

[test name = "Clients that leave", task = "5. Coming and going", points = 2, size = 2, smallest = 1]
void hiddenLeavers(int size) {
    play(size, {afterLeaving}, {give, attack});
}

[test name = "Every change of a purse", task = "6. Secrets", points = 3, size = 2, smallest = 1]
void hiddenPurses(int size) {
    play(size, {inPrivate}, {pickUp, buy, drink, attack, give});
}

[test name = "Purses among strangers", task = "6. Secrets", points = 4, size = 2, smallest = 1]
void hiddenStrangers(int size) {
    play(size, {amongStrangers}, {give, attack});
}

[test name = "Old clients", task = "7. The old commands", points = 5, size = 2, smallest = 1]
void hiddenOldCommands(int size) {
    play(size, {theOldWay}, {pickUp, buy, drink, attack, give});
}
