#include "checks.as"
#include "common/ai/fuzzy.as"

void setsHaveTheirShapes() {
    const fuzzy::Term plateau(0, 2, 3, 7);
    const array<double> values = {-1, 0, 0.5, 2, 3, 6, 7, INF};
    const array<double> truths = {0, 0, 0.25, 1, 1, 0.25, 0, 0};
    for (int i = 0; i < values.length(); i++) expectNear(plateau.truthOf(values[i]), truths[i], 0, "truth " + i);
    expect(fuzzy::rising(1, 3).truthOf(INF) == 1 && fuzzy::falling(1, 3).truthOf(-INF) == 1, "shoulders never end");
    expect(fuzzy::rising(1, 1).truthOf(1) == 1 && fuzzy::rising(1, 1).truthOf(0.99) == 0, "a step is crisp");
    expectNear(fuzzy::falling(1, 3).truthOf(1.5), 0.75, 0, "a quarter of the way down");
    expect(fuzzy::both(0.25, 0.5) == 0.25 && fuzzy::either(0.25, 0.5) == 0.5, "AND is the least, and OR the most");
    expectNear(fuzzy::isNot(0.25), 0.75, 0, "NOT");
}

void outputsMatchGeometry() {
    fuzzy::Output output(0, 10);
    expect(output.centroid(-1) == -1 && output.meanOfMaxima(-1) == -1, "no rule gives the fallback");
    output.rule(1, fuzzy::triangle(0, 1, 8));
    expectNear(output.centroid(0), (0 + 1 + 8) / 3.0, 1e-3, "a triangle's centroid");
    output.clear();
    // Cut off, these are trapezia of areas 1.5 and 0.875.
    output.rule(0.5, fuzzy::triangle(0, 2, 4));
    output.rule(0.25, fuzzy::triangle(6, 8, 10));
    output.rule(0.125, fuzzy::triangle(0, 2, 4)); // It lies under the first, so it adds nothing.
    expectNear(output.centroid(0), (1.5 * 2 + 0.875 * 8) / 2.375, 1e-3, "the compromise");
    expectNear(output.meanOfMaxima(0), 2, 1e-9, "the strongest rule's value");
}

void main() {
    setsHaveTheirShapes();
    outputsMatchGeometry();
    expectError(function() { fuzzy::triangle(2, 1, 3); }, "rising order");
    expectError(function() { fuzzy::rising(-INF, 3); }, "slopes must be finite");
    expectError(function() { fuzzy::rising(0, 1).truthOf(sqrt(-1)); }, "NaN");
    expectError(function() { fuzzy::both(1, 7); }, "from 0 to 1, not 7");
    expectError(function() { fuzzy::Output backwards(1, 0); }, "least value first");
    expectError(function() { fuzzy::Output(0, 1).rule(1, null); }, "not null");
    sim::quit();
}
