// How a game travels between the tournament's scripts: as whole numbers, separated by single spaces.

array<int> numbersIn(const string&in words) {
    array<int> numbers;
    if (words == "") return numbers;
    array<string>@ parts = words.split(" ");
    for (int i = 0; i < parts.length(); i++) numbers.insertLast(text::toInt(parts[i]));
    return numbers;
}

// The empty board, and then the position after each move. It stops before a move that is not legal.
array<boards::Position@> positionsOf(const array<int>&in moves) {
    array<boards::Position@> positions = {boards::connectFour()};
    for (int i = 0; i < moves.length() && positions[i].moves().find(moves[i]) >= 0; i++) {
        positions.insertLast(positions[i].after(moves[i]));
    }
    return positions;
}
