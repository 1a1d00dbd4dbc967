// What the same journeys would cost with one A* for each agent.

#include "ground.as"

class Comparison {
    int searches;
    int expansions;
    private int routes; // The searches that found one, over which the two costs are summed.
    private double searchedCost;
    private double fieldCost;

    // A* gets the goal that is nearest as the crow flies, which is the cheapest way to choose one.
    void searchFrom(const Vec2&in home, const Ground@ ground, const array<Vec2>&in goals, const nav::FlowField@ field) {
        Vec2 goal = goals[0];
        for (int i = 1; i < goals.length(); i++) {
            if (goals[i].distanceTo(home) < goal.distanceTo(home)) goal = goals[i];
        }
        nav::RouteSearch search(ground.tiling, home, goal);
        search.run();
        searches++;
        expansions += search.expanded().length();
        const nav::Route@ route = search.route(false);
        if (route.status != nav::found) return;
        routes++;
        searchedCost += route.cost;
        fieldCost += field.costAt(home);
    }

    double meanSearchedCost() const { return searchedCost / max(routes, 1); }
    double meanFieldCost() const { return fieldCost / max(routes, 1); }
}
