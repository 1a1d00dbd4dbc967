# Random games in which every position, move and list of moves is a new object; prints one checksum.
GAMES = 6000
TURNS = 50
SIZE = 12

seed = 12345


def next_random(bound: int) -> int:
    global seed
    seed = seed * 16807 % 2147483647
    return seed % bound


class Move:
    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy


class Position:
    def __init__(self, x: int, y: int, score: int) -> None:
        self.x = x
        self.y = y
        self.score = score

    def moves(self) -> list[Move]:
        found = []
        if self.x > 0:
            found.append(Move(-1, 0))
        if self.x < SIZE:
            found.append(Move(1, 0))
        if self.y > 0:
            found.append(Move(0, -1))
        if self.y < SIZE:
            found.append(Move(0, 1))
        return found

    def after(self, move: Move) -> "Position":
        return Position(self.x + move.dx, self.y + move.dy, self.score + (self.x * 7 + self.y * 3) % 5)


def play() -> int:
    position = Position(SIZE // 2, SIZE // 2, 0)
    for _ in range(TURNS):
        moves = position.moves()
        position = position.after(moves[next_random(len(moves))])
    return position.score


def main() -> None:
    checksum = 0
    for _ in range(GAMES):
        checksum = (checksum * 31 + play()) % 10000019
    print(checksum)


main()
