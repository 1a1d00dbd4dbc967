// Notices when the whole pattern comes back, in the same place or another.

#include "universe.as"

// It keeps one earlier generation to compare with, and takes a new one after twice as long each time (Brent's method).
// So it finds any period, with no history, but perhaps some time after the repeating began.
class Recurrence {
    int period; // Generations; 0 until one is found.
    Cell shift; // In each period.
    private array<Cell> kept;
    private int keptAt;
    private int patience;

    void restart(const Universe@ universe) {
        period = 0;
        shift = Cell();
        patience = 32;
        keep(universe);
    }

    void observe(const Universe@ universe) {
        if (period > 0) return;
        if (matches(universe)) {
            period = universe.generation - keptAt;
        } else if (universe.generation - keptAt >= patience) {
            patience *= 2;
            keep(universe);
        }
    }

    private void keep(const Universe@ universe) {
        kept = universe.alive.values();
        keptAt = universe.generation;
    }

    private bool matches(const Universe@ universe) {
        if (kept.isEmpty() || universe.alive.length() != kept.length()) return false;
        const Cell offset = Extent(universe.alive.values()).low - Extent(kept).low;
        for (int i = 0; i < kept.length(); i++) {
            if (!universe.alive.contains(kept[i] + offset)) return false;
        }
        shift = offset;
        return true;
    }
}
