// The types that your code and the tests share. Units are metres, with y up.

// The way out of one polygon into a neighbour. Left and right are as one who walks through it sees them.
shared final class Portal {
    int to; // The neighbour's index.
    Vec2 left;
    Vec2 right;

    Portal() {}
    Portal(int to, const Vec2&in left, const Vec2&in right) {
        this.to = to;
        this.left = left;
        this.right = right;
    }

    Vec2 middle() const { return (left + right) / 2; }
}

// The three arrays have one entry for each polygon.
shared final class Mesh {
    array<array<Vec2>> polygons;  // Convex, with their corners counter-clockwise.
    array<double> costs;          // For each metre walked there: at least 1, and INF if it is closed.
    array<array<Portal>> portals; // The ways out, even those into closed polygons.

    bool isOpen(int polygon) const { return isFinite(costs[polygon]); }

    // Null unless they are neighbours.
    const Portal@ portalBetween(int from, int to) const {
        for (int i = 0; i < portals[from].length(); i++) {
            if (portals[from][i].to == to) return portals[from][i];
        }
        return null;
    }
}

// Both are empty when there is no way.
shared final class Journey {
    array<int> corridor;
    array<Vec2> path;
}
