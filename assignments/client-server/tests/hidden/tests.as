#include "../public/scenes.as"

[test name = "Pickups of many coins", task = "1. Picking up", points = 5, size = 2, smallest = 1]
void hiddenCoins(int size) {
    play(size, {plainly, twice, reserved}, {pickUp});
}

[test name = "Pickups that cannot be made", task = "1. Picking up", points = 4, size = 2, smallest = 1]
void hiddenPickUpChecks(int size) {
    play(size, {fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {pickUp});
}

[test name = "Purchases and potions", task = "2. Buying and drinking", points = 6, size = 2, smallest = 1]
void hiddenCounts(int size) {
    play(size, {plainly, belowOne, beyondHerMeans, overflowing}, {buy});
    play(size, {plainly, lastPotion}, {drink});
}

[test name = "Purchases that cannot be made", task = "2. Buying and drinking", points = 3, size = 2, smallest = 1]
void hiddenShopChecks(int size) {
    play(size, {fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {buy});
    play(size, {whileDead}, {drink});
}

[test name = "Blows, kills and cooldowns", task = "3. Attacking", points = 6, size = 2, smallest = 1]
void hiddenBlows(int size) {
    play(size, {plainly, killing, inHaste, afterAMiss, brawling, onArrival}, {attack});
}

[test name = "Blows that cannot land", task = "3. Attacking", points = 4, size = 2, smallest = 1]
void hiddenAttackChecks(int size) {
    play(size, {onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {attack});
}

[test name = "Gifts of every size", task = "4. Giving", points = 4, size = 2, smallest = 1]
void hiddenAmounts(int size) {
    play(size, {plainly, belowOne, beyondHerMeans}, {give});
}

[test name = "Gifts that cannot be given", task = "4. Giving", points = 3, size = 2, smallest = 1]
void hiddenGiveChecks(int size) {
    play(size, {onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {give});
}

[test name = "Spectators, and clients that leave", task = "5. Coming and going", points = 4, size = 2, smallest = 1]
void hiddenComings(int size) {
    play(size, {asSpectator}, {pickUp, buy, drink, attack, give});
    play(size, {afterLeaving}, {give, attack});
}

[test name = "Every change of a purse", task = "6. Secrets", points = 6, size = 2, smallest = 1]
void hiddenPurses(int size) {
    play(size, {inPrivate}, {pickUp, buy, drink, attack, give});
    play(size, {amongStrangers}, {give, attack});
}

[test name = "Old clients", task = "7. The old commands", points = 5, size = 2, smallest = 1]
void hiddenOldCommands(int size) {
    play(size, {theOldWay}, {pickUp, buy, drink, attack, give});
}
