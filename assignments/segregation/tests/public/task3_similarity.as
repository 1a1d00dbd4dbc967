#include "similarity_checks.as"

[test name = "Counts pairs of neighbours", task = "3. Similarity", points = 3]
void countsPairs() {
    checkSimilarities({Case(townOf({"EED"}), 0, 1, false), Case(townOf({"EE.", "ED.", "..D"}), 0, 1, false),
                       Case(townOf({"EEDD", "EEDD", "EEDD"}), 0, 1, true)});
}

[test name = "Measures a town with no pairs", task = "3. Similarity", points = 1]
void noPairs() {
    checkSimilarities({Case(townOf({"E..", "..D"}), 0, 1, false), Case(townOf({"...", "..."}), 0, 1, true)});
}
