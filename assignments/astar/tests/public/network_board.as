// Draws a graph that is not a grid, with its costs and estimates where there is room.
#include "problem.as"

const draw::Color estimateColor = draw::purple.mixed(draw::ink, 0.4);

enum Shape { Ring, Tree, Diamonds }

class NetworkBoard : Board {
    private Problem@ problem;
    private bool showsEstimates;
    private Shape shape;
    private array<Vec2> places;
    private array<array<Vec2>> curves; // By edge, like the next.
    private array<double> costs;

    // `order` lists the nodes as they were made, which is the order in which the shape places them.
    NetworkBoard(Problem@ problem, Shape shape, const array<int>&in order, bool showsEstimates) {
        @this.problem = problem;
        this.shape = shape;
        this.showsEstimates = showsEstimates && shape != Tree; // A tree's are all 0.
        nodeCount = order.length();
        size = nodeCount <= 7 || shape == Ring ? Vec2(10, 10) : Vec2(26, 5);
        nodeRadius = min(0.45, (shape == Tree ? 12.0 : 9.0) / nodeCount);
        places.resize(nodeCount);
        for (int i = 0; i < nodeCount; i++) {
            Vec2 place = shape == Ring ? onRing(i) : shape == Tree ? inTree(i) : inDiamonds(i);
            places[order[i]] = Vec2(place.x * size.x, -place.y * size.y);
        }
        for (int node = 0; node < nodeCount; node++) addExits(node);
    }

    Vec2 placeOf(int node) const override {
        return places[node];
    }

    void drawNodes(const array<draw::Color>&in tints) const override {
        for (int i = 0; i < curves.length(); i++) drawCurve(curves[i], draw::gray, 1.5);
        for (int node = 0; node < nodeCount; node++) {
            draw::circle(places[node], nodeRadius, draw::white);
            draw::circle(places[node], nodeRadius, tints[node].faded(0.7), draw::slate);
        }
    }

    void drawWords(const Dictionary<int, string>&in words) const override {
        for (int i = 0; i < curves.length() && isRoomy(); i++) {
            string cost = show(costs[i]);
            Vec2 place = curves[i][shape == Ring ? 3 : 4];
            draw::box(place, Vec2(8 * cost.length() + 4, 16) / pixelsPerMetre, draw::paper);
            draw::label(place, cost, draw::slate, 16);
        }
        for (int node = 0; node < nodeCount; node++) {
            if (nodeRadius * pixelsPerMetre >= 8) draw::label(places[node], "" + node, draw::ink, isRoomy() ? 18 : 12);
            if (!showsEstimates || !isRoomy()) continue;
            double lift = places[node].y < -0.45 * size.y ? -32 : 32;
            draw::label(places[node], "h " + show(problem.estimates[node]), estimateColor, 16, lift);
        }
    }

    void drawStep(int from, int to, const draw::Color&in color) const override {
        if (isFinite(problem.graph.edgeCost(from, to))) drawCurve(curveOf(from, to, 0), color, 4);
        else draw::dashes(places[from], places[to], color, 4);
    }

    // Beside the node, which has its number on it.
    void drawEnd(int node, const string&in letter) const override {
        double side = places[node].x < 0.45 * size.x ? -1 : 1;
        Vec2 badge = places[node] + Vec2(side * (nodeRadius + 15 / pixelsPerMetre), 0);
        draw::circle(badge, 12 / pixelsPerMetre, draw::ink);
        draw::label(badge, letter, draw::white, 16);
    }

    void showLegend() const override {
        if (showsEstimates && isRoomy()) draw::legend("h: the estimate given", estimateColor);
    }

    private bool isRoomy() const {
        return nodeCount <= 16;
    }

    // These three give fractions of the board's width and height.
    private Vec2 onRing(int index) const {
        return Vec2(0.5, 0.5) + polar(0.39, PI + 2 * PI * index / nodeCount);
    }

    private Vec2 inTree(int index) const {
        int level = levelOf(index);
        double inLevel = pow(2, level);
        return Vec2(0.04 + 0.92 * (index + 1.5 - inLevel) / inLevel, 0.1 + 0.8 * level / levelOf(nodeCount - 1));
    }

    // The bypass runs along the bottom, and the diamond is above it.
    private Vec2 inDiamonds(int index) const {
        const array<Vec2> corners = {Vec2(0, 0.85), Vec2(0.25, 0.15), Vec2(0.42, 0.6), Vec2(0.75, 0.25)};
        Vec2 corner = corners[index % 4];
        return Vec2(0.11 + 0.78 * (index / 4 + corner.x) / (nodeCount / 4), corner.y);
    }

    private int levelOf(int index) const {
        return index == 0 ? 0 : 1 + levelOf((index - 1) / 2);
    }

    // Of edges with the same ends, the cheapest is the straightest, so that a path is drawn along it.
    private void addExits(int node) {
        array<nav::Edge>@ edges = problem.graph.edgesFrom(node);
        for (int i = 0; i < edges.length(); i++) {
            int rank = 0;
            for (int j = 0; j < edges.length(); j++) {
                bool comesFirst = edges[j].cost < edges[i].cost || (edges[j].cost == edges[i].cost && j < i);
                if (edges[j].to == edges[i].to && comesFirst) rank++;
            }
            curves.insertLast(curveOf(node, edges[i].to, rank));
            costs.insertLast(edges[i].cost);
        }
    }

    // From rim to rim. Edges of a ring bend to their right, and more so with their rank, to keep them apart.
    private array<Vec2> curveOf(int from, int to, int rank) const {
        array<Vec2> points;
        const int pieces = 8;
        if (from == to) {
            double heading = atan2(places[from].y + size.y / 2, places[from].x - size.x / 2) + PI / 2;
            double radius = nodeRadius * (0.8 + 0.5 * rank);
            Vec2 middle = places[from] + polar(0.7 * nodeRadius + radius, heading);
            for (int i = 0; i <= pieces; i++) points.insertLast(middle + polar(radius, heading + 0.55 * (i - 4)));
            return points;
        }
        Vec2 way = (places[to] - places[from]).normalized();
        double bend = shape == Ring ? (1.6 + 2.8 * rank) * nodeRadius : 0.0;
        Vec2 pull = lerp(places[from], places[to], 0.5) + Vec2(way.y, -way.x) * bend;
        Vec2 tail = places[from] + (pull - places[from]).normalized() * nodeRadius;
        Vec2 tip = places[to] + (pull - places[to]).normalized() * nodeRadius;
        for (int i = 0; i <= pieces; i++) {
            double along = double(i) / pieces;
            points.insertLast(lerp(lerp(tail, pull, along), lerp(pull, tip, along), along));
        }
        return points;
    }

    private void drawCurve(array<Vec2> points, const draw::Color&in color, double width) const {
        Vec2 tip = points.last();
        points.resize(points.length() - 2); // A longer last piece has room for the arrow's head.
        draw::path(points, color, width);
        draw::arrow(points.last(), tip, color, width);
    }
}
