# Search trees of linked nodes, built, searched, measured and dropped; prints one checksum.
TREES = 20
KEYS = 10000
SEARCHES = 20000

seed = 12345


def next_random(bound: int) -> int:
    global seed
    seed = seed * 16807 % 2147483647
    return seed % bound


class Node:
    def __init__(self, key: int) -> None:
        self.key = key
        self.left: Node | None = None
        self.right: Node | None = None


def insert(node: Node | None, key: int) -> Node:
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    elif key > node.key:
        node.right = insert(node.right, key)
    return node


def contains(node: Node | None, key: int) -> bool:
    while node is not None and node.key != key:
        if key < node.key:
            node = node.left
        else:
            node = node.right
    return node is not None


def sum_of_depths(node: Node | None, depth: int) -> int:
    if node is None:
        return 0
    return depth + sum_of_depths(node.left, depth + 1) + sum_of_depths(node.right, depth + 1)


def main() -> None:
    checksum = 0
    for _ in range(TREES):
        root = None
        for _ in range(KEYS):
            root = insert(root, next_random(2 * KEYS))
        found = 0
        for _ in range(SEARCHES):
            if contains(root, next_random(2 * KEYS)):
                found += 1
        checksum = (checksum * 31 + found + sum_of_depths(root, 0)) % 10000019
    print(checksum)


main()
