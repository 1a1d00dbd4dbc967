#include "common/ai/htn.as"
#include "planning_problems.as"

string towerMove(int discs, int from, int to) { return "tower of " + discs + " from " + from + " to " + to; }

void checkHanoi(int discs) {
    const planning::Domain@ domain = hanoi(discs);
    htn::Tasks tasks(domain);
    for (int i = 0; i < 9; i++) {
        const int from = i / 3;
        const int to = i % 3;
        const int spare = 3 - from - to;
        if (from == to) continue;
        tasks.addMethod(towerMove(0, from, to), "nothing", {}, {});
        for (int n = 0; n < discs; n++) {
            tasks.addMethod(towerMove(n + 1, from, to), "by the spare peg", {},
                            {towerMove(n, from, spare), discMove(n, from, to), towerMove(n, spare, to)});
        }
    }
    const planning::State start = domain.stateOf(towerOn(0, discs));
    htn::Planner planner(tasks, start, towerMove(discs, 0, 2));
    expectNear(planner.plan.steps.length(), 2 ** discs - 1, 0, "the number of moves");
    expect(planner.plan.stillHolds(start, domain.factsOf(towerOn(2, discs))), "the moves are legal, and move it all");
}

// Taking a taxi works, but leaves nothing for the ticket.
htn::Tasks@ outing() {
    planning::Domain domain({"cash", "there"});
    domain.addAction("Taxi", 1, {"cash"}, {"there", "!cash"});
    domain.addAction("Walk", 5, {}, {"there"});
    domain.addAction("Pay", 1, {"cash", "there"}, {"!cash"});
    htn::Tasks tasks(domain);
    tasks.addMethod("See film", "go and pay", {}, {"Travel", "Pay"});
    tasks.addMethod("Travel", "ride", {}, {"Taxi"});
    tasks.addMethod("Travel", "on foot", {}, {"Walk"});
    return tasks;
}

string traceOf(const htn::Planner@ planner) {
    const array<string> marks = {"+", "!", "-"}; // By Fate.
    string trace;
    for (int i = 0; i < planner.attempts.length(); i++) {
        trace += marks[planner.attempts[i].fate] + planner.attempts[i].depth + planner.attempts[i].task;
    }
    return trace;
}

void checkBacktracking() {
    const htn::Tasks@ tasks = outing();
    const planning::State cash = tasks.domain.stateOf({"cash"});
    htn::Planner planner(tasks, cash, "See film");
    expect(planner.plan.describe() == "Walk, Pay", "it goes back into a task that had succeeded");
    expect(traceOf(planner) == "+0See film-1Travel-2Taxi!1Pay+1Travel+2Walk+1Pay", "the attempts tell the story");
    htn::Planner penniless(tasks, 0, "See film");
    expect(penniless.outcome == planning::impossible && penniless.plan is null, "there is no film without cash");
    expect(!traceOf(penniless).contains("+"), "nothing is kept of a failure");
    expect(htn::Planner(tasks, cash, "See film", 7).outcome == planning::found, "seven attempts are enough");
    expect(htn::Planner(tasks, cash, "See film", 6).outcome == planning::gaveUp, "six are not");
    expect(htn::Planner(tasks, 0, "Walk").plan.describe() == "Walk", "an action is a task");
}

// Random tasks, numbered after the actions. Each uses only lower numbers, so all its expansions can be listed.
class RandomTasks {
    RandomProblem@ problem = RandomProblem(6);
    htn::Tasks@ tasks;
    array<array<string>> expansions; // By task, in order of preference: words such as "m2 a0 a5", for what must hold.
    private array<array<string>> methodNeeds;

    RandomTasks() {
        @tasks = htn::Tasks(problem.domain);
        for (int i = 0; i < problem.costs.length(); i++) expansions.insertLast({" a" + i});
        for (int i = 0; i < 3; i++) {
            array<string> ways;
            for (int j = 0; j < 2; j++) addMethod(ways);
            expansions.insertLast(ways);
        }
    }

    // The actions of the first expansion of the last task that can be carried out.
    string firstThatWorks() const {
        const array<string>@ ways = expansions[expansions.length() - 1];
        for (int i = 0; i < ways.length(); i++) {
            const string actions = carryOut(ways[i].split(" "));
            if (actions != "none") return actions;
        }
        return "none";
    }

    private void addMethod(array<string>@ ways) {
        const int task = expansions.length();
        const int first = random::between(task - 3, task - 1);
        const int second = random::between(task - 3, task - 1);
        for (int i = 0; i < expansions[first].length(); i++) {
            for (int j = 0; j < expansions[second].length(); j++) {
                ways.insertLast(" m" + methodNeeds.length() + expansions[first][i] + expansions[second][j]);
            }
        }
        methodNeeds.insertLast(randomClaims(0.1));
        tasks.addMethod("" + task, "random", methodNeeds.last(), {"" + first, "" + second});
    }

    private string carryOut(const array<string>@ words) const {
        string world = worldAfter(problem.start, "");
        array<string> actions;
        for (int i = 1; i < words.length(); i++) {
            const int number = text::toInt(words[i].substr(1));
            const bool isMethod = words[i].startsWith("m");
            if (!claimsHold(isMethod ? methodNeeds[number] : problem.needs[number], world)) return "none";
            if (isMethod) continue;
            world = worldAfter(problem.effects[number], world);
            actions.insertLast("" + number);
        }
        return text::join(actions, ", ");
    }
}

void checkRandomProblems() {
    int impossibleCount;
    int backtrackedCount;
    for (int i = 0; i < 200; i++) {
        RandomTasks made;
        htn::Planner planner(made.tasks, made.problem.domain.stateOf(made.problem.start),
                             "" + (made.expansions.length() - 1));
        const string actions = planner.outcome == planning::impossible ? "none" : planner.plan.describe();
        expect(actions == made.firstThatWorks(), "plan " + i + " is " + made.firstThatWorks() + ", not " + actions);
        if (planner.plan is null) impossibleCount++;
        else if (traceOf(planner).contains("-")) backtrackedCount++;
    }
    expect(impossibleCount >= 10 && backtrackedCount >= 10, "some problems are impossible, and some need backtracking");
}

void planWith(const string&in task, const array<string>&in needs, const array<string>&in subtasks) {
    htn::Tasks@ tasks = outing();
    tasks.addMethod(task, "extra", needs, subtasks);
    htn::Planner(tasks, 0, task);
}

void checkMisuse() {
    expectError(function() { planWith("Pace", {}, {"Walk", "Pace"}); }, "'Pace' is nested more than 100 deep");
    expectError(function() { planWith("Dither", {}, {"Dither", "Walk"}); }, "'Dither' is nested more than 100 deep");
    expectError(function() { planWith("Travel", {}, {"Fly"}); },
                "'Fly', in the method 'extra' of 'Travel', is neither");
    expectError(function() { planWith("Walk", {}, {}); }, "is both an action and a compound task");
    expectError(function() { planWith("Travel", {"wings"}, {}); }, "unknown fact 'wings'");
    expectError(function() { htn::Planner(outing(), 0, "Nap"); }, "'Nap', the task to plan, is neither");
    expectError(function() { htn::Planner(outing(), 0, "Walk", 0); }, "maxAttempts must be at least 1");
    expectError(function() { htn::Planner(outing(), 0, "Walk", 9, 0); }, "maxDepth must be at least 1");
}

void main() {
    random::restart(1);
    for (int discs = 1; discs <= 10; discs++) checkHanoi(discs);
    checkBacktracking();
    checkRandomProblems();
    checkMisuse();
    sim::quit();
}
