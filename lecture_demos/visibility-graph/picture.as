// Draws the room twice: with the visibility graph on the left, and with the Voronoi roadmap on the right.

#include "safest.as"
#include "shortest.as"

const draw::Color shortColor = draw::blue; // These two are the colours of a plot's first two lines.
const draw::Color safeColor = draw::orange;
const draw::Color sightColor = draw::purple;
const draw::Color grownColor = draw::yellow.mixed(draw::white, 0.5);

void framePicture() {
    draw::title("The shortest path and the safest");
    draw::focus(Vec2(0, -1.8), paneShift + roomSize + Vec2(0, 1.8));
    draw::legend("Grown by the radius", grownColor);
    draw::legend("Seen from start or goal", sightColor);
}

// All that changes only when there is a new plan.
void drawPlans(const Map@ map, const ShortestPlanner@ shortest, const SafestPlanner@ safest) {
    draw::beginLayer("plans", -1);
    draw::origin(Vec2());
    draw::box(roomSize / 2, roomSize, draw::white);
    drawGrowth(map, shortest);
    drawLinks(shortest, draw::sky.faded(0.7), 1.5);
    for (int node = 0; node < shortest.nodes.length(); node++) {
        Vec2 corner = shortest.nodes[node];
        for (int end = 0; end < map.ends.length(); end++) {
            if (shortest.sees(map.ends[end], corner)) draw::line(map.ends[end], corner, sightColor, 2);
        }
    }
    for (int i = 0; i < shortest.links.length(); i++) {
        draw::circle(shortest.nodes[shortest.links[i].from], 0.13, shortColor);
        draw::circle(shortest.nodes[shortest.links[i].to], 0.13, shortColor);
    }
    drawPane(map, shortest.route, "Visibility graph: shortest", shortest.fault.isEmpty() ? shortColor : draw::red);

    draw::origin(paneShift);
    draw::box(roomSize / 2, roomSize, draw::white);
    drawLinks(safest, safeColor.mixed(draw::white, 0.5), 2.5);
    drawPane(map, safest.route, "Voronoi roadmap: safest", safeColor);
    draw::origin(Vec2());
    draw::endLayer();

    writePanel(shortest, safest);
}

void writePanel(const ShortestPlanner@ shortest, const SafestPlanner@ safest) {
    if (shortest.fault.isEmpty()) {
        draw::caption("The shortest path brushes the corners. The safest keeps to the middle, and pays in length.\n" +
                      "Drag the start, the goal or an obstacle, on either side. Raise the radius until a gap closes.");
    } else {
        draw::caption(shortest.fault + "\nRun fulcrum check to find out more.");
    }
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", shortest.usesSubmission ? owner : "the engine's");
    draw::readout("Visibility edges", "" + shortest.links.length());
    bool hasBoth = shortest.route.exists() && safest.route.exists() && shortest.route.length > 0;
    draw::readout("Safest is longer by",
                  hasBoth ? text::fixed(100 * (safest.route.length / shortest.route.length - 1), 0) + "%" : "–");
}

// Pieces are cut off at the walls, and the walls' own growth is shown as a band inside them.
void drawGrowth(const Map@ map, const ShortestPlanner@ shortest) {
    draw::box(roomSize / 2, roomSize, grownColor);
    draw::box(roomSize / 2, roomSize - Vec2(2, 2) * map.radius, draw::white);
    for (int i = 0; i < shortest.obstaclePieces; i++) {
        array<Vec2> corners = shortest.pieces[i];
        for (int k = 0; k < corners.length(); k++) corners[k] = clamped(corners[k], Vec2(), roomSize);
        draw::polygon(corners, grownColor);
    }
}

void drawLinks(const Planner@ planner, const draw::Color&in color, double width) {
    for (int i = 0; i < planner.links.length(); i++) {
        draw::line(planner.nodes[planner.links[i].from], planner.nodes[planner.links[i].to], color, width);
    }
}

void drawPane(const Map@ map, const Route@ route, const string&in heading, const draw::Color&in color) {
    for (int i = 0; i < map.obstacles.length(); i++) draw::polygon(map.obstacles[i], draw::slate);
    draw::box(roomSize / 2, roomSize, draw::none, draw::slate, 3);
    draw::label(Vec2(roomSize.x / 2, roomSize.y), heading, color.mixed(draw::ink, 0.2), 22, 20);
    if (route.exists()) {
        draw::path(route.points, draw::white, 9);
        draw::path(route.points, color, 5);
    }
    draw::label(Vec2(roomSize.x / 2, 0), route.inWords(), draw::ink, 19, -20);
    for (int i = 0; i < map.ends.length(); i++) {
        draw::circle(map.ends[i], 0.35, draw::ink, draw::white);
        draw::label(map.ends[i], i == 0 ? "Start" : "Goal", draw::ink, 18, i == 0 ? -20 : 20);
    }
}

// The agent, inside the largest circle that is empty.
void drawWalker(const Map@ map, const Vec2&in place, const Vec2&in pane, const draw::Color&in color) {
    const double leastVisibleRadius = 0.15;
    draw::circle(pane + place, max(map.clearance(place, place), 0.0), color.faded(0.15), color.faded(0.7), 1.5);
    draw::circle(pane + place, max(map.radius, leastVisibleRadius), color, draw::white);
}
