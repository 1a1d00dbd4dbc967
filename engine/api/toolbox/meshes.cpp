// Maps of convex polygons, and the funnel.

#include "ai/maps/nav_mesh.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using ai::NavMesh;
using ai::PolygonMesh;
using script::Array;
using script::TypeBinder;
using V = const Vec2&;

constexpr double skyHigh = 1e5;

PolygonMesh& meshIn(const MapHandle& handle) {
    return static_cast<PolygonMesh&>(*handle.thing);
}

NavMesh& navMeshIn(const MapHandle& handle) {
    return static_cast<NavMesh&>(*handle.thing);
}

std::vector<ai::Patch> rebuild(NavMesh& mesh) {
    script::chargeItems(mesh.staleTiles() * mesh.voxelsPerTile() + mesh.tileCount() / 8);
    return paid(mesh, mesh.update());
}

ai::Prism prismOf(const Array& outline, double bottom, double top, std::string_view what) {
    ai::requireWithin(bottom, -HUGE_VAL, skyHigh, "the bottom");
    return {simplePolygonIn(outline, what), bottom, ai::requireWithin(top, bottom, HUGE_VAL, "the top")};
}

void addLink(MapHandle& self, V from, V to, double cost, bool isTwoWay, asUINT flags, double fromHeight,
             double toHeight) {
    const ai::Place start = checkedPlace(from, fromHeight);
    const ai::Place end = checkedPlace(to, toHeight);
    meshIn(self).addLink({start, end, cost, flags});
    if (isTwoWay) meshIn(self).addLink({end, start, cost, flags});
    payFor(*self.thing);
}

void bindMeshMembers(TypeBinder type) {
    using Self = const MapHandle&;
    type.method(
        "void portalOf(int node, Vec2&out left, Vec2&out right) const",
        "The edge that a node is the middle of, as one who crosses it sees it. Of a link, both are where it starts.",
        [](Self self, int node, Vec2& left, Vec2& right) {
            upToDate(self);
            const ai::Portal portal = meshIn(self).portalOf(node);
            left = portal.left;
            right = portal.right;
        });
    type.method(
        "void addLink(const Vec2&in from, const Vec2&in to, double cost, bool isTwoWay = false, uint flags = 0, "
        "double fromHeight = 0, double toHeight = 0)",
        "A jump, a ladder or a teleporter. It counts while both ends are on the mesh.", addLink);
    type.method("void avoid(uint flags)",
                "Closes the areas and links that have any of these flags, and opens the rest.",
                [](MapHandle& self, asUINT flags) { meshIn(self).avoid(flags); });
}

void bindScenery(TypeBinder type) {
    type.method("int addObstacle(const array<Vec2>&in outline, double bottom = -INF, double top = INF)",
                "Returns its id. One can step over a low one, and walk under a high one.",
                [](MapHandle& self, const Array& outline, double bottom, double top) {
                    return paid(*self.thing,
                                navMeshIn(self).addObstacle(prismOf(outline, bottom, top, "the obstacle")));
                });
    type.method("void moveObstacle(int id, const array<Vec2>&in outline)",
                "Only the tiles near the old and new outlines are rebuilt.",
                [](MapHandle& self, int id, const Array& outline) {
                    navMeshIn(self).moveObstacle(id, simplePolygonIn(outline, "the obstacle"));
                    payFor(*self.thing);
                });
    type.method("void removeObstacle(int id)", "Its id is not used again.",
                [](MapHandle& self, int id) { navMeshIn(self).removeObstacle(id); });
    type.method("void addFloor(const array<Vec2>&in outline, const array<double>&in heights)",
                "A platform, a ramp or a bridge, with a height for each corner. A slope of more than 45 degrees cannot "
                "be walked.",
                [](MapHandle& self, const Array& outline, const Array& heights) {
                    navMeshIn(self).addFloor({simplePolygonIn(outline, "the floor"), heights.toVector<double>()});
                });
    type.method("void paint(const array<Vec2>&in outline, int area, double bottom = -INF, double top = INF)",
                "Gives the ground there, between those heights, an area from 0 to 29. All starts as 0.",
                [](MapHandle& self, const Array& outline, int area, double bottom, double top) {
                    navMeshIn(self).paint(prismOf(outline, bottom, top, "the outline"), area);
                });
    type.method("void setArea(int area, double cost, uint flags = 0)",
                "What each metre of it costs, and its flags for avoid. Nothing is rebuilt.",
                [](MapHandle& self, int area, double cost, asUINT flags) { meshIn(self).setArea(area, cost, flags); });
    type.method("int areaOf(int cell) const", "As it was painted.", [](const MapHandle& self, int cell) {
        upToDate(self).checkCell(cell);
        return meshIn(self).areaOf(cell);
    });
}

