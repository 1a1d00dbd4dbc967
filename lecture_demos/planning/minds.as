// The three ways of deciding, and what each must be told beyond the island's actions.

#include "common/ai/goap.as"
#include "common/ai/htn.as"
#include "common/ai/mcts.as"
#include "island.as"

interface Mind {
    planning::Plan@ think(planning::State state, double time); // Null if it sees no way.
}

// GOAP is told only the goal.
class GoapMind : Mind {
    goap::Planner@ planner;

    planning::Plan@ think(planning::State state, double time) override {
        @planner = goap::Planner(island, state, goal);
        return planner.plan;
    }
}

// HTN is told how, best way first. No method forces the door.
class HtnMind : Mind {
    htn::Planner@ planner;
    private htn::Tasks@ tasks = htn::Tasks(island);

    HtnMind() {
        tasks.addMethod("Fire", "by match", {}, {"Matches", "Wood", "Go to camp", "Strike match"});
        tasks.addMethod("Fire", "by friction", {}, {"Wood", "Go to camp", "Rub sticks"});
        tasks.addMethod("Matches", "in hand", {"has matches"}, {});
        tasks.addMethod("Matches", "from the cottage", {"!has matches"}, {"Go to cottage", "Take matches"});
        tasks.addMethod("Wood", "in hand", {"has wood"}, {});
        tasks.addMethod("Wood", "from the forest", {}, {"Axe", "Go to forest", "Chop wood"});
        tasks.addMethod("Wood", "from the beach", {}, {"Go to beach", "Gather wood"});
        tasks.addMethod("Axe", "in hand", {"has axe"}, {});
        tasks.addMethod("Axe", "from the shed", {"!locked"}, {"Go to shed", "Take axe"});
        tasks.addMethod("Axe", "behind the door", {"locked"}, {"Key", "Go to shed", "Unlock door", "Take axe"});
        tasks.addMethod("Key", "in hand", {"has key"}, {});
        tasks.addMethod("Key", "from the cottage", {}, {"Go to cottage", "Take key"});
        for (int to = 0; to < places.length(); to++) addWaysTo(to);
    }

    planning::Plan@ think(planning::State state, double time) override {
        @planner = htn::Planner(tasks, state, "Fire");
        return planner.plan;
    }

    private void addWaysTo(int to) {
        for (int from = 0; from < places.length(); from++) {
            array<string> steps;
            if (from != to) steps.insertLast(walkName(from, to));
            tasks.addMethod("Go to " + places[to], "from " + places[from], {"at " + places[from]}, steps);
        }
    }
}

// The island as a game for one. A move is an action's index, and the score is the share of the day that is left.
class Day : mcts::Position {
    private planning::State state;
    private double time;
    private bool mayWander; // Otherwise every walk must be followed by a job, which loses no good plan.
    private array<int> choices;

    Day(planning::State state, double time, bool mayWander, bool hasJustWalked = false) {
        this.state = state;
        this.time = time;
        this.mayWander = mayWander;
        if (time >= nightfall || goal.holdIn(state)) return;
        for (int i = 0; i < island.actions.length(); i++) {
            const planning::Action@ action = island.actions[i];
            if (!action.isPossibleIn(state)) continue;
            if (mayWander || !isWalk(action) || (!hasJustWalked && hasJob(action.after(state)))) choices.insertLast(i);
        }
    }

    int player() const override { return 1; }
    bool isOver() const override { return choices.isEmpty(); }
    double outcome() const override { return goal.holdIn(state) ? max(0.0, 1 - time / nightfall) : 0.0; }

    array<int>@ moves() const override {
        array<int> copy = choices;
        return copy;
    }

    mcts::Position@ after(int move) const override {
        const planning::Action@ action = island.actions[move];
        return Day(action.after(state), time + action.cost, mayWander, isWalk(action));
    }
}

// MCTS is told the score. Its plan is one step long, so it thinks before every action.
class MctsMind : Mind {
    mcts::Search@ search; // Null if there was nothing to try.
    int iterations;
    double exploration;
    bool mayWander;

    planning::Plan@ think(planning::State state, double time) override {
        const Day@ day = Day(state, time, mayWander);
        @search = null;
        if (day.isOver()) return null;
        @search = mcts::Search(day, exploration);
        search.run(iterations);
        if (search.root.totalOutcome == 0) return null; // No game that it played had a fire.
        planning::Plan plan;
        plan.steps.insertLast(island.actions[search.bestMove()]);
        return plan;
    }
}
