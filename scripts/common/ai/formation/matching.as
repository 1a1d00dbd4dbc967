// Who takes which slot: the Hungarian method, in O(n³).

namespace formation {

// For each place, the index of its slot, so that the sum of the squared distances is least. Squares make everyone shift
// a little rather than one cross the whole group. There may be slots to spare.
array<int>@ match(const array<Vec2>&in places, const array<Vec2>&in slots) {
    if (places.length() > slots.length()) throw(places.length() + " members cannot share " + slots.length() + " slots");
    for (int i = 0; i < slots.length(); i++) {
        if (!slots[i].isFinite()) throw("slot " + i + " is not finite");
        if (i < places.length() && !places[i].isFinite()) throw("the place of member " + i + " is not finite");
    }
    Matching matching(places, slots);
    for (int member = 0; member < places.length(); member++) matching.seat(member);
    return matching.slotOf;
}

// Each slot has a price, and everyone who is seated has a slot for which distance² + price is least.
class Matching {
    array<int> slotOf;
    private array<Vec2> places;
    private array<Vec2> slots;
    private array<int> holders; // By slot; -1 if it is free.
    private array<double> prices;

    Matching(const array<Vec2>&in places, const array<Vec2>&in slots) {
        this.places = places;
        this.slots = slots;
        slotOf = array<int>(places.length(), -1);
        holders = array<int>(slots.length(), -1);
        prices.resize(slots.length());
    }

    // Finds the cheapest chain in which the newcomer takes a slot, its holder takes another, and so on to a free one.
    void seat(int newcomer) {
        array<double> costs(slots.length(), INF); // Of the cheapest chain that ends in each slot.
        array<int> takers(slots.length());
        array<bool> isSettled(slots.length());
        int last = -1;
        for (int mover = newcomer; mover >= 0; mover = holders[last]) {
            const double soFar = last < 0 ? 0.0 : costs[last] - costOf(mover, last);
            last = -1;
            for (int slot = 0; slot < slots.length(); slot++) {
                if (isSettled[slot]) continue;
                const double cost = soFar + costOf(mover, slot);
                if (cost < costs[slot]) {
                    costs[slot] = cost;
                    takers[slot] = mover;
                }
                if (last < 0 || costs[slot] < costs[last]) last = slot;
            }
            isSettled[last] = true;
        }
        for (int slot = 0; slot < slots.length(); slot++) {
            if (isSettled[slot]) prices[slot] += costs[last] - costs[slot];
        }
        shiftAlong(takers, last);
    }

    private double costOf(int member, int slot) const {
        return (places[member] - slots[slot]).lengthSquared() + prices[slot];
    }

    private void shiftAlong(const array<int>&in takers, int freeSlot) {
        while (freeSlot >= 0) {
            const int taker = takers[freeSlot];
            const int vacated = slotOf[taker];
            holders[freeSlot] = taker;
            slotOf[taker] = freeSlot;
            freeSlot = vacated;
        }
    }
}

}
