// What the boss's attacks are bred from: the chromosomes, what their genes mean, and how a tree is scored.

#include "brain.as"
#include "common/ai/evolution.as"
#include "common/ai/gene_tree.as"

const double CHANGE_CHANCE = 0.8;
const int MAX_CHROMOSOMES = 5;
const int MAX_GENES_IN_A_RUN = 12;
const array<string> BLOWS = {"Swipe", "Stomp", "Throw", "Charge"};
// The library's selections, with the default first.
const array<string> SELECTIONS = {"tournament", "proportionate", "universal", "truncation", "random"};

// An action with a capital is a state of colossus.mis. The others change the target, and take no time.
evolve::GenePool@ bossChromosomes() {
    evolve::GenePool pool;
    for (int i = 0; i < BLOWS.length(); i++) pool.add(BLOWS[i], BLOWS[i] + "*");
    pool.add("Chase", "Chase*");
    pool.add("Retreat", "Retreat*");
    pool.add("ByRange", "isNear?(Throw*, Swipe*)");
    pool.add("CloseIn", "isNear?(Chase*, Pause*)");
    pool.add("GuardBack", "isBehind?(Pause*, Stomp*)");
    pool.add("CatchStill", "isMoving?(Charge*, Pause*)");
    pool.add("Bully", "pickWeakest*");
    pool.add("Avenge", "pickRival*");
    pool.add("Flurry", "whileNear!(Swipe*)");
    pool.add("Barrage", "twice!(Throw*)");
    return pool;
}

// Static fitness. It rejects a tree that is too big or has no blow, and prefers a small one.
double scoreShape(const evolve::Genome@ genome) {
    if (genome.size > MAX_CHROMOSOMES) return 0;
    const string tree = genome.behavior().text();
    for (int i = 0; i < BLOWS.length(); i++) {
        if (tree.contains(BLOWS[i])) return 1.0 / genome.size;
    }
    return 0;
}

// An operator of the game's own: a branch becomes the whole. None of the usual five replaces a root.
evolve::Genome@ promotion(const evolve::Genome@ parent, const evolve::Genome@ mate) {
    return parent.branch(random::below(parent.size));
}

evolution::Population@ newBossPopulation(const string&in selection, int size) {
    evolution::Population population(bossChromosomes(), size, scoreShape);
    population.selection = selection;
    population.changeChance = CHANGE_CHANCE;
    population.addOperator("promotion", promotion);
    return population;
}

// One use of one tree. What it knows, the target, lasts only as long as it does.
class Trial : genes::Vocabulary {
    evolution::Organism@ organism;
    private genes::Run@ run;
    private Senses@ senses;
    private Player@ target;
    private double startTime = sim::time();
    private double startDamage;
    private double startStamina;

    Trial(evolution::Organism@ organism, Senses@ senses) {
        @this.organism = organism;
        @this.senses = senses;
        @run = genes::Run(organism.genome.behavior(), MAX_GENES_IN_A_RUN);
        startDamage = senses.damageDealt;
        startStamina = senses.stamina;
    }

    // Null when the tree has finished, or there is nobody to use it on.
    Choice@ next() {
        if (senses.heroes.isEmpty()) return null;
        for (string action = run.nextAction(this); !action.isEmpty(); action = run.nextAction(this)) {
            if (action == "pickWeakest") aimAtFirst(function(a, b) { return a.health < b.health; });
            else if (action == "pickRival") aimAtFirst(function(a, b) { return a.grudge > b.grudge; });
            else return Choice(action, sighting().hero);
        }
        return null;
    }

    // Dynamic fitness: damage a second, counting the rest that would win back the stamina that was spent.
    double score() {
        const double seconds = sim::time() - startTime + (startStamina - senses.stamina) * senses.fullRestSeconds;
        return (senses.damageDealt - startDamage) / max(seconds, 1.0);
    }

    int choose(const string&in condition) override {
        if (condition == "isNear") return isNear() ? 1 : 0;
        if (condition == "isBehind") return abs(sighting().bearing) > PI / 2 ? 1 : 0;
        if (condition != "isMoving") throw("the boss has no condition '" + condition + "'");
        return sighting().isMoving ? 1 : 0;
    }

    int nextChild(const string&in decorator, int childCount, int turns) override {
        if (decorator == "twice") return turns < 2 * childCount ? turns % childCount : -1;
        if (decorator != "whileNear") throw("the boss has no decorator '" + decorator + "'");
        return turns < 3 * childCount && isNear() ? turns % childCount : -1;
    }

    private bool isNear() {
        return sighting().distance <= CLOSE_METERS;
    }

    // Of the target; or of the nearest hero, if none was picked or that one has been lost.
    private Sighting@ sighting() {
        for (int i = 0; i < senses.heroes.length(); i++) {
            if (senses.heroes[i].hero is target) return senses.heroes[i];
        }
        return senses.heroes[0];
    }

    private void aimAtFirst(Preference@ prefers) {
        Sighting@ best = senses.heroes[0];
        for (int i = 1; i < senses.heroes.length(); i++) {
            if (prefers(senses.heroes[i], best)) @best = senses.heroes[i];
        }
        @target = best.hero;
    }
}

funcdef bool Preference(Sighting@ a, Sighting@ b);
