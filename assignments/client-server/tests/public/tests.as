#include "scenes.as"

[test name = "An honest pickup pays", task = "1. Picking up", points = 2]
void picksUp() {
    play(1, {plainly}, {pickUp});
}

[test name = "No pickup from afar or through a wall", task = "1. Picking up", points = 2]
void pickUpNeedsReach() {
    play(1, {fromAfar, behindWall}, {pickUp});
}

[test name = "A coin pays once", task = "1. Picking up", points = 2]
void paysOnce() {
    play(1, {twice}, {pickUp});
}

[test name = "Only a coin can be picked up", task = "1. Picking up", points = 2]
void onlyCoins() {
    play(1, {withBadIds, withWrongKinds}, {pickUp});
}

[test name = "A reserved coin is its owner's", task = "1. Picking up", points = 1]
void ownersCoin() {
    play(1, {reserved}, {pickUp});
}

[test name = "The dead pick up nothing", task = "1. Picking up", points = 1]
void deadPickUpNothing() {
    play(1, {whileDead}, {pickUp});
}

[test name = "An honest purchase costs the shop's price", task = "2. Buying and drinking", points = 2]
void buys() {
    play(1, {plainly}, {buy});
}

[test name = "Buying needs a shop in reach", task = "2. Buying and drinking", points = 1]
void buyNeedsShop() {
    play(1, {fromAfar, behindWall, withBadIds, withWrongKinds}, {buy});
}

[test name = "No buying on credit, or below 1", task = "2. Buying and drinking", points = 2]
void buysWithinMeans() {
    play(1, {belowOne, beyondHerMeans}, {buy});
}

[test name = "A huge count does not overflow", task = "2. Buying and drinking", points = 2]
void hugeCount() {
    play(1, {overflowing}, {buy});
}

[test name = "Drinking takes a potion", task = "2. Buying and drinking", points = 1]
void drinks() {
    play(1, {plainly, lastPotion}, {drink});
}

[test name = "The dead neither buy nor drink", task = "2. Buying and drinking", points = 1]
void deadBuyNothing() {
    play(1, {whileDead}, {buy, drink});
}

[test name = "An honest blow wounds, and a kill loots", task = "3. Attacking", points = 2]
void attacks() {
    play(1, {plainly, killing}, {attack});
}

[test name = "A blow needs a hero in reach", task = "3. Attacking", points = 2]
void attackNeedsHero() {
    play(1, {fromAfar, behindWall, withBadIds, withWrongKinds}, {attack});
}

[test name = "A blow is between two living heroes", task = "3. Attacking", points = 1]
void attackNeedsTwo() {
    play(1, {onHerself, onTheDead, whileDead}, {attack});
}

[test name = "Blows keep to the cooldown", task = "3. Attacking", points = 2]
void keepsCooldown() {
    play(1, {inHaste, afterAMiss}, {attack});
}

[test name = "Each hero has its own cooldown", task = "3. Attacking", points = 1]
void ownCooldown() {
    play(1, {brawling}, {attack});
}

[test name = "A hero starts ready", task = "3. Attacking", points = 1]
void startsReady() {
    play(1, {onArrival}, {attack});
}

[test name = "An honest gift moves gold", task = "4. Giving", points = 2]
void gives() {
    play(1, {plainly}, {give});
}

[test name = "A gift is from 1 gold to all of it", task = "4. Giving", points = 2]
void givesWithinMeans() {
    play(1, {belowOne, beyondHerMeans}, {give});
}

[test name = "A gift needs another living hero in reach", task = "4. Giving", points = 2]
void giveNeedsHero() {
    play(1, {onHerself, onTheDead, whileDead, fromAfar, behindWall, withBadIds, withWrongKinds}, {give});
}

[test name = "A spectator can do nothing", task = "5. Coming and going", points = 2]
void spectators() {
    play(1, {asSpectator}, {pickUp, buy, drink, attack, give});
}

[test name = "One who has left can be hit, but not paid", task = "5. Coming and going", points = 2]
void leavers() {
    play(1, {afterLeaving}, {give, attack});
}

[test name = "A purse is told to its owner only", task = "6. Secrets", points = 3]
void ownPurse() {
    play(1, {inPrivate}, {pickUp, buy, drink, attack, give});
}

[test name = "Purses stay secret as clients come and go", task = "6. Secrets", points = 2]
void strangers() {
    play(1, {amongStrangers}, {give, attack});
}

[test name = "The old commands do nothing", task = "7. The old commands", points = 5]
void oldCommands() {
    play(1, {theOldWay}, {pickUp, buy, drink, attack, give});
}
