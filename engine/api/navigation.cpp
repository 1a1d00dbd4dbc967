#include "ai/search.hpp"
#include "ai/terrain.hpp"
#include "ai/terrain_search.hpp"
#include "api/arguments.hpp"
#include "api/handles.hpp"
#include "api/topics.hpp"
#include "mission/grid_map.hpp"
#include "script/heap/container.hpp"

#include <algorithm>

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeBytes;
using script::chargeItems;
using script::TypeBinder;
using Text = const std::string&;
using C = const Cell&;

/// A map that cannot change, which notes whose edges are read: that is how a test counts a search's work.
struct GraphView : RefCounted {
    static constexpr std::size_t longestLog = 2'000'000;

    explicit GraphView(std::unique_ptr<const ai::Graph> map) : graph(std::move(map)) {}

    std::unique_ptr<const ai::Graph> graph;
    std::vector<int> reads;
    int readCount = 0;
    std::vector<ai::Edge> edges; ///< Reused by every read.
};

using Network = Handle<ai::Network>;
using Terrain = Handle<ai::Terrain>;
using Query = Handle<mission::GridQuery>;

struct Search : RefCounted {
    Search(const GraphView& map, int start, int goal, ai::Strategy strategy)
        : view(&map), search(*map.graph, start, goal, strategy) {}

    Ref<const GraphView> view;
    ai::Search search;
};

const ai::Graph& graphOf(const GraphView* view) {
    if (!view) refuseNull("the graph");
    chargeBytes(view->graph->nodeCount() * sizeof(double) * 2);
    return *view->graph;
}

Array* readEdges(GraphView& self, int node) {
    self.graph->checkNode(node);
    ++self.readCount;
    if (self.reads.size() < GraphView::longestLog) self.reads.push_back(node);
    self.graph->edgesFrom(node, self.edges);
    return Array::resultOf(self.edges);
}

double edgeCost(GraphView& self, int from, int to) {
    self.graph->checkNode(from);
    self.graph->edgesFrom(from, self.edges);
    chargeItems(self.edges.size(), 8);
    double least = HUGE_VAL;
    for (const ai::Edge& edge : self.edges) least = edge.to == to ? std::fmin(least, edge.cost) : least;
    return least;
}

Terrain* loadTerrain(Text path) {
    const mission::GridMap map = parseFile(path, [&](Text text) { return mission::parseGridMap(text, path); });
    chargeBytes(map.isOpen.size() * sizeof(double));
    return new Terrain({map.width, map.height, map.isOpen});
}

Array* loadQueries(Text path, const Terrain* terrain) {
    if (!terrain) refuseNull("the terrain");
    const auto parse = [&](Text text) {
        return mission::parseGridQueries(text, path, terrain->thing.width(), terrain->thing.height());
    };
    return handlesTo(parseFile(path, parse));
}

void bindGraphs(script::Catalog& catalog) {
    TypeBinder edge = catalog.type("Edge", "A one-way step.", asOBJ_VALUE | asOBJ_POD | asGetTypeTraits<ai::Edge>(),
                                   sizeof(ai::Edge));
    edge.constructor("void f()", "", [](ai::Edge* memory) { *memory = {}; });
    edge.constructor("void f(int to, double cost)", "From its parts.", [](ai::Edge* memory, int to, double cost) {
        *memory = {to, cost};
    });
    edge.property("int to", "The node that it leads to.", offsetof(ai::Edge, to));
    edge.property("double cost", "Finite, and not negative.", offsetof(ai::Edge, cost));
    catalog.funcdef("double Heuristic(int node)", "An estimate of the cost from a node to the goal.");

    TypeBinder graph =
        bindHandleType(catalog, "Graph", "Nodes, numbered from 0, and the edges between them. It cannot change.");
    graph.method("int get_nodeCount() const property", "How many nodes it has.",
                 [](const GraphView& self) { return self.graph->nodeCount(); });
    graph.method("array<Edge>@ edgesFrom(int node) const", "The ways out of a node. Each call counts as one expansion.",
                 readEdges);

    TypeBinder terrain = bindHandleType(catalog, "Terrain", "A grid of cells, each a wall or with a cost to enter it.");
    terrain.method("int get_width() const property", "How many columns.",
                   [](const Terrain& self) { return self.thing.width(); });
    terrain.method("int get_height() const property", "How many rows.",
                   [](const Terrain& self) { return self.thing.height(); });
    terrain.method("bool isInside(const Cell&in cell) const", "Whether it has that cell.",
                   [](const Terrain& self, C cell) { return self.thing.isInside(cell); });
    terrain.method("bool isOpen(const Cell&in cell) const", "False for a wall, and outside the grid.",
                   [](const Terrain& self, C cell) { return self.thing.isOpen(cell); });
    terrain.method("double cost(const Cell&in cell) const", "Per metre walked into it; INF for a wall.",
                   [](const Terrain& self, C cell) { return self.thing.cost(cell); });
    terrain.method("int nodeAt(const Cell&in cell) const", "Its number as a node: y * width + x.",
                   [](const Terrain& self, C cell) { return self.thing.nodeAt(cell); });
    terrain.method("Cell cellOf(int node) const", "The reverse of nodeAt.",
                   [](const Terrain& self, int node) { return self.thing.cellOf(node); });
}

