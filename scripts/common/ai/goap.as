// Goal-oriented action planning: say what is wanted, and get the cheapest actions that bring it about.
// Planning is pathfinding in which a node is a state of the world and an edge is an action. This file makes that
// graph, and the engine searches it.

#include "planning.as"

namespace goap {

// Plans as it is made. All but the plan and the outcome is there to be drawn.
class Planner {
    planning::Outcome outcome;
    planning::Plan@ plan;          // Null unless one was found. It has no steps if the goal holds already.
    bool isComplete = true;        // False if the bound left states out, and so perhaps a cheaper plan.
    array<planning::State> states; // By node. The start is node 0.
    int finish;                    // One more node, which every state that meets the goal leads to at no cost.
    nav::Graph@ graph;
    nav::Search@ search;

    private const planning::Domain@ domain;
    private nav::Network network;
    private Dictionary<planning::State, int> nodesByState;
    private int maxStates;

    Planner(const planning::Domain@ domain, planning::State start, const planning::Facts&in goal,
            int maxStates = 10000) {
        if (maxStates < 1) throw("maxStates must be at least 1, not " + maxStates);
        @this.domain = domain;
        this.maxStates = maxStates;
        growGraph(start, goal);
        @search = nav::Search(graph, 0, finish, nav::dijkstra);
        search.run();
        const array<int>@ path = search.pathTo(finish);
        if (path.isEmpty()) {
            outcome = isComplete ? planning::impossible : planning::gaveUp;
        } else {
            outcome = planning::found;
            @plan = planAlong(path);
        }
    }

    private void growGraph(planning::State start, const planning::Facts&in goal) {
        array<int> goalNodes;
        nodeOf(start);
        // The list grows while it is read. No cost is negative, so nothing is gained by going on past the goal.
        for (int node = 0; node < states.length(); node++) {
            if (goal.holdIn(states[node])) goalNodes.insertLast(node);
            else addActionsFrom(node);
        }
        finish = network.addNode();
        for (int i = 0; i < goalNodes.length(); i++) network.addEdge(goalNodes[i], finish, 0);
        @graph = network.toGraph();
    }

    private void addActionsFrom(int node) {
        const planning::State state = states[node];
        for (int i = 0; i < domain.actions.length(); i++) {
            const planning::Action@ action = domain.actions[i];
            if (!action.isPossibleIn(state)) continue;
            const int next = nodeOf(action.after(state));
            if (next < 0) isComplete = false;
            else network.addEdge(node, next, action.cost);
        }
    }

    // Adds the state if it is new. -1 if there is no room for it.
    private int nodeOf(planning::State state) {
        const int known = nodesByState.get(state, -1);
        if (known >= 0 || states.length() == maxStates) return known;
        const int node = network.addNode();
        nodesByState[state] = node;
        states.insertLast(state);
        return node;
    }

    private planning::Plan@ planAlong(const array<int>@ path) const {
        planning::Plan along;
        // The last edge, to the finish, is no action.
        for (int i = 0; i + 2 < path.length(); i++) {
            along.steps.insertLast(cheapestAction(states[path[i]], states[path[i + 1]]));
        }
        return along;
    }

    // A path names only states, and two actions may join the same pair.
    private const planning::Action@ cheapestAction(planning::State before, planning::State after) const {
        const planning::Action@ cheapest;
        for (int i = 0; i < domain.actions.length(); i++) {
            const planning::Action@ action = domain.actions[i];
            if (!action.isPossibleIn(before) || action.after(before) != after) continue;
            if (cheapest is null || action.cost < cheapest.cost) @cheapest = action;
        }
        return cheapest;
    }
}

}
