// Problems that the tests of both planners use.

#include "checks.as"
#include "common/ai/planning.as"

string onPeg(int disc, int peg) { return "disc " + disc + " on " + peg; }
string discMove(int disc, int from, int to) { return "move " + disc + " from " + from + " to " + to; }

array<string> towerOn(int peg, int discs) {
    array<string> facts;
    for (int disc = 0; disc < discs; disc++) facts.insertLast(onPeg(disc, peg));
    return facts;
}

// The Towers of Hanoi. Disc 0 is the smallest, and a disc can move when all smaller ones are on the third peg.
planning::Domain@ hanoi(int discs) {
    array<string> facts;
    for (int i = 0; i < 3 * discs; i++) facts.insertLast(onPeg(i / 3, i % 3));
    planning::Domain domain(facts);
    for (int i = 0; i < 3 * discs; i++) {
        const int disc = i / 3;
        const int from = i % 3;
        for (int to = 0; to < 3; to++) {
            if (to == from) continue;
            array<string> needs = towerOn(3 - from - to, disc);
            needs.insertLast(onPeg(disc, from));
            domain.addAction(discMove(disc, from, to), 1, needs, {"!" + onPeg(disc, from), onPeg(disc, to)});
        }
    }
    return domain;
}

const array<string> letters = {"a", "b", "c", "d", "e"};

// Each letter is mentioned that often, and is then as likely to be denied as claimed.
array<string> randomClaims(double share) {
    array<string> claims;
    for (int i = 0; i < letters.length(); i++) {
        if (random::chance(share)) claims.insertLast((random::chance(0.5) ? "!" : "") + letters[i]);
    }
    return claims;
}

// A world is the text of its true letters. These two use none of the library, so that they can judge it.
bool claimsHold(const array<string>&in claims, const string&in world) {
    for (int i = 0; i < claims.length(); i++) {
        if (world.contains(claims[i].replaced("!", "")) == claims[i].startsWith("!")) return false;
    }
    return true;
}

string worldAfter(const array<string>&in claims, const string&in world) {
    string after;
    for (int i = 0; i < letters.length(); i++) {
        const bool stays = world.contains(letters[i]) && !claims.contains("!" + letters[i]);
        if (stays || claims.contains(letters[i])) after += letters[i];
    }
    return after;
}

// Random actions called "0", "1" and so on, as a domain and as plain lists.
class RandomProblem {
    planning::Domain@ domain = planning::Domain(letters);
    array<string> start = randomClaims(1);
    array<array<string>> needs;
    array<array<string>> effects;
    array<int> costs;

    RandomProblem(int actions) {
        for (int i = 0; i < actions; i++) {
            needs.insertLast(randomClaims(0.25));
            effects.insertLast(randomClaims(0.35));
            costs.insertLast(random::between(0, 9));
            domain.addAction("" + i, costs[i], needs[i], effects[i]);
        }
    }
}
