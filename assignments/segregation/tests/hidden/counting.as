#include "../public/happiness_checks.as"
#include "../public/neighbor_checks.as"
#include "../public/similarity_checks.as"

[test name = "Finds any neighbourhood", task = "1. Neighbourhoods", points = 4, size = 9, smallest = 3]
void anyNeighborhood(int size) {
    for (int radius = 1; radius <= 3; radius++) {
        checkNeighborhoods(size, radius, false);
        checkNeighborhoods(max(size, 2 * radius + 1), radius, true);
    }
}

[test name = "Finds neighbourhoods wider than the town", task = "1. Neighbourhoods", points = 2]
void anyTinyTown() {
    for (int size = 1; size <= 4; size++) {
        checkNeighborhoods(size, random::between(2, 5), true);
        checkNeighborhoods(size, random::between(2, 5), false);
    }
}

[test name = "Judges residents in any town", task = "2. Happiness", points = 3, size = 7, smallest = 3]
void anyResidents(int size) {
    checkHappiness(variedCases(size, 1));
    checkHappiness(sparseCases(max(size, 4)));
}

[test name = "Judges residents at any radius", task = "2. Happiness", points = 3, size = 7, smallest = 4]
void anyRadius(int size) {
    checkHappiness(variedCases(size, 3));
}

[test name = "Lists the unhappy in any town", task = "2. Happiness", points = 3, size = 7, smallest = 3]
void anyUnhappy(int size) {
    checkUnhappyLists(variedCases(size, 3));
}

[test name = "Measures any town", task = "3. Similarity", points = 3, size = 8, smallest = 3]
void anySimilarity(int size) {
    checkSimilarities(variedCases(size, 1));
}

[test name = "Measures at any radius", task = "3. Similarity", points = 3, size = 7, smallest = 3]
void anySimilarityRadius(int size) {
    checkSimilarities(variedCases(size, 3));
}
