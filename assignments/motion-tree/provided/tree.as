// The types that your code and the tests share.

// One clip, played from a place and a tick. A node with no children is a leaf.
shared final class Node {
    int clip;
    Vec2 position;       // Where the clip starts, in metres.
    int start;           // The first tick in which it plays.
    double priority = 1;
    bool isBlocked;      // By a wall or a shot. A node that is not blocked is open.
    array<Node@> children;

    Node(int clip, const Vec2&in position, int start) {
        this.clip = clip;
        this.position = position;
        this.start = start;
    }
}

// A character's mind.
shared interface Dodger {
    // Ends a tick, with a budget of that many feasibility tests.
    void advance(int budget);

    // The tree. Its root is the clip that the character plays in the coming tick.
    Node@ root();
}