void bindNetwork(script::Catalog& catalog) {
    TypeBinder type = bindHandleType(catalog, "Network", "A graph that is being built.");
    type.factory("Network@+ f()", "With no nodes.", [] { return new Network({}); });
    type.method("int addNode(const Vec2&in position = Vec2())", "Returns its number.",
                [](Network& self, const Vec2& position) { return self.thing.addNode(position); });
    type.method("void addEdge(int from, int to, double cost)", "One way only.",
                [](Network& self, int from, int to, double cost) { self.thing.addEdge(from, to, cost); });
    type.method("int get_nodeCount() const property", "How many nodes it has.",
                [](const Network& self) { return self.thing.nodeCount(); });
    type.method("Vec2 positionOf(int node) const", "Where it was added.",
                [](const Network& self, int node) { return self.thing.position(node); });
    type.method("Graph@+ toGraph() const", "A copy to search.", [](const Network& self) {
        std::vector<ai::Edge> edges;
        for (int node = 0; node < self.thing.nodeCount(); ++node) {
            self.thing.edgesFrom(node, edges);
            chargeItems(1 + edges.size() / 8);
            chargeBytes(edges.size() * sizeof(ai::Edge));
        }
        return new GraphView(std::make_unique<ai::Network>(self.thing));
    });
}

void bindMapEditing(script::Catalog& catalog) {
    TypeBinder terrain = catalog.extend("Terrain");
    terrain.factory("Terrain@+ f(int width, int height)", "All open, at cost 1.", [](int width, int height) {
        chargeBytes(std::size_t{sizeof(double)} * std::clamp(width, 0, 1 << 20) * std::clamp(height, 0, 1 << 20));
        return new Terrain({width, height});
    });
    terrain.method("void setCost(const Cell&in cell, double cost)", "Positive; INF makes a wall.",
                   [](Terrain& self, C cell, double cost) { self.thing.setCost(cell, cost); });
    terrain.method(
        "Graph@+ toGraph() const",
        "A copy to search. A step goes to one of eight neighbours, never past a wall's corner, and costs its "
        "length times the cost of the cell entered.",
        [](const Terrain& self) {
            chargeBytes(self.thing.nodeCount() * sizeof(double));
            return new GraphView(std::make_unique<ai::Terrain>(self.thing));
        });

    TypeBinder graph = catalog.extend("Graph");
    graph.method("int readCount() const", "How often edgesFrom has been called.",
                 [](const GraphView& self) { return self.readCount; });
    graph.method("array<int>@ reads() const", "The nodes that it was called for, in order; at most two million.",
                 [](const GraphView& self) { return Array::resultOf(self.reads); });
    graph.method("void forgetReads()", "Starts both again.", [](GraphView& self) {
        self.reads.clear();
        self.readCount = 0;
    });
    graph.method("double edgeCost(int from, int to) const", "Of the cheapest such edge, or INF. It is not a read.",
                 edgeCost);

    TypeBinder query = bindHandleType(catalog, "Query", "One line of a Moving AI scenario file.");
    query.method("Cell get_start() const property", "Where it starts.",
                 [](const Query& self) { return self.thing.start; });
    query.method("Cell get_goal() const property", "Where it ends.", [](const Query& self) { return self.thing.goal; });
    query.method("double get_length() const property", "The published optimum.",
                 [](const Query& self) { return self.thing.length; });
    catalog.function("Terrain@+ loadTerrain(const string&in path)", "From a Moving AI .map file.", loadTerrain);
    catalog.function("array<Query@>@ loadQueries(const string&in path, const Terrain@+ terrain)",
                     "From a Moving AI .scen file for that map.", loadQueries);
}

