// Transition probabilities that adapt during one game. Agents that hold the same Odds learn from each other's fate.

namespace adapting {

// The ways out of one state, and what each has lately been worth.
class Odds {
    private array<string> names;
    private array<double> weights;
    private array<double> values;
    private double rate = 0.3;
    private double temperature = 0.2;
    private double exploration = 0.15;

    // Until something is learnt, the chances are in proportion to the weights.
    void add(const string&in name, double weight = 1) {
        if (name.isEmpty()) throw("an option needs a name");
        if (names.contains(name)) throw("there is already an option called '" + name + "'");
        if (!(weight > 0 && isFinite(weight))) throw("the weight of '" + name + "' must be above 0, not " + weight);
        names.insertLast(name);
        weights.insertLast(weight);
        values.insertLast(0);
    }

    // How far a value moves towards each reward: 0 never learns, and 1 remembers only the last.
    void setRate(double rate) { this.rate = checkedShare(rate, "the learning rate"); }

    // The share of choices that go by the weights alone, so that an option that once failed is tried again.
    void setExploration(double share) { exploration = checkedShare(share, "the exploration"); }

    // The lead in value that multiplies an option's odds by e. Rewards near -1 and 1 suit the default.
    void setTemperature(double temperature) {
        if (!(temperature > 0)) throw("the temperature must be above 0, not " + temperature);
        this.temperature = temperature;
    }

    void learn(const string&in name, double reward) {
        if (!isFinite(reward)) throw("the reward for '" + name + "' must be finite, not " + reward);
        const int option = indexOf(name);
        values[option] = (1 - rate) * values[option] + rate * reward;
    }

    double valueOf(const string&in name) const { return values[indexOf(name)]; }
    double chanceOf(const string&in name) const { return chances()[indexOf(name)]; }

    // In the order in which the options were added.
    array<double>@ chances() const {
        // Values count from the best, so that exp cannot overflow.
        double best = -INF;
        for (int i = 0; i < values.length(); i++) best = max(best, values[i]);
        array<double> shares(values.length());
        double shareSum = 0;
        double weightSum = 0;
        for (int i = 0; i < shares.length(); i++) {
            shares[i] = weights[i] * exp((values[i] - best) / temperature);
            shareSum += shares[i];
            weightSum += weights[i];
        }
        for (int i = 0; i < shares.length(); i++) {
            shares[i] = lerp(shares[i] / shareSum, weights[i] / weightSum, exploration);
        }
        return shares;
    }

    string pick() const {
        if (names.isEmpty()) throw("there is no option to pick: call add first");
        const array<double>@ shares = chances();
        double left = random::uniform();
        for (int i = 0; i < shares.length(); i++) {
            left -= shares[i];
            if (left < 0) return names[i];
        }
        return names.last();
    }

    int indexOf(const string&in name) const {
        const int option = names.find(name);
        if (option < 0) throw("there is no option called '" + name + "'; there are: " + text::join(names, ", "));
        return option;
    }

    private double checkedShare(double share, const string&in what) const {
        if (!(share >= 0 && share <= 1)) throw(what + " must be from 0 to 1, not " + share);
        return share;
    }
}

// One agent's choice. A state machine tests its conditions in every tick, so a condition that threw dice would favour
// the first transition. Call decide on entering the state instead, and let each condition ask chose.
class Chooser {
    private Odds@ odds;
    private int option = -1;
    private string name;

    Chooser(Odds@ odds) {
        if (odds is null) throw("a chooser needs odds, not null");
        @this.odds = odds;
    }

    // A choice that was never rewarded teaches nothing.
    void decide() {
        name = odds.pick();
        option = odds.indexOf(name);
    }

    bool chose(const string&in name) const { return odds.indexOf(name) == option; }
    bool awaitsReward() const { return option >= 0; }

    // Says how the choice turned out, once.
    void reward(double amount) {
        if (!awaitsReward()) throw("there is no choice to reward: call decide first, and reward it once");
        odds.learn(name, amount);
        option = -1;
    }
}

}
