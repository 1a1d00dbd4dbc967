#include "../public/breeding_checks.as"

[test name = "Adds to any genome", task = "4. Mutation", points = 4, size = 4, smallest = 2]
void anyAddition(int size) {
    checkRandomParents(adding, size);
}

[test name = "Deletes from any genome", task = "4. Mutation", points = 3, size = 4, smallest = 2]
void anyDeletion(int size) {
    checkRandomParents(deleting, size);
}

[test name = "Duplicates in any genome", task = "4. Mutation", points = 3, size = 4, smallest = 2]
void anyDuplication(int size) {
    checkRandomParents(duplicating, size);
}

[test name = "Inserts from any donor", task = "5. Crossover", points = 4, size = 4, smallest = 2]
void anyInsertion(int size) {
    checkRandomParents(inserting, size);
}

[test name = "Swaps between any genomes", task = "5. Crossover", points = 6, size = 4, smallest = 2]
void anyTranslocation(int size) {
    checkRandomParents(translocating, size);
}
