// Lets a pad::Mood colour what a character does, and how it does it.

namespace moods {

// How well a mood agrees with a leaning, which says how much each axis matters and in which direction. A neutral mood
// gives 0; Mood(0, 1, -1) is a leaning to frantic helplessness, and gives from -2 to 2.
double agreement(const pad::Mood&in mood, const pad::Mood&in leaning) {
    return mood.pleasure * leaning.pleasure + mood.arousal * leaning.arousal + mood.dominance * leaning.dominance;
}

// An action's parameter, such as a speed or an error of aim. Each unit of agreement multiplies it by the factor, so
// it never changes sign.
double scaled(double usual, const pad::Mood&in mood, const pad::Mood&in leaning, double factor = 2) {
    if (!(factor > 0 && isFinite(factor))) throw("a mood's factor must be finite and above 0, not " + factor);
    return usual * pow(factor, agreement(mood, leaning));
}

// Actions, or phrases, to choose among. Each scores its merit plus the mood's agreement with its leaning.
class Options {
    double whim = 0.25; // For pick: a score that is higher by this is e times as likely, at an arousal of 0.
    private array<string> names;
    private array<double> merits;
    private array<pad::Mood> leanings;

    // The merit is what the situation alone says for it.
    void add(const string&in name, double merit, const pad::Mood&in leaning) {
        if (names.contains(name)) throw("there is already an option '" + name + "'");
        if (!isFinite(merit)) throw("the merit of '" + name + "' must be finite, not " + merit);
        names.insertLast(name);
        merits.insertLast(merit);
        leanings.insertLast(leaning);
    }

    // The highest score, and the first of equals.
    string best(const pad::Mood&in mood) const { return names[indexOfBest(mood)]; }

    // The chance that pick gives each, in the order of adding. Full arousal doubles the whim: the frantic are erratic.
    array<double>@ chances(const pad::Mood&in mood) const {
        if (!(whim > 0)) throw("whim must be above 0, not " + whim + ": best chooses with none");
        const double spread = scaled(whim, mood, pad::Mood(0, 1, 0));
        const double highest = scoreOf(indexOfBest(mood), mood); // Taken off each score, so that exp cannot overflow.
        array<double> shares(names.length());
        double total = 0;
        for (int i = 0; i < shares.length(); i++) {
            shares[i] = exp((scoreOf(i, mood) - highest) / spread);
            total += shares[i];
        }
        for (int i = 0; i < shares.length(); i++) shares[i] /= total;
        return shares;
    }

    string pick(const pad::Mood&in mood) const {
        const array<double>@ shares = chances(mood);
        double roll = random::uniform();
        for (int i = 0; i < shares.length(); i++) {
            roll -= shares[i];
            if (roll < 0) return names[i];
        }
        return best(mood); // Rounding left the shares just short of 1.
    }

    private double scoreOf(int option, const pad::Mood&in mood) const {
        return merits[option] + agreement(mood, leanings[option]);
    }

    private int indexOfBest(const pad::Mood&in mood) const {
        if (names.isEmpty()) throw("there are no options to choose from: add some first");
        int chosen = 0;
        for (int i = 1; i < names.length(); i++) {
            if (scoreOf(i, mood) > scoreOf(chosen, mood)) chosen = i;
        }
        return chosen;
    }
}

}
