// The engine's own versions of the pose controller and of Schelling's model.

#include "api/topics.hpp"
#include "script/heap/grid.hpp"

#include "ai/pose_control.hpp"
#include "ai/segregation.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Array;
using script::Grid;

/// Charges for looking round that many cells.
ai::Neighborhood neighborhoodOf(int radius, bool wraps, std::size_t homes) {
    if (radius < 1 || radius > 100) throw InputError(fmt::format("the radius is {}; it must be from 1 to 100", radius));
    script::chargeItems(homes * (2 * radius + 1) * (2 * radius + 1), 8);
    return {radius, wraps};
}

ai::Town townIn(const Grid& grid, int radius, bool wraps, const Cell* onlyHome = nullptr) {
    if (onlyHome) grid.at(*onlyHome);
    const std::span cells(static_cast<int*>(grid.items().slot(0)), grid.items().size());
    return {cells, {grid.width(), grid.height()}, neighborhoodOf(radius, wraps, onlyHome ? 1 : cells.size())};
}

void bindSegregation(script::Catalog& catalog) {
    catalog.begin("segregation", "schelling");
    catalog.function(
        "array<Cell>@ neighbors(const Grid<int>&in town, const Cell&in home, int radius = 1, bool wraps = true)",
        "The other cells of the square round it, each once.",
        [](const Grid& town, const Cell& home, int radius, bool wraps) {
            town.at(home);
            return Array::resultOf(neighborhoodOf(radius, wraps, 1).around(home, {town.width(), town.height()}));
        });
    catalog.function(
        "bool isHappy(const Grid<int>&in town, const Cell&in home, double wanted, int radius = 1, bool wraps = true)",
        "A cell holds 0 or its resident's kind. Happy means that at least the share `wanted` of the "
        "neighbours are alike, or that there are none, or that the cell is empty.",
        [](const Grid& town, const Cell& home, double wanted, int radius, bool wraps) {
            return townIn(town, radius, wraps, &home).isHappy(home, wanted);
        });
    catalog.function("array<Cell>@ unhappy(const Grid<int>&in town, double wanted, int radius = 1, bool wraps = true)",
                     "The homes of those who are not, row by row.",
                     [](const Grid& town, double wanted, int radius, bool wraps) {
                         return Array::resultOf(townIn(town, radius, wraps).unhappy(wanted));
                     });
    catalog.function("double similarity(const Grid<int>&in town, int radius = 1, bool wraps = true)",
                     "The share of all pairs of neighbours that are alike; 1 if there is no pair.",
                     [](const Grid& town, int radius, bool wraps) { return townIn(town, radius, wraps).similarity(); });
    catalog.function("int moveUnhappy(Grid<int>& town, double wanted, int radius = 1, bool wraps = true)",
                     "Moves each who is unhappy now, in random order, to a random empty cell. Returns how many moved.",
                     [](Grid& town, double wanted, int radius, bool wraps) {
                         return townIn(town, radius, wraps).moveUnhappy(wanted, script::Host::current().random());
                     });
}

} // namespace

void bindModels(script::Catalog& catalog) {
    bindSegregation(catalog);
    catalog.begin("pose-control", "steer");
    catalog.function("Vec2 toPose(const Vec2&in position, double heading, const Vec2&in goal, double goalHeading, "
                     "double kRho = 3, double kAlpha = 8, double kBeta = -1.5, bool isBackwards = false)",
                     "Siegwart's control law, with no limits: x is the speed in m/s, and y the turn rate in rad/s.",
                     [](const Vec2& position, double heading, const Vec2& goal, double goalHeading, double rho,
                        double alpha, double beta, bool isBackwards) {
                         const ai::Drive drive =
                             ai::driveToPose(position, heading, goal, goalHeading, {rho, alpha, beta}, isBackwards);
                         return Vec2{drive.speed, drive.turnRate};
                     });
}

} // namespace fulcrum::api
