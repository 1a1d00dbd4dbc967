// A population of genomes that is tried out during play, and bred whenever every member has had its turn.

namespace evolution {

// The first four are evolve::Selection's. The last is a control, in which fitness makes no difference.
const array<string> selections = {"proportionate", "universal", "tournament", "truncation", "random"};
const int maxAttempts = 200;

// A mutation ignores the mate.
funcdef evolve::Genome@ Operator(const evolve::Genome@ parent, const evolve::Genome@ mate);
// Judges a genome by its shape alone. 0 rejects it.
funcdef double StaticScore(const evolve::Genome@ genome);

// How a tree has done. One trial is mostly luck, so all members with the same tree share one, and hand it on.
class Record {
    double weight; // Trials, of which the older count for less.
    double total;  // Of their scores, weighted alike.

    double mean() const { return weight == 0 ? 0.0 : total / weight; }
}

class Organism {
    evolve::Genome@ genome;
    Record@ record = Record();
    int turns;  // Trials that have been handed out in this generation.
    int trials; // Those that have been reported.
    private string tree;

    // It shares the record of the first of `relatives` that has the same tree.
    Organism(evolve::Genome@ genome, const array<Organism@>&in relatives) {
        @this.genome = genome;
        tree = genome.behavior().text();
        for (int i = relatives.length() - 1; i >= 0; i--) {
            if (relatives[i].tree == tree) @record = relatives[i].record;
        }
    }

    double dynamicScore() const { return record.mean(); }
}

class Population {
    evolve::GenePool@ pool;
    array<Organism@> members;
    int generation;
    Organism@ champion; // The fittest of the generation before; null until it has bred.
    double meanScore;   // The mean dynamic score of that generation.

    string selection = "tournament";
    double staticWeight = 0.1; // The share of fitness that is static.
    double changeChance = 0.6; // That a child goes through an operator, and is no plain copy.
    double memory = 0.8;       // What a trial counts for a generation later. Less adapts sooner to a new player.
    int eliteCount = 1;        // The fittest, who go on unchanged, except under random selection.
    bool isFrozen;             // Members still take turns, but scores are ignored.

    private StaticScore@ judge;
    private Dictionary<string, Operator@> operators;
    private Set<string> switchedOff;

    // Generation zero is random: each genome has from 1 to `maxParts` chromosomes.
    Population(evolve::GenePool@ pool, int size, StaticScore@ judge, int maxParts = 4) {
        if (pool is null || pool.size == 0) throw("a population needs a pool with at least one chromosome");
        if (size < 2) throw("a population needs at least 2 members, not " + size);
        if (judge is null) throw("a population needs a static score, not null");
        if (maxParts < 1) throw("a genome needs at least one part, not " + maxParts);
        @this.pool = pool;
        @this.judge = judge;
        addOperator("addition", function(parent, mate) { return evolve::addition(parent); });
        addOperator("deletion", function(parent, mate) { return evolve::deletion(parent); });
        addOperator("duplication", function(parent, mate) { return evolve::duplication(parent); });
        addOperator("insertion", function(parent, mate) { return evolve::insertion(parent, mate); });
        addOperator("translocation", function(parent, mate) { return evolve::translocation(parent, mate); });
        while (members.length() < size) members.insertLast(Organism(founder(maxParts), members));
    }

    void addOperator(const string&in name, Operator@ change) {
        if (change is null) throw("the operator '" + name + "' is null");
        if (operators.contains(name)) throw("there is already an operator called '" + name + "'");
        operators.set(name, change);
    }

    void switchOperator(const string&in name, bool isOn) {
        if (!operators.contains(name)) {
            throw("there is no operator '" + name + "'; there are " + text::join(operators.keys(), ", "));
        }
        if (isOn) switchedOff.remove(name);
        else switchedOff.insert(name);
    }

    // Whoever has had the fewest turns. Several may be on trial at once.
    Organism@ next() {
        Organism@ chosen = members[0];
        for (int i = 1; i < members.length(); i++) {
            if (members[i].turns < chosen.turns) @chosen = members[i];
        }
        chosen.turns++;
        return chosen;
    }

