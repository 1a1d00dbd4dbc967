// What every map has: nodes, cells, and routes between places.

#include "ai/maps/route_search.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using ai::RouteSearch;
using script::Array;
using script::TypeBinder;
using V = const Vec2&;

struct RouteHandle : RefCounted {
    RouteHandle(const RouteSearch& search, bool isSmoothed)
        : route(search.route(isSmoothed)), outcome(search.outcome()), cost(search.cost()) {}

    const ai::Route::Stop& stop(int index) const {
        if (index >= 0 && index < std::ssize(route.stops)) return route.stops[index];
        throw InputError(
            fmt::format("there is no point {}: the route has {}, numbered from 0", index, route.stops.size()));
    }

    ai::Route route;
    RouteSearch::Outcome outcome;
    double cost;
};

struct SearchHandle : RefCounted {
    SearchHandle(const MapHandle& owner, ai::Place start, ai::Place goal, ai::Strategy strategy)
        : map(owner.thing), search(upToDate(owner), start, goal, strategy) {
        script::chargeBytes(map->nodeCount() * sizeof(double) * 3);
        payFor(*map);
    }

    bool step() {
        script::chargeItems(1);
        return paid(*map, search.step());
    }

    RouteHandle* route(bool isSmoothed) const {
        Ref<RouteHandle> made = makeRef<RouteHandle>(search, isSmoothed);
        return paid(*map, std::move(made)).detach();
    }

    std::shared_ptr<const ai::Map> map;
    RouteSearch search;
};

RouteHandle* findRoute(const MapHandle& map, V start, V goal, double startHeight, double goalHeight) {
    SearchHandle search(map, checkedPlace(start, startHeight), checkedPlace(goal, goalHeight), ai::Strategy::AStar);
    while (search.step()) continue;
    return search.route(true);
}

const ai::Map& withNode(const MapHandle& handle, int node) {
    upToDate(handle).checkNode(node);
    return *handle.thing;
}

std::vector<ai::Edge> edgesOf(const ai::Map& map, int node) {
    std::vector<ai::Edge> edges;
    map.edgesFrom(node, edges);
    script::chargeItems(1 + edges.size() / 4);
    return paid(map, std::move(edges));
}

void drawMap(const MapHandle& handle, const Color& color) {
    const ai::Map& map = upToDate(handle);
    for (int index = 0; index < map.cellCount(); ++index) {
        ai::Patch cell = map.cell(index);
        const Color fill =
            std::isinf(cell.value) ? palette::gray.faded(0.5) : color.faded(0.75 - 0.6 / std::fmax(1, cell.value));
        addFigure(draw::Area{std::move(cell.outline), fill, color.faded(0.6), 1});
    }
    if (map.cellCount() > 0) return;
    for (int node = 0; node < map.nodeCount(); ++node) {
        for (const ai::Edge& edge : edgesOf(map, node)) {
            if (edge.to > node) addFigure(draw::Line{{map.place(node).point, map.place(edge.to).point}, color, 1});
        }
    }
}

void bindMapMembers(script::Catalog& catalog, const char* name, bool isDocumented) {
    using Self = const MapHandle&;
    TypeBinder type = isDocumented ? catalog.extend(name) : catalog.extend(name).undocumented();
    type.method("nav::Route@ findRoute(const Vec2&in start, const Vec2&in goal, double startHeight = 0, double "
                "goalHeight = 0) const",
                "By A*, and smoothed. Heights matter to an Octree, and choose among the floors of a NavMesh.",
                findRoute);
    type.method("bool isOpen(const Vec2&in point, double height = 0) const", "Whether a route may start or end there.",
                [](Self self, V point, double height) {
                    return paid(*self.thing, upToDate(self).isOpen(checkedPlace(point, height)));
                });
    type.method("Vec2 nearestOpen(const Vec2&in point, double height = 0, double&out foundHeight = void) const",
                "The point itself if it is open. It is an error if nothing is.",
                [](Self self, V point, double height, double& foundHeight) {
                    const ai::Place found = paid(*self.thing, upToDate(self).nearestOpen(checkedPlace(point, height)));
                    foundHeight = found.height;
                    return found.point;
                });
    type.method("int get_nodeCount() const property", "How many nodes its graph has.",
                [](Self self) { return upToDate(self).nodeCount(); });
    type.method("Vec2 positionOf(int node) const", "Where it is.",
                [](Self self, int node) { return withNode(self, node).place(node).point; });
    type.method("double heightOf(int node) const", "And how high.",
                [](Self self, int node) { return withNode(self, node).place(node).height; });
    type.method("array<nav::Edge>@ edgesFrom(int node) const", "The ways out of it.",
                [](Self self, int node) { return Array::resultOf(edgesOf(withNode(self, node), node)); });
    type.method("int get_cellCount() const property", "0 for a map of points and lines.",
                [](Self self) { return upToDate(self).cellCount(); });
    type.method("nav::Patch@+ cell(int index) const", "Its value is its cost for each metre: INF if it is closed.",
                [](Self self, int index) {
                    upToDate(self).checkCell(index);
                    return new Handle(self.thing->cell(index));
                });
    type.method("int cellAt(const Vec2&in point, double height = 0) const", "-1 if there is none.",
                [](Self self, V point, double height) {
                    return paid(*self.thing, upToDate(self).cellAt(checkedPlace(point, height)));
                });
    type.method("int cellOf(int node) const", "The cell that one is in at that node, or -1.",
                [](Self self, int node) { return withNode(self, node).cellOf(node); });
    bindDraw(catalog, "maps", "nav", name, "void draw(const draw::Color&in color = draw::sky) const",
             isDocumented ? "Its cells, darker where they cost more; or else its edges." : "", drawMap);
}

