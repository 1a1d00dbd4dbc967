// The parameters. Both modes read them all, so that their values survive a change of mode.

#include "town.as"

enum Shock { closure, opening, dearGoods, noShock }

const array<string> shockNames = {"closure", "opening", "prices", "none"}; // By Shock.

class Sliders {
    Shock firstShock;
    Rules rules;
    double saving;

    Sliders() {
        firstShock = Shock(shockNames.find(param::choice("shock", shockNames)));
        readLiveOnes();
    }

    void readLiveOnes() {
        rules.herding = param::number("herding", 0.8, 0, 1.5);
        rules.benefit = param::number("benefit", 0.7, 0, 1);
        rules.hiring = param::number("hiring", 0.25, 0.05, 0.5);
        rules.prices = param::number("prices", 1, 0.8, 1.25);
        rules.wealthTax = param::number("wealth_tax", 0, 0, 0.2);
        saving = param::number("saving", 0, 0, 1);
    }
}
