#include "happiness_checks.as"

[test name = "Judges residents by their neighbours", task = "2. Happiness", points = 2, size = 5, smallest = 3]
void judgesResidents(int size) {
    checkHappiness(variedCases(size, 1));
}

[test name = "Is happy with exactly enough", task = "2. Happiness", points = 2]
void exactlyEnough() {
    const Grid<int> twoOfFour = townOf({"E.D", ".E.", "D.E"});
    const Grid<int> threeOfTen = townOf({"D.E.D", ".D.D.", "E.E.D", "...D.", "D...E"});
    checkHappiness({Case(twoOfFour, 0.5, 1, false), Case(twoOfFour, 0, 1, false), Case(twoOfFour, 1, 1, false),
                    Case(threeOfTen, 0.3, 2, false), Case(threeOfTen, 0.375, 1, false)});
}

[test name = "Is happy alone", task = "2. Happiness", points = 1, size = 6, smallest = 4]
void happyAlone(int size) {
    checkHappiness(sparseCases(size));
}

[test name = "Lists the unhappy", task = "2. Happiness", points = 2, size = 5, smallest = 3]
void listsUnhappy(int size) {
    checkUnhappyLists(variedCases(size, 3));
}
