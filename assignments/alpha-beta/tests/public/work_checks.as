// Judges how much a search skips. Work is the number of different positions reached, summed over several cases.
#include "value_checks.as"

// These multiply the work of the engine's alpha-beta, which keeps the order of moves(). In that order every variant
// does the same work on a tree with no ties. For ordering, 300 cases were run for the solution and each alternative,
// and 50,000 workloads were resampled from them: the medians were 0.35 to 0.47, and the worst was 0.70. A random order
// has a median of 0.91, and passes about once in 80.
const double pruningAllowance = 1.5;
const double orderingAllowance = 0.75;

int64 workOf(boards::Position@ counted) {
    array<int64>@ visits = counted.visits();
    if (visits.length() < counted.visitCount()) return counted.visitCount(); // Too many to have been listed.
    Set<int64> reached;
    for (int i = visits.length() - 1; i >= 0; i--) reached.insert(visits[i]);
    return reached.length();
}

// Runs the cases until the allowance for all of them is spent.
class Workload {
    int64 yours;
    int64 plain; // Of the engine's alpha-beta, on every case.
    int64 allowed;
    array<Answer@> answers;
    Answer@ shown; // At first, the one that did worst.
    private array<Case@> cases;
    private array<int64> plainWork;
    private int casesRun;

    void add(Case@ asked, int64 work) {
        cases.insertLast(asked);
        plainWork.insertLast(work);
        plain += work;
    }

    int caseCount() {
        return cases.length();
    }

    void run(Algorithm algorithm, double allowance) {
        allowed = int64(allowance * plain);
        double worstRatio = -1;
        for (; casesRun < cases.length() && !isExcessive(); casesRun++) {
            Answer answer(algorithm, cases[casesRun]);
            answer.check();
            const int64 work = workOf(answer.counted);
            yours += work;
            answers.insertLast(answer);
            if (double(work) / plainWork[casesRun] <= worstRatio) continue;
            worstRatio = double(work) / plainWork[casesRun];
            @shown = answer;
        }
    }

    bool isExcessive() {
        return yours > allowed;
    }

    string inWords() {
        return "you reached " + text::grouped(yours) + " positions in " + casesRun + " of the " + cases.length() +
               " searches. For all of them " + text::grouped(allowed) + " are allowed, and alpha-beta in the order " +
               "of moves() reaches " + text::grouped(plain);
    }

    void replayAsBars(const array<string>&in footnotes = array<string>()) {
        array<Bar@> bars = {Bar("You, in " + casesRun + " of them", yours, isExcessive() ? faultColor : yourColor),
                            Bar("Allowed", allowed, validColor),
                            Bar("Alpha-beta with no ordering", plain, draw::slate)};
        playBars(shown.asked.position, bars,
                 "Positions reached in " + cases.length() + " searches. One of them is shown.", footnotes);
    }
}

void checkPruning(int depth, int cases) {
    Workload load;
    const double nodes = (pow(3, depth + 1) - 3) / 2;
    while (load.caseCount() < cases) {
        Case@ asked = randomCase(Tree, depth);
        const int64 work = workOf(asked.searched(prunes: true));
        if (pruningAllowance * work < nodes) load.add(asked, work); // A small tree may have too little to prune.
    }
    load.run(AlphaBeta, pruningAllowance);
    test::picture(headingOf(load.shown.asked));
    if (draw::isWatched()) replayPruning(load);
    test::expect(!load.isExcessive(), "prunes-too-little", load.inWords());
}

void replayPruning(Workload@ load) {
    Case@ asked = load.shown.asked;
    if (!TreePicture(asked).isWhole()) {
        load.replayAsBars();
        return;
    }
    Trace yours("Your alphaBeta", yourColor, load.shown.counted.visits());
    Trace valid("A valid search", validColor, asked.searched(prunes: true).visits());
    yours.answer = "reaches " + workOf(load.shown.counted);
    valid.answer = "reaches " + valid.visits.length();
    for (int i = 0; i < yours.visits.length() && load.isExcessive(); i++) {
        if (!valid.visits.contains(yours.visits[i])) yours.faults.insertLast(yours.visits[i]);
    }
    playSearches(asked, yours, valid, "A valid search skips the dashed branches. Any of them that you reached is red.");
}

// Games of Connect Four where the order of moves() is a poor one.
Workload@ hardCases(int cases) {
    Workload load;
    while (load.caseCount() < cases) {
        Case@ asked = randomCase(ConnectFour, 5);
        boards::Position@ counted = asked.searched(prunes: true);
        if (counted.visitCount() >= 3000) load.add(asked, workOf(counted));
    }
    return load;
}

void checkOrdering() {
    Workload@ load = hardCases(14);
    load.run(OrderedAlphaBeta, orderingAllowance);
    // A case that is badly ordered at its very top says most.
    for (int i = 0; i < load.answers.length() && load.isExcessive(); i++) {
        array<int> searched = orderSearched(load.answers[i]);
        if (searched.find(orderByEvaluation(load.answers[i].asked)[0]) > 2) @load.shown = load.answers[i];
    }
    test::picture(headingOf(load.shown.asked));
    const array<string> orders = {"You searched its moves in the order " + listed(orderSearched(load.shown)),
                                  "By their evaluations, the order is " + listed(orderByEvaluation(load.shown.asked))};
    if (draw::isWatched()) load.replayAsBars(orders);
    test::expect(!load.isExcessive(), "weak-ordering",
                 load.inWords() + ". One case is shown. " + text::join(orders, ". "));
}

// A move has been searched once a reply to it has been tried.
array<int> orderSearched(Answer@ answer) {
    Dictionary<int64, int> moveBefore;
    array<int>@ moves = answer.asked.position.moves();
    for (int i = 0; i < moves.length(); i++) {
        boards::Position@ next = answer.asked.after(moves[i]).position;
        array<int>@ replies = next.moves();
        for (int j = 0; j < replies.length(); j++) moveBefore[next.after(replies[j]).key] = moves[i];
    }
    Set<int> searched;
    array<int64>@ visits = answer.counted.visits();
    for (int i = 0; i < visits.length(); i++) {
        if (moveBefore.contains(visits[i])) searched.insert(moveBefore[visits[i]]);
    }
    return searched.values();
}

array<int> orderByEvaluation(Case@ asked) {
    array<int>@ moves = asked.position.moves();
    array<double>@ values = Case(asked.position, 1).moveValues();
    PriorityQueue<int> waiting;
    for (int i = 0; i < moves.length(); i++) waiting.push(moves[i], -asked.position.player * values[i]);
    array<int> order;
    while (!waiting.isEmpty()) order.insertLast(waiting.pop());
    return order;
}
