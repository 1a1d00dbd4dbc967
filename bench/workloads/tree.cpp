// Search trees of linked nodes, built, searched, measured and dropped; prints one checksum.
#include <cstdint>
#include <cstdio>
#include <memory>

namespace {

constexpr int trees = 20;
constexpr int keys = 10000;
constexpr int searches = 20000;

std::int64_t seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return static_cast<int>(seed % bound);
}

struct Node {
    int key;
    std::unique_ptr<Node> left{};
    std::unique_ptr<Node> right{};
};

void insert(std::unique_ptr<Node>& node, int key) {
    if (!node) {
        node = std::make_unique<Node>(Node{key});
    } else if (key < node->key) {
        insert(node->left, key);
    } else if (key > node->key) {
        insert(node->right, key);
    }
}

bool contains(const Node* node, int key) {
    while (node && node->key != key) node = key < node->key ? node->left.get() : node->right.get();
    return node != nullptr;
}

int sumOfDepths(const Node* node, int depth) {
    if (!node) return 0;
    return depth + sumOfDepths(node->left.get(), depth + 1) + sumOfDepths(node->right.get(), depth + 1);
}

} // namespace

int main() {
    int checksum = 0;
    for (int tree = 0; tree < trees; tree++) {
        std::unique_ptr<Node> root;
        for (int i = 0; i < keys; i++) insert(root, nextRandom(2 * keys));
        int found = 0;
        for (int i = 0; i < searches; i++) found += contains(root.get(), nextRandom(2 * keys)) ? 1 : 0;
        checksum = (checksum * 31 + found + sumOfDepths(root.get(), 0)) % 10000019;
    }
    std::printf("%d\n", checksum);
}
