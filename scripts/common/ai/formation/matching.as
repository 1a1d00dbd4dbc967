// Who takes which slot: the Hungarian method, in O(n³).

namespace formation {

// For each member, the index of their slot, so that the sum of costs[member][slot] is least. Slots may be left over.
array<int>@ match(const array<array<double>>&in costs) {
    const int slotCount = costs.isEmpty() ? 0 : costs[0].length();
    if (costs.length() > slotCount) throw(costs.length() + " members cannot share " + slotCount + " slots");
    for (int member = 0; member < costs.length(); member++) {
        if (costs[member].length() != slotCount) throw("member " + member + " needs a cost for each slot");
        for (int slot = 0; slot < slotCount; slot++) {
            if (!isFinite(costs[member][slot])) throw("member " + member + " has no finite cost for slot " + slot);
        }
    }
    Matching matching(costs, slotCount);
    for (int member = 0; member < costs.length(); member++) matching.seat(member);
    return matching.slotOf;
}

// Each slot has a price, and everyone who is seated has a slot for which cost + price is least.
class Matching {
    array<int> slotOf;
    private array<array<double>> costs;
    private array<int> holders; // By slot; -1 if it is free.
    private array<double> prices;

    Matching(const array<array<double>>&in costs, int slotCount) {
        this.costs = costs;
        slotOf = array<int>(costs.length(), -1);
        holders = array<int>(slotCount, -1);
        prices.resize(slotCount);
    }

    // Finds the cheapest chain in which the newcomer takes a slot, its holder takes another, and so on to a free one.
    void seat(int newcomer) {
        array<double> chains(holders.length(), INF); // The cost of the cheapest that ends in each slot.
        array<int> takers(holders.length());
        array<bool> isSettled(holders.length());
        int last = -1;
        for (int mover = newcomer; mover >= 0; mover = holders[last]) {
            const double soFar = last < 0 ? 0.0 : chains[last] - costOf(mover, last);
            last = -1;
            for (int slot = 0; slot < holders.length(); slot++) {
                if (isSettled[slot]) continue;
                const double cost = soFar + costOf(mover, slot);
                if (cost < chains[slot]) {
                    chains[slot] = cost;
                    takers[slot] = mover;
                }
                if (last < 0 || chains[slot] < chains[last]) last = slot;
            }
            isSettled[last] = true;
        }
        for (int slot = 0; slot < holders.length(); slot++) {
            if (isSettled[slot]) prices[slot] += chains[last] - chains[slot];
        }
        shiftAlong(takers, last);
    }

    private double costOf(int member, int slot) const {
        return costs[member][slot] + prices[slot];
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
