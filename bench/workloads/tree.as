// Search trees of linked nodes, built, searched, measured and dropped; prints one checksum.
const int TREES = 20;
const int KEYS = 10000;
const int SEARCHES = 20000;

int64 seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return int(seed % bound);
}

class Node {
    int key;
    Node@ left;
    Node@ right;

    Node(int key) {
        this.key = key;
    }
}

Node@ insert(Node@ node, int key) {
    if (node is null) return Node(key);
    if (key < node.key) {
        @node.left = insert(node.left, key);
    } else if (key > node.key) {
        @node.right = insert(node.right, key);
    }
    return node;
}

bool contains(Node@ node, int key) {
    while (node !is null && node.key != key) {
        if (key < node.key) {
            @node = node.left;
        } else {
            @node = node.right;
        }
    }
    return node !is null;
}

int sumOfDepths(Node@ node, int depth) {
    if (node is null) return 0;
    return depth + sumOfDepths(node.left, depth + 1) + sumOfDepths(node.right, depth + 1);
}

void main() {
    int checksum = 0;
    for (int tree = 0; tree < TREES; tree++) {
        Node@ root = null;
        for (int i = 0; i < KEYS; i++) @root = insert(root, nextRandom(2 * KEYS));
        int found = 0;
        for (int i = 0; i < SEARCHES; i++)
            if (contains(root, nextRandom(2 * KEYS))) found += 1;
        checksum = (checksum * 31 + found + sumOfDepths(root, 0)) % 10000019;
    }
    print("" + checksum);
}
