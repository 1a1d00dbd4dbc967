// Hierarchical task networks: say how each task can be done, and get the first way that works.
// A task is an action, or a compound task whose methods each break it into smaller tasks. Costs play no part:
// the order of the methods is their author's preference.

#include "planning.as"

namespace htn {

class Method {
    string name;
    planning::Facts needs;
    array<string> subtasks;
}

// The compound tasks of a domain.
class Tasks {
    const planning::Domain@ domain;
    private Dictionary<string, array<Method@>> methodsByTask;

    Tasks(const planning::Domain@ domain) { @this.domain = domain; }

    // A task's first method declares it. A subtask may be declared later, and may be the task itself.
    void addMethod(const string&in task, const string&in name, const array<string>&in needs,
                   const array<string>&in subtasks) {
        Method method;
        method.name = name;
        method.needs = domain.factsOf(needs);
        method.subtasks = subtasks;
        methodsByTask[task].insertLast(method);
    }

    const array<Method@>@ methodsOf(const string&in task) const { return methodsByTask.get(task); }

    // Checks every method, so that a misspelt name does not lie in wait in one that is seldom used.
    void checkNames(const string&in root) const {
        checkName(root, "the task to plan");
        const array<string>@ names = methodsByTask.keys();
        for (int i = 0; i < names.length(); i++) {
            const array<Method@>@ methods = methodsOf(names[i]);
            for (int j = 0; j < methods.length(); j++) checkSubtasks(names[i], methods[j]);
        }
    }

    private void checkSubtasks(const string&in task, const Method@ method) const {
        const string use = "in the method '" + method.name + "' of '" + task + "'";
        for (int i = 0; i < method.subtasks.length(); i++) checkName(method.subtasks[i], use);
    }

    private void checkName(const string&in task, const string&in use) const {
        const bool isAction = domain.findAction(task) !is null;
        if (isAction != methodsByTask.contains(task)) return;
        throw("'" + task + "', " + use + ", is " + (isAction ? "both an action and" : "neither an action nor") +
              " a compound task");
    }
}

enum Fate {
    kept,    // It is part of the plan.
    refused, // Its preconditions did not hold.
    undone   // It was possible, but something after it was not.
}

// One try at an action, or at one method of a compound task.
class Attempt {
    string task;
    const planning::Action@ action; // One of these two is null.
    const Method@ method;
    int depth; // How many compound tasks it is inside.
    Fate fate;
}

// The tasks still to do. A list never changes, so remembering one to come back to costs nothing.
class Agenda {
    string task;
    int depth;
    const Agenda@ rest;

    Agenda(const string&in task, int depth, const Agenda@ rest) {
        this.task = task;
        this.depth = depth;
        @this.rest = rest;
    }
}

// Where the planner has got to.
class Progress {
    planning::State state;
    const Agenda@ agenda;
    int nextMethod; // Of the agenda's first task.
    int keptCount;
}

// Plans as it is made.
class Planner {
    planning::Outcome outcome;
    planning::Plan@ plan;     // Null unless one was found.
    array<Attempt@> attempts; // In order, to be drawn: each task is followed by its subtasks.

    private const Tasks@ tasks;
    private int maxDepth;
    private Progress now;
    private array<Progress> alternatives; // Where a task still has a method to try. The latest is last.
    private array<Attempt@> keptAttempts;

    Planner(const Tasks@ tasks, planning::State start, const string&in task, int maxAttempts = 10000,
            int maxDepth = 100) {
        if (maxAttempts < 1) throw("maxAttempts must be at least 1, not " + maxAttempts);
        if (maxDepth < 1) throw("maxDepth must be at least 1, not " + maxDepth);
        tasks.checkNames(task);
        @this.tasks = tasks;
        this.maxDepth = maxDepth;
        now.state = start;
        @now.agenda = Agenda(task, 0, null);
        outcome = workThroughAgenda(maxAttempts);
        if (outcome == planning::found) @plan = keptActions();
        else undoTo(0);
    }

    private planning::Outcome workThroughAgenda(int maxAttempts) {
        while (now.agenda !is null) {
            if (attempts.length() == maxAttempts) return planning::gaveUp;
            if (tryNextTask()) continue;
            if (alternatives.isEmpty()) return planning::impossible;
            now = alternatives.last();
            alternatives.removeLast();
            undoTo(now.keptCount);
        }
        return planning::found;
    }

    private bool tryNextTask() {
        Attempt attempt;
        attempt.task = now.agenda.task;
        attempt.depth = now.agenda.depth;
        @attempt.action = tasks.domain.findAction(attempt.task);
        attempts.insertLast(attempt);
        const bool isPossible = attempt.action is null ? tryMethod(attempt) : tryAction(attempt.action);
        attempt.fate = isPossible ? kept : refused;
        if (isPossible) keptAttempts.insertLast(attempt);
        return isPossible;
    }

    private bool tryAction(const planning::Action@ action) {
        if (!action.isPossibleIn(now.state)) return false;
        now.state = action.after(now.state);
        @now.agenda = now.agenda.rest;
        return true;
    }

    private bool tryMethod(Attempt@ attempt) {
        if (attempt.depth >= maxDepth) {
            throw("the task '" + attempt.task + "' is nested more than " + maxDepth +
                  " deep: give it a method that ends the recursion, or raise maxDepth");
        }
        const array<Method@>@ methods = tasks.methodsOf(attempt.task);
        @attempt.method = methods[now.nextMethod];
        if (now.nextMethod + 1 < methods.length()) rememberNextMethod();
        if (!attempt.method.needs.holdIn(now.state)) return false;
        now.nextMethod = 0;
        @now.agenda = now.agenda.rest;
        for (int i = attempt.method.subtasks.length() - 1; i >= 0; i--) {
            @now.agenda = Agenda(attempt.method.subtasks[i], attempt.depth + 1, now.agenda);
        }
        return true;
    }

    private void rememberNextMethod() {
        alternatives.insertLast(now);
        alternatives.last().nextMethod++;
        alternatives.last().keptCount = keptAttempts.length();
    }

    private void undoTo(int keptCount) {
        for (int i = keptCount; i < keptAttempts.length(); i++) keptAttempts[i].fate = undone;
        keptAttempts.resize(keptCount);
    }

    private planning::Plan@ keptActions() const {
        planning::Plan actions;
        for (int i = 0; i < keptAttempts.length(); i++) {
            if (keptAttempts[i].action !is null) actions.steps.insertLast(keptAttempts[i].action);
        }
        return actions;
    }
}

}
