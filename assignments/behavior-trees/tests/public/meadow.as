// Task 8: the squirrel's game. Its methods that return bt::Status are the actions of the tree.

#include "provided/native_tree.as"

const double gameTick = 0.1;   // Seconds. Every other time here is in ticks.
const double stride = 0.3;     // Metres in a tick.
const int digTicks = 15;
const int thirstyTicks = 300;  // From a full drink.
const int sipTicks = 10;       // The thirst that one tick of drinking takes away.
const int warningTicks = 35;
const int strikeTicks = 20;
const int patienceTicks = 9000; // Far beyond what a slow tree needs, so that only a stuck one loses.
const int nutCount = 5;

const Vec2 meadowCorner(7, 5);
const array<Vec2> bushes = {Vec2(-3.5, -2.5), Vec2(3.5, -2.5), Vec2(-3.5, 2.5), Vec2(3.5, 2.5)};
const double bushRadius = 0.8;
const Vec2 home(-5.8, 0);
const Vec2 pond(5.6, 0);

enum Trouble { calm = 0, hawk = 1, thirst = 2, stones = 4 }

class Spot {
    Vec2 position;
    bool isStone;
}

// All that is random in a game, so that it can be played again for the replay.
class Meadow {
    int troubles;
    array<Spot> spots;
    array<int> lulls; // Ticks before each visit of the hawk. They repeat.

    Meadow(int troubles) {
        this.troubles = troubles;
        const int stoneCount = has(stones) ? 2 : 0;
        while (spots.length() < nutCount + stoneCount) addSpot(spots.length() < stoneCount);
        // The last spot keeps its nut, so that no stone can be missed.
        for (int i = 0; i < stoneCount; i++) swapKinds(i, random::below(spots.length() - 1));
        lulls.insertLast(random::between(20, 80));
        for (int i = 0; i < 20; i++) lulls.insertLast(random::between(150, 250));
    }

    bool has(Trouble trouble) const { return troubles & trouble != 0; }

    private void addSpot(bool isStone) {
        Spot spot;
        spot.isStone = isStone;
        spot.position = Vec2(random::uniform(-1, 1) * (meadowCorner.x - 0.6),
                             random::uniform(-1, 1) * (meadowCorner.y - 0.6));
        bool isClear = spot.position.distanceTo(home) > 3 && spot.position.distanceTo(pond) > 3;
        for (int i = 0; i < bushes.length(); i++) isClear = isClear && spot.position.distanceTo(bushes[i]) > 1.4;
        for (int i = 0; i < spots.length(); i++) isClear = isClear && spot.position.distanceTo(spots[i].position) > 1;
        if (isClear) spots.insertLast(spot);
    }

    private void swapKinds(int first, int second) {
        const bool wasStone = spots[first].isStone;
        spots[first].isStone = spots[second].isStone;
        spots[second].isStone = wasStone;
    }
}

// What the squirrel has done since it last stored a nut, which tells why it is stuck.
class Tally {
    int ticks;
    int drinks; // Begun.
    int thirstyDigs;
    int ticksDiggingNuts;
    int ticksDiggingStones;
}

class Game {
    const Meadow@ meadow;
    bt::BehaviorTree@ tree;
    array<Spot> spots; // Those that are left.
    int chosen;
    Vec2 position = home;
    bool hasNut;
    int stored;
    int thirstLevel;
    int hawkTicks; // Since it came; negative while it is away.
    int tick;
    Tally tally;
    private int visits;
    private bool hasWorked; // In this tick.
    private int dugTicks;
    private int lastDig = -2;
    private int lastSip = -2;

    Game(const Meadow@ meadow, bt::Node@ root) {
        @this.meadow = meadow;
        @tree = bt::BehaviorTree(root);
        spots = meadow.spots;
        hawkTicks = -meadow.lulls[0];
        if (meadow.has(thirst)) thirstLevel = 2 * thirstyTicks / 3;
    }

    bool isThirsty() const { return thirstLevel >= thirstyTicks; }
    bool isWon() const { return stored == nutCount; }
    bool isCaught() const { return hawkTicks >= warningTicks && position.distanceTo(nearestBush()) > bushRadius; }
    bool isOver() const { return isWon() || isCaught() || tally.ticks >= patienceTicks; }

    void advance() {
        tick++;
        tally.ticks++;
        if (meadow.has(thirst)) thirstLevel = min(thirstLevel + 1, thirstyTicks);
        if (meadow.has(hawk) && ++hawkTicks == warningTicks + strikeTicks) {
            hawkTicks = -meadow.lulls[++visits % meadow.lulls.length()];
        }
        sense("nut", hasNut);
        sense("hawk", hawkTicks >= 0);
        sense("thirsty", isThirsty());
        hasWorked = false;
        tree.tick(this, gameTick);
    }

    bt::Status goToSpot() { return spots.isEmpty() ? bt::failure : walkTo(spots[chosen].position); }
    bt::Status goHome() { return walkTo(home); }
    bt::Status goToPond() { return walkTo(pond); }
    bt::Status hide() { return walkTo(nearestBush()); }

    bt::Status nextSpot() {
        if (!spots.isEmpty()) chosen = (chosen + 1) % spots.length();
        return bt::success;
    }

    bt::Status dig() {
        if (hasNut || spots.isEmpty() || position != spots[chosen].position) return bt::failure;
        if (isThirsty()) {
            tally.thirstyDigs++;
            return bt::failure;
        }
        if (!takeTurn()) return bt::running;
        dugTicks = lastDig == tick - 1 ? dugTicks + 1 : 1;
        lastDig = tick;
        if (spots[chosen].isStone) tally.ticksDiggingStones++;
        else tally.ticksDiggingNuts++;
        if (spots[chosen].isStone || dugTicks < digTicks) return bt::running;
        hasNut = true;
        spots.removeAt(chosen);
        if (chosen == spots.length()) chosen = 0;
        return bt::success;
    }

    bt::Status store() {
        if (!hasNut || position != home) return bt::failure;
        hasNut = false;
        stored++;
        tally = Tally();
        return bt::success;
    }

    bt::Status drink() {
        if (position != pond) return bt::failure;
        if (!takeTurn()) return bt::running;
        if (lastSip != tick - 1) tally.drinks++;
        lastSip = tick;
        thirstLevel = max(0, thirstLevel - sipTicks - 1); // The 1 is this tick's own thirst.
        return thirstLevel == 0 ? bt::success : bt::running;
    }

    private void sense(const string&in key, bool holds) {
        if (holds) tree.blackboard.set(key, 1);
        else tree.blackboard.remove(key);
    }

    private Vec2 nearestBush() const {
        int nearest = 0;
        for (int i = 1; i < bushes.length(); i++) {
            if (position.distanceTo(bushes[i]) < position.distanceTo(bushes[nearest])) nearest = i;
        }
        return bushes[nearest];
    }

    // The squirrel has one body, however many actions a parallel ticks.
    private bool takeTurn() {
        const bool isFree = !hasWorked;
        hasWorked = true;
        return isFree;
    }

    private bt::Status walkTo(const Vec2&in place) {
        if (position == place) return bt::success;
        if (!takeTurn()) return bt::running;
        position = position.distanceTo(place) <= stride ? place : position + (place - position).limited(stride);
        return bt::running;
    }
}
