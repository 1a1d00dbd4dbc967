// Judges findCorridor and planJourney.
#include "corridor_costs.as"
#include "funnel_checks.as"

import array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) from "submission";
import Journey planJourney(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) from "submission";

string endsOf(const Trip@ trip) {
    return "from " + show(trip.start) + " to " + show(trip.goal);
}

Panel@ panelOf(const Trip@ trip, const string&in heading, const array<int>&in corridor) {
    Panel panel(heading);
    panel.ends = {trip.start, trip.goal};
    panel.shaded = corridor;
    return panel;
}

// Shows the trip, and returns a copy of its mesh for the submission to read.
Mesh@ pose(const Trip@ trip) {
    showCase(trip.mesh, panelOf(trip, "The case", {}), endsOf(trip) + "\n" + describe(trip.mesh));
    Mesh copy = trip.mesh;
    return copy;
}

void failCorridor(const Trip@ trip, const array<int>&in corridor, const string&in diagnosis, const string&in message,
                  const array<Vec2>&in faults = array<Vec2>()) {
    Panel@ yours = panelOf(trip, corridor.isEmpty() ? "You found no corridor" : "Your corridor", corridor);
    yours.faults = faults;
    failBeside(trip.mesh, yours, panelOf(trip, trip.good.isEmpty() ? "There is no way" : "A valid corridor", trip.good),
               diagnosis, endsOf(trip) + ", you returned " + show(corridor) + ": " + message);
}

void checkLegal(const Trip@ trip, const array<int>&in corridor) {
    if (corridor.isEmpty()) {
        if (!trip.good.isEmpty()) failCorridor(trip, corridor, "no-corridor", "one way is " + show(trip.good));
        return;
    }
    const string fault = referee::faultOfCorridor(trip.mesh, trip.start, corridor, trip.goal);
    if (!fault.isEmpty() && trip.good.isEmpty()) failCorridor(trip, corridor, "no-way", "there is no way; " + fault);
    if (!fault.isEmpty()) failCorridor(trip, corridor, "bad-corridor", fault);
    for (int i = 0; i < corridor.length(); i++) {
        if (trip.mesh.isOpen(corridor[i])) continue;
        failCorridor(trip, corridor, "enters-closed", "polygon " + corridor[i] + " is closed",
                     {centerOf(trip.mesh.polygons[corridor[i]])});
    }
}

string diagnoseCost(const Trip@ trip, const array<int>&in corridor) {
    if (trip.isCostly(corridor) == trip.isCostly(trip.good)) return "long-corridor";
    return trip.isCostly(corridor) ? "ignores-costs" : "shuns-costs";
}

// The corridor is legal.
void checkCheap(const Trip@ trip, const array<int>&in corridor) {
    if (corridor.isEmpty() || trip.costOf(corridor) <= slack * trip.zigzag) return;
    failCorridor(trip, corridor, diagnoseCost(trip, corridor),
                 "the cheapest walk through it costs " + show(trip.costOf(corridor)) + ", and the limit is " +
                     show(slack * trip.zigzag) + ". A walk through " + show(trip.good) + " costs " +
                     show(trip.costOf(trip.good)));
}

void checkCorridor(const Trip@ trip) {
    const array<int> corridor = findCorridor(pose(trip), copyOf(trip.start), copyOf(trip.goal));
    checkLegal(trip, corridor);
    checkCheap(trip, corridor);
}

// With an end on an outline, what a corridor seems to cost depends on the polygon that it is taken to be in.
enum Ends { InsidePolygons, OnOutlines }

void checkJourney(const Trip@ trip, Ends ends = InsidePolygons) {
    const Journey journey = planJourney(pose(trip), copyOf(trip.start), copyOf(trip.goal));
    checkLegal(trip, journey.corridor);
    if (ends == InsidePolygons) checkCheap(trip, journey.corridor);
    if (!journey.corridor.isEmpty()) {
        Passage(trip.mesh, trip.start, journey.corridor, trip.goal).judge(journey.path);
    } else if (!journey.path.isEmpty()) {
        failCorridor(trip, journey.corridor, "no-way", "there is no way, but your path is " + show(journey.path));
    }
}

// The ring road, with every strip of its short way at that cost.
Mesh@ ringWithCost(int strips, int height, double cost) {
    Mesh@ mesh = meshOf(ringRoad(strips, height));
    for (int i = 1; i <= strips; i++) mesh.costs[mesh.costs.length() - i] = cost;
    return mesh;
}