std::vector<Vec2> pointsOf(const ai::Route& route) {
    std::vector<Vec2> points;
    for (const ai::Route::Stop& stop : route.stops) points.push_back(stop.place.point);
    return points;
}

void bindRoute(script::Catalog& catalog) {
    using Outcome = RouteSearch::Outcome;
    TypeBinder outcome = catalog.enumeration("RouteStatus", "What a search for a route has come to.");
    outcome.value("searching", "It is not over.", static_cast<int>(Outcome::Searching));
    outcome.value("found", "There is a route.", static_cast<int>(Outcome::Found));
    outcome.value("startBlocked", "The start is in a wall or off the map: see nearestOpen.",
                  static_cast<int>(Outcome::StartBlocked));
    outcome.value("goalBlocked", "The goal is.", static_cast<int>(Outcome::GoalBlocked));
    outcome.value("unreachable", "Nothing joins them.", static_cast<int>(Outcome::Unreachable));

    using Self = const RouteHandle&;
    TypeBinder type = bindHandleType(catalog, "Route", "The way between two places, or why there is none.");
    type.method("RouteStatus get_status() const property", "nav::found, or why not.",
                [](Self self) { return self.outcome; });
    type.method("array<Vec2>@ points() const", "With both ends; none unless it is found.",
                [](Self self) { return Array::resultOf(pointsOf(self.route)); });
    type.method("double heightAt(int index) const", "Of one of the points.",
                [](Self self, int index) { return self.stop(index).place.height; });
    type.method("bool isJumpedTo(int index) const", "Whether a link leads to that point from the one before.",
                [](Self self, int index) { return self.stop(index).isJumpedTo; });
    type.method("double get_length() const property", "In metres, with climbs and links; INF unless it is found.",
                [](Self self) { return self.outcome == Outcome::Found ? self.route.length() : HUGE_VAL; });
    type.method("double get_cost() const property", "What the search found, before any smoothing.",
                [](Self self) { return self.cost; });
    bindDraw(catalog, "maps", "nav", "Route",
             "void draw(const draw::Color&in color = draw::blue, double width = 3) const", "With dashes for links.",
             [](Self self, const Color& color, double width) {
                 const std::vector<ai::Route::Stop>& stops = self.route.stops;
                 for (std::size_t i = 1; i < stops.size(); ++i)
                     addFigure(draw::Line{
                         {stops[i - 1].place.point, stops[i].place.point}, color, width, false, stops[i].isJumpedTo});
             });
}

void bindRouteSearch(script::Catalog& catalog) {
    TypeBinder type = bindHandleType(
        catalog, "RouteSearch", "Map.findRoute, a node at a time. It is an error to go on once the map has changed.");
    type.factory(
        "RouteSearch@+ f(const Map@+ map, const Vec2&in start, const Vec2&in goal, Strategy strategy = nav::aStar, "
        "double startHeight = 0, double goalHeight = 0)",
        "Not yet begun.",
        [](const MapHandle* map, V start, V goal, ai::Strategy strategy, double startHeight, double goalHeight) {
            thingIn(map, "the map");
            return new SearchHandle(*map, checkedPlace(start, startHeight), checkedPlace(goal, goalHeight),
                                    ai::checkedStrategy(strategy));
        });
    type.method("bool step()", "Expands one node. False once the search is over.",
                [](SearchHandle& self) { return self.step(); });
    type.method("void run()", "Steps to the end.", [](SearchHandle& self) {
        while (self.step()) continue;
    });
    type.method("array<int>@ expanded() const", "The map's nodes so far, in order.",
                [](const SearchHandle& self) { return Array::resultOf(self.search.expanded()); });
    type.method("array<int>@ nodes() const", "The map's nodes on the route, once it is found.",
                [](const SearchHandle& self) { return Array::resultOf(self.search.nodes()); });
    type.method(
        "Route@ route(bool isSmoothed = true) const",
        "Smoothing is by the funnel through cells, and else by lines of sight. Without it, the route visits each node.",
        [](const SearchHandle& self, bool isSmoothed) { return self.route(isSmoothed); });
}

void bindPatch(script::Catalog& catalog) {
    using Self = const Handle<ai::Patch>&;
    TypeBinder type = bindHandleType(catalog, "Patch", "A piece of a map, to draw.");
    type.method("array<Vec2>@ outline() const", "Counter-clockwise.",
                [](Self self) { return Array::resultOf(self.thing.outline); });
    type.method("double get_bottom() const property", "Its least height.", [](Self self) { return self.thing.bottom; });
    type.method("double get_top() const property", "Its greatest.", [](Self self) { return self.thing.top; });
    type.method("double get_value() const property", "What gave it says what this is.",
                [](Self self) { return self.thing.value; });
}

} // namespace

TypeBinder bindMapType(script::Catalog& catalog, const char* name, const char* doc) {
    TypeBinder type =
        bindHandleType(catalog, name, catalog.keep(fmt::format("{} It is a nav::Map, and has all that has.", doc)));
    type.method("Map@+ opImplCast()", "", [](MapHandle* self) { return self; });
    type.method("const Map@+ opImplCast() const", "", [](const MapHandle* self) { return self; });
    bindMapMembers(catalog, name, false);
    return type;
}

void bindRoutes(script::Catalog& catalog) {
    catalog.begin("maps", "nav");
    bindPatch(catalog);
    bindRoute(catalog);
    bindHandleType(catalog, "Map", "Any map of a space: a graph that a route can join and leave at any open place.");
    bindMapMembers(catalog, "Map", true);
    bindRouteSearch(catalog);
}

} // namespace fulcrum::api