Search* makeSearch(const GraphView* view, int start, int goal, ai::Strategy strategy) {
    graphOf(view);
    return new Search(*view, start, goal, ai::checkedStrategy(strategy));
}

bool step(Search& self) {
    chargeItems(1);
    return self.search.step() == ai::Search::Status::Running;
}

void bindSearch(script::Catalog& catalog) {
    TypeBinder strategy = catalog.enumeration("Strategy", "Which node of the frontier a Search takes next.");
    strategy.value("breadthFirst", "The oldest.", static_cast<int>(ai::Strategy::BreadthFirst));
    strategy.value("depthFirst", "The newest.", static_cast<int>(ai::Strategy::DepthFirst));
    strategy.value("dijkstra", "The cheapest to reach.", static_cast<int>(ai::Strategy::Dijkstra));
    strategy.value("greedy", "The one that seems nearest the goal.", static_cast<int>(ai::Strategy::Greedy));
    strategy.value("aStar", "The least sum of those two.", static_cast<int>(ai::Strategy::AStar));
    strategy.value("idaStar", "The newest, up to a bound on that sum which rises each time it starts again.",
                   static_cast<int>(ai::Strategy::IterativeDeepening));

    TypeBinder type =
        bindHandleType(catalog, "Search", "The engine's own search. It does not count as reading the graph.");
    type.factory("Search@+ f(const Graph@+ graph, int start, int goal, Strategy strategy = nav::aStar)",
                 "Not yet begun. With a goal of -1 it reaches all that it can.", makeSearch);
    type.method("bool step()", "Expands one node. False once the search is over.", step);
    type.method("void run()", "Steps to the end.", [](Search& self) {
        while (step(self)) continue;
    });
    type.method("array<int>@ expanded() const", "The nodes so far, in order.",
                [](const Search& self) { return Array::resultOf(self.search.expanded()); });
    type.method("double costTo(int node) const", "Of the best path known so far, or INF.",
                [](const Search& self, int node) {
                    self.view->graph->checkNode(node);
                    return self.search.costTo(node);
                });
    type.method("array<int>@ pathTo(int node) const", "That path, from the start; empty if there is none.",
                [](const Search& self, int node) {
                    self.view->graph->checkNode(node);
                    return Array::resultOf(self.search.pathTo(node));
                });

    catalog.extend("Graph").method("double lowerBound(int from, int to) const",
                                   "The engine's own consistent heuristic.",
                                   [](const GraphView& self, int from, int to) {
                                       self.graph->checkNode(from);
                                       self.graph->checkNode(to);
                                       return self.graph->lowerBound(from, to);
                                   });
    catalog.function("array<double>@ costsTo(const Graph@+ graph, int goal)",
                     "The cost of the cheapest path from each node to the goal, or INF.",
                     [](const GraphView* view, int goal) {
                         chargeItems(graphOf(view).nodeCount() * 2);
                         return Array::resultOf(ai::costsTo(*view->graph, goal));
                     });
}

void bindPathfinder(script::Catalog& catalog) {
    using Pathfinder = Handle<ai::TerrainSearch>;
    TypeBinder type =
        bindHandleType(catalog, "Pathfinder", "The fastest A* on a terrain, for many questions. It cannot be stepped.");
    type.factory("Pathfinder@+ f(const Terrain@+ terrain)", "For the terrain as it is now.",
                 [](const Terrain* terrain) {
                     chargeBytes(thingIn(terrain, "the terrain").nodeCount() * sizeof(double) * 4);
                     return new Pathfinder(ai::TerrainSearch(terrain->thing));
                 });
    type.method("array<Cell>@ findPath(const Cell&in start, const Cell&in goal)",
                "A cheapest one, with both ends; empty if either is a wall, or there is no way.",
                [](Pathfinder& self, C start, C goal) {
                    const std::vector<Cell> path = self.thing.findPath(start, goal);
                    chargeItems(8 + self.thing.expansions());
                    return Array::resultOf(path);
                });
    type.method("double get_cost() const property", "Of the latest path; INF if there was none.",
                [](const Pathfinder& self) { return self.thing.cost(); });
}

} // namespace

void bindNavigation(script::Catalog& catalog) {
    catalog.begin("nav", "nav");
    bindGraphs(catalog);
    bindNetwork(catalog);
    catalog.begin("nav-edit", "nav");
    bindMapEditing(catalog);
    catalog.begin("nav-search", "nav");
    bindSearch(catalog);
    bindPathfinder(catalog);
}

} // namespace fulcrum::api
