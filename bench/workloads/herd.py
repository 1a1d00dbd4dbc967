# Animals that each look at all the others, through a list of objects and small methods; prints one checksum.
ANIMALS = 300
ROUNDS = 40
FIELD = 100.0
SIGHT = 20.0

seed = 12345


def next_random(bound: int) -> int:
    global seed
    seed = seed * 16807 % 2147483647
    return seed % bound


class Animal:
    def __init__(self, x: float, y: float, kind: int) -> None:
        self.x = x
        self.y = y
        self.kind = kind

    def distance_squared_to(self, other: "Animal") -> float:
        dx = other.x - self.x
        dy = other.y - self.y
        return dx * dx + dy * dy

    def sees(self, other: "Animal") -> bool:
        return self.distance_squared_to(other) < SIGHT * SIGHT

    def likes(self, other: "Animal") -> bool:
        return self.kind == other.kind

    def move_toward(self, other: "Animal", share: float) -> None:
        self.x += (other.x - self.x) * share
        self.y += (other.y - self.y) * share


def graze(herd: list[Animal]) -> int:
    meetings = 0
    for animal in herd:
        for other in herd:
            if other is not animal and animal.sees(other):
                animal.move_toward(other, 0.004 if animal.likes(other) else -0.001)
                meetings += 1
    return meetings


def main() -> None:
    herd = []
    for i in range(ANIMALS):
        x = next_random(1000) * FIELD / 1000
        y = next_random(1000) * FIELD / 1000
        herd.append(Animal(x, y, i % 3))
    checksum = 0
    for _ in range(ROUNDS):
        checksum = (checksum * 31 + graze(herd)) % 10000019
    print(checksum)


main()