    // The dynamic score of one trial. It is ignored if that generation has been replaced meanwhile.
    void report(Organism@ organism, double score) {
        if (!isFinite(score) || score < 0) throw("a score must be finite and at least 0, not " + score);
        if (isFrozen || !members.contains(organism)) return;
        organism.trials++;
        organism.record.weight++;
        organism.record.total += score;
        if (triedCount() == members.length()) breed();
    }

    int triedCount() const {
        int count = 0;
        for (int i = 0; i < members.length(); i++) count += members[i].trials > 0 ? 1 : 0;
        return count;
    }

    // Each of these three has a share for every member, and adds up to 1.
    array<double>@ staticFitness() const {
        array<double> scores;
        for (int i = 0; i < members.length(); i++) scores.insertLast(judge(members[i].genome));
        return evolve::normalized(scores);
    }

    array<double>@ dynamicFitness() const {
        array<double> scores;
        for (int i = 0; i < members.length(); i++) scores.insertLast(members[i].dynamicScore());
        return evolve::normalized(scores);
    }

    array<double>@ fitness() const {
        if (!(staticWeight >= 0 && staticWeight <= 1)) throw("staticWeight must be from 0 to 1, not " + staticWeight);
        array<double>@ shares = dynamicFitness();
        array<double>@ shapes = staticFitness();
        for (int i = 0; i < shares.length(); i++) shares[i] = lerp(shares[i], shapes[i], staticWeight);
        return shares;
    }

    private void breed() {
        const int size = members.length();
        if (eliteCount < 0 || eliteCount > size) throw("eliteCount must be from 0 to " + size + ", not " + eliteCount);
        array<double>@ shares = fitness();
        array<int>@ ranking = evolve::select(evolve::truncation, shares, size, 1, 1);
        array<int>@ parents = chooseParents(shares);
        @champion = members[ranking[0]];
        meanScore = 0;
        for (int i = 0; i < size; i++) meanScore += members[i].dynamicScore() / size;
        fadeRecords();

        const int elite = selection == "random" ? 0 : eliteCount;
        array<Organism@> everyone = members, children;
        for (int i = 0; i < size; i++) {
            evolve::Genome@ genome = members[i < elite ? ranking[i] : parents[i]].genome;
            if (i >= elite) @genome = childOf(genome, members[parents[(i + 1) % size]].genome);
            children.insertLast(Organism(genome, everyone));
            everyone.insertLast(children.last());
        }
        members = children;
        generation++;
    }

    private void fadeRecords() {
        if (!(memory > 0 && memory <= 1)) throw("memory must be above 0 and at most 1, not " + memory);
        array<Record@> faded;
        for (int i = 0; i < members.length(); i++) {
            Record@ record = members[i].record;
            if (faded.contains(record)) continue;
            faded.insertLast(record);
            record.weight *= memory;
            record.total *= memory;
        }
    }

    private array<int>@ chooseParents(const array<double>&in shares) const {
        const int method = selections.find(selection);
        if (method < 0) throw("there is no selection '" + selection + "'; there are " + text::join(selections, ", "));
        const int size = shares.length();
        if (selection == "random") return evolve::select(evolve::proportionate, array<double>(size, 1), size);
        array<int>@ parents = evolve::select(evolve::Selection(method), shares, size);
        parents.shuffle(); // Two of the methods give them in order, which would pair like with like.
        return parents;
    }

    private evolve::Genome@ childOf(evolve::Genome@ parent, evolve::Genome@ mate) {
        array<string>@ names = operators.keys();
        for (int i = names.length() - 1; i >= 0; i--) {
            if (switchedOff.contains(names[i])) names.removeAt(i);
        }
        if (names.isEmpty() || !random::chance(changeChance)) return parent;
        for (int attempt = 0; attempt < maxAttempts; attempt++) {
            const string name = names[random::below(names.length())];
            Operator@ change = operators[name];
            evolve::Genome@ child = change(parent, mate);
            if (child is null) throw("the operator '" + name + "' returned null");
            if (judge(child) > 0) return child;
        }
        return parent;
    }

    private evolve::Genome@ founder(int maxParts) {
        for (int attempt = 0; attempt < maxAttempts; attempt++) {
            evolve::Genome@ genome = pool.genome(random::below(pool.size));
            for (int more = random::below(maxParts); more > 0; more--) @genome = evolve::addition(genome);
            if (judge(genome) > 0) return genome;
        }
        throw("the static score rejected " + maxAttempts + " random genomes in a row");
        return null;
    }
}

}
