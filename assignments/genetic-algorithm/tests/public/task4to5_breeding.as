#include "breeding_checks.as"

[test name = "Adds a chromosome", task = "4. Mutation", points = 4]
void adds() {
    checkOperator(adding, "Stalk(+Flurry(_), _)");
    checkOperator(adding, "Flurry(+Roar)");
}

[test name = "Deletes a branch", task = "4. Mutation", points = 3]
void deletes() {
    checkOperator(deleting, "Stalk(+Flurry(_), <Guard(_, >Roar))");
    checkOperator(deleting, "Roar");
}

[test name = "Duplicates a chromosome", task = "4. Mutation", points = 3]
void duplicates() {
    checkOperator(duplicating, "Guard(_, <Flurry(_))");
    checkOperator(duplicating, "Flurry(+Roar)");
}

[test name = "Inserts a donor's chromosome", task = "5. Crossover", points = 3]
void inserts() {
    checkOperator(inserting, "Stalk(_, _)", "Guard(+Roar, _)");
    checkOperator(inserting, "Roar", "Guard(+Roar, _)");
}

[test name = "Swaps branches", task = "5. Crossover", points = 4]
void swaps() {
    checkOperator(translocating, "Stalk(+Flurry(_), <Guard(_, >Roar))", "Guard(>Stalk(_, +Roar), _)");
    checkOperator(translocating, "Flurry(_)", "Guard(+Roar, _)");
    checkOperator(translocating, "Guard(+Roar, _)", "Flurry(_)");
}
