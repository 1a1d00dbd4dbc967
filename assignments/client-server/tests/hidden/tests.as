#include "../public/scenes.as"

[test name = "Pickups of many coins", task = "1. Picking up", points = 5]
void hiddenCoins() {
    play({plainly, twice, reserved}, {pickUp});
}

[test name = "Pickups that cannot be made", task = "1. Picking up", points = 4]
void hiddenPickUpChecks() {
    play({fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {pickUp});
}

[test name = "Purchases and potions", task = "2. Buying and drinking", points = 6]
void hiddenCounts() {
    play({plainly, belowOne, beyondHerMeans, overflowing}, {buy});
    play({plainly, lastPotion}, {drink});
}

[test name = "Purchases that cannot be made", task = "2. Buying and drinking", points = 3]
void hiddenShopChecks() {
    play({fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {buy});
    play({whileDead}, {drink});
}

[test name = "Blows, kills and cooldowns", task = "3. Attacking", points = 6]
void hiddenBlows() {
    play({plainly, killing, inHaste, afterAMiss, brawling, onArrival}, {attack});
}

[test name = "Blows that cannot land", task = "3. Attacking", points = 4]
void hiddenAttackChecks() {
    play({onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {attack});
}

[test name = "Gifts of every size", task = "4. Giving", points = 4]
void hiddenAmounts() {
    play({plainly, belowOne, beyondHerMeans}, {give});
}

[test name = "Gifts that cannot be given", task = "4. Giving", points = 3]
void hiddenGiveChecks() {
    play({onHerself, onTheDead, fromAfar, behindWall, withBadIds, withWrongKinds, whileDead}, {give});
}

[test name = "Spectators, and clients that leave", task = "5. Coming and going", points = 4]
void hiddenComings() {
    play({asSpectator}, {pickUp, buy, drink, attack, give});
    play({afterLeaving}, {give, attack});
}

[test name = "Every change of a purse", task = "6. Secrets", points = 6]
void hiddenPurses() {
    play({inPrivate}, {pickUp, buy, drink, attack, give});
    play({amongStrangers}, {give, attack});
}

[test name = "Old clients", task = "7. The old commands", points = 5]
void hiddenOldCommands() {
    play({theOldWay}, {pickUp, buy, drink, attack, give});
}
