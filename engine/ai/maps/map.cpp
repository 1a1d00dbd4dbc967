#include "ai/maps/map.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::ai {

void Route::add(Place place, bool isJumpedTo) {
    if (stops.empty() || stops.back().place != place) stops.push_back({place, isJumpedTo});
}

double Route::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < stops.size(); ++i) sum += distanceBetween(stops[i - 1].place, stops[i].place);
    return sum;
}

Route Map::routeThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    Route route;
    route.add(start);
    for (const int node : nodes) route.add(place(node));
    route.add(goal);
    return route;
}

void Map::checkCell(int index) const {
    if (index >= 0 && index < cellCount()) return;
    throw InputError(fmt::format("there is no cell {}: the map has {}, numbered from 0", index, cellCount()),
                     index == noCell ? "cellAt gives -1 for a point that is off the map" : "");
}

double Map::lowerBound(int from, int to) const {
    return m_leastCostPerMetre * distanceBetween(place(from), place(to));
}

Route Map::pulledTaut(const Route& route, const std::function<bool(Place, Place)>& isClear) {
    Route taut{{route.stops.front()}};
    for (std::size_t here = 0; here + 1 < route.stops.size();) {
        std::size_t next = route.stops.size() - 1;
        while (next > here + 1 && !isClear(route.stops[here].place, route.stops[next].place)) --next;
        taut.add(route.stops[here = next].place);
    }
    return taut;
}

double checkedCost(double cost) {
    constexpr double dearest = 1e12;
    if (cost > 0 && (cost <= dearest || std::isinf(cost))) return cost;
    throw InputError(
        fmt::format("ground cannot cost {:g}: a cost is above 0 and at most 1e12, or INF for a wall", cost));
}

} // namespace fulcrum::ai
