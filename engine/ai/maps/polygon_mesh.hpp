#pragma once

#include "ai/maps/funnel.hpp"
#include "ai/maps/map.hpp"

#include <cstdint>

namespace fulcrum::ai {

/// Convex cells, which may lie over one another. Its nodes are the ways between them: the middle of each shared edge,
/// once for each direction, and the far end of each link.
class PolygonMesh : public Map {
public:
    /// Area 0 is plain ground.
    static constexpr int areaCount = 30;

    struct Face {
        Polygon outline; ///< Counter-clockwise.
        std::vector<double> heights;
        int area = 0;
    };
    /// A jump, a ladder or a teleporter. It counts only while both ends are on the mesh.
    struct Link {
        Place from;
        Place to;
        double cost;
        std::uint32_t flags;
    };

    PolygonMesh() = default;
    /// Flat, in either direction. Throws InputError for one that is not convex or has no inside.
    explicit PolygonMesh(const std::vector<Polygon>& polygons);

    /// These throw InputError for an unknown area or a bad cost.
    void setArea(int area, double costPerMetre, std::uint32_t flags);
    void addLink(const Link& link);
    /// Areas and links with any of these flags are closed.
    void avoid(std::uint32_t flags);
    std::uint32_t avoided() const { return m_avoided; }
    int areaOf(int index) const { return m_faces[index].area; }
    /// Of a link, both are where it starts.
    Portal portalOf(int node) const;

    int nodeCount() const override { return static_cast<int>(m_gates.size()); }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    Place place(int node) const override { return m_gates[node].exit; }
    bool isOpen(Place place) const override;
    Place nearestOpen(Place place) const override;
    std::vector<Edge> entrances(Place start) const override;
    std::vector<Edge> exits(Place goal) const override;
    double directCost(Place start, Place goal) const override;
    Route routeThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    Route smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    int cellCount() const override { return static_cast<int>(m_faces.size()); }
    Patch cell(int index) const override;
    /// Of those over and under it, the nearest in height.
    int cellAt(Place place) const override;
    int cellOf(int node) const override { return m_gates[node].to; }

protected:
    /// Faces are joined where edges overlap, and their heights differ by no more than `climb`.
    void setFaces(std::vector<Face> faces, double climb);
    static void checkArea(int area);

private:
    struct Area {
        double cost = 1;
        std::uint32_t flags = 0;
    };
    struct Gate {
        int from;
        int to;
        Portal portal;
        Place entry;
        Place exit;
        int link = -1;
    };

    void findGates();
    void joinIfAdjacent(int first, int second);
    void addGate(const Gate& gate);
    double costIn(int face) const;
    double heightAt(int face, Vec2 point) const;
    void edgesAcross(int face, Place from, std::vector<Edge>& edges) const;
    /// Adds the shortest way from the route's end, through gates that are not links.
    void walk(Route& route, const std::vector<int>& gates, Place goal) const;

    std::vector<Face> m_faces;
    std::vector<Bounds> m_faceBounds;
    double m_climb = 0;
    std::vector<Area> m_areas{areaCount};
    std::vector<Link> m_links;
    std::uint32_t m_avoided = 0;
    std::vector<Gate> m_gates;
    std::vector<std::vector<int>> m_gatesOut; ///< By face.
};

} // namespace fulcrum::ai
