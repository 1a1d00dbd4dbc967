// The boss's emotions and states, and the lessons from which its brain is trained.

#include "network.as"

namespace boss {

const array<string> emotions = {"Aggression", "Anxiety",     "Cowardice", "Desperation", "Fatigue",
                                "Free will",  "Frustration", "Pain",      "Rage",        "Terror"};
const array<string> states = {"Last stand", "Panic",      "Hide",   "Fortify", "Idle",
                              "Wander",     "Intimidate", "Pursue", "Attack"};
const array<int> brainSizes = {10, 10, 1};

// One boss's character: the mood that is typical of each state. No two bosses are quite alike.
class Temperament {
    private array<array<double>> typical = {
        {0.3, 0.8, 0.5, 0.9, 0.8, 0.5, 0.2, 0.9, 0.3, 0.8}, {0.1, 0.9, 0.9, 0.5, 0.5, 0.5, 0.1, 0.6, 0.1, 0.9},
        {0.1, 0.6, 0.9, 0.2, 0.8, 0.5, 0.1, 0.6, 0.1, 0.3}, {0.4, 0.3, 0.4, 0.2, 0.2, 0.5, 0.2, 0.5, 0.2, 0.8},
        {0.1, 0.1, 0.1, 0.1, 0.8, 0.5, 0.1, 0.2, 0.1, 0.1}, {0.1, 0.4, 0.1, 0.1, 0.1, 0.5, 0.3, 0.1, 0.1, 0.1},
        {0.7, 0.3, 0.5, 0.1, 0.3, 0.5, 0.6, 0.2, 0.3, 0.1}, {0.9, 0.2, 0.1, 0.1, 0.2, 0.5, 0.9, 0.2, 0.2, 0.1},
        {0.9, 0.1, 0.1, 0.2, 0.2, 0.5, 0.3, 0.2, 0.9, 0.1}};
    private double quirk = 0.06; // How far this boss's typical emotions may be from those above.
    private double whim = 0.02;  // How far one mood's emotions may be from this boss's typical ones.

    Temperament() {
        for (int state = 0; state < typical.length(); state++) typical[state] = near(typical[state], quirk);
    }

    // That many new lessons for each state, in a random order.
    array<Lesson> lessons(int each) const {
        array<Lesson> all(each * states.length());
        for (int i = 0; i < all.length(); i++) {
            all[i].state = i % states.length();
            all[i].mood = near(typical[all[i].state], whim);
        }
        all.shuffle();
        return all;
    }

    private array<double> near(array<double> mood, double spread) const {
        for (int i = 0; i < mood.length(); i++) mood[i] += random::uniform(-spread, spread);
        return mood;
    }
}

}