void bindNavMesh(script::Catalog& catalog) {
    using Stage = NavMesh::Stage;
    TypeBinder stage =
        catalog.enumeration("MeshStage", "The steps by which Recast makes a NavMesh, and what each patch's value is.");
    stage.value("voxels", "The tops of voxels that have room above them to stand: 0.", static_cast<int>(Stage::Voxels));
    stage.value("walkable", "Those that are the agent's radius from any edge: the area.",
                static_cast<int>(Stage::Walkable));
    stage.value("distances", "The same: metres to the nearest edge.", static_cast<int>(Stage::Distances));
    stage.value("regions", "The same: the number of its watershed region, from 1.", static_cast<int>(Stage::Regions));
    stage.value("contours", "Each region's outline, simplified: its number.", static_cast<int>(Stage::Contours));
    stage.value("polygons", "The convex cells: the area.", static_cast<int>(Stage::Polygons));

    TypeBinder type = bindMapType(catalog, "NavMesh",
                                  "Convex cells that Recast makes from floors and obstacles, in tiles. A node is the "
                                  "middle of a shared edge, in one direction, or the end of a link.");
    type.factory(
        "NavMesh@+ f(const Vec2&in corner, const Vec2&in opposite, double agentRadius = 0.5, double voxelSize = 0.25, "
        "double agentHeight = 1.8, double climb = 0.4, int voxelsPerTile = 32)",
        "An empty room with its floor at height 0. `climb` is the highest step. Outlines are good to about a voxel.",
        [](V corner, V opposite, double radius, double voxelSize, double height, double climb, int voxelsPerTile) {
            auto mesh = std::make_shared<NavMesh>(
                NavMesh::Settings{roomBetween(corner, opposite), radius, voxelSize, height, climb, voxelsPerTile});
            script::chargeItems(mesh->tileCount());
            return new MapHandle(std::move(mesh));
        });
    bindScenery(type);
    bindMeshMembers(type);
    type.method("array<Patch@>@ update()",
                "Rebuilds the tiles that have changed, and returns them. Any question does so too.",
                [](MapHandle& self) { return handlesTo(rebuild(navMeshIn(self))); });
    type.method("array<Patch@>@ patchesAt(MeshStage stage) const",
                "What Recast has at that stage, lowest first. It builds every tile again.",
                [](const MapHandle& self, int which) {
                    const NavMesh& mesh = navMeshIn(self);
                    ai::requireWithin(which, 0, static_cast<int>(Stage::Polygons), "the stage");
                    script::chargeBytes(mesh.tileCount() * mesh.voxelsPerTile() * 128);
                    return handlesTo(paid(mesh, mesh.patchesAt(static_cast<Stage>(which))));
                });
}

Handle<ai::Funnel>* funnelThrough(V start, const Array& leftEnds, const Array& rightEnds, V goal) {
    const std::vector<Vec2> lefts = pointsIn(leftEnds);
    const std::vector<Vec2> rights = pointsIn(rightEnds);
    if (lefts.size() != rights.size())
        throw InputError(fmt::format("there are {} left ends but {} right ends", lefts.size(), rights.size()));
    std::vector<ai::Portal> portals;
    for (std::size_t i = 0; i < lefts.size(); ++i) portals.push_back({lefts[i], rights[i]});
    return new Handle(ai::Funnel(checkedPoint(start), std::move(portals), checkedPoint(goal)));
}

std::vector<Vec2> pathOf(const ai::Funnel& funnel) {
    std::vector<Vec2> points;
    for (const ai::Funnel::Corner& corner : funnel.corners()) points.push_back(corner.point);
    return points;
}

void bindFunnel(script::Catalog& catalog) {
    using Funnel = Handle<ai::Funnel>;
    TypeBinder type = bindHandleType(
        catalog, "Funnel", "The shortest path through a row of portals between convex cells, one portal at a time.");
    type.factory(
        "Funnel@+ f(const Vec2&in start, const array<Vec2>&in lefts, const array<Vec2>&in rights, const Vec2&in goal)",
        "Each portal's ends are left and right for one who walks through it.", funnelThrough);
    type.method("bool step()",
                "Narrows to the next portal, or turns a corner and goes back to it. False once it is at the goal.",
                [](Funnel& self) { return self.thing.step(); });
    type.method("void run()", "Steps to the end.", [](Funnel& self) {
        while (self.thing.step()) script::chargeItems(1);
    });
    type.method("array<Vec2>@ points() const", "The path so far. The last is the apex.",
                [](const Funnel& self) { return Array::resultOf(pathOf(self.thing)); });
    type.method("Vec2 get_left() const property", "The end of its left side.",
                [](const Funnel& self) { return self.thing.mouth().left; });
    type.method("Vec2 get_right() const property", "And of its right.",
                [](const Funnel& self) { return self.thing.mouth().right; });
    bindDraw(catalog, "maps", "nav", "Funnel", "void draw() const", "The path so far, and the two sides.",
             [](const Funnel& self) {
                 const Vec2 apex = self.thing.corners().back().point;
                 const auto [left, right] = self.thing.mouth();
                 addFigure(draw::Area{{apex, right, left}, palette::yellow.faded(0.5)});
                 addFigure(draw::Line{{apex, left}, palette::green, 3});
                 addFigure(draw::Line{{apex, right}, palette::red, 3});
                 addFigure(draw::Line{pathOf(self.thing), palette::blue, 3});
             });
}

} // namespace

ai::Map& upToDate(const MapHandle& handle) {
    if (auto* mesh = dynamic_cast<NavMesh*>(handle.thing.get())) rebuild(*mesh);
    return *handle.thing;
}

void bindMeshes(script::Catalog& catalog) {
    catalog.begin("maps", "nav");
    bindNavMesh(catalog);
    TypeBinder type = bindMapType(
        catalog, "PolygonMesh",
        "Convex cells of your own, which are joined where their edges overlap. Its nodes are as a NavMesh's.");
    type.factory("PolygonMesh@+ f(const array<array<Vec2>>&in polygons)", "They keep their order, as cells.",
                 [](const Array& polygons) {
                     auto mesh = std::make_shared<PolygonMesh>(simplePolygonsIn(polygons));
                     payFor(*mesh);
                     return new MapHandle(std::move(mesh));
                 });
    bindMeshMembers(type);
    bindFunnel(catalog);
}

} // namespace fulcrum::api
