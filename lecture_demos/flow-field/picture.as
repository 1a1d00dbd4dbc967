// Draws the ground, the wave, the arrows and the goals.

#include "common/ai/chart.as"
#include "herd.as"

const draw::Color mudColor(0.62, 0.45, 0.27);
const draw::Color nearColor = draw::yellow.mixed(draw::white, 0.35);
const draw::Color farColor = draw::sky.mixed(draw::white, 0.25);
const draw::Color frontColor = draw::orange;
const draw::Color agentColor = draw::blue.mixed(draw::ink, 0.35);

void framePicture() {
    chart::setPage(groundSize + Vec2(0, 3));
    draw::title("One search for everybody");
    draw::legend("Near a goal", nearColor);
    draw::legend("Far from one", farColor);
    draw::legend("Front of the wave", frontColor);
    draw::legend("Mud", mudColor);
    draw::legend("Wall", draw::slate);
}

// The greatest cost that is known so far.
double reachOf(const nav::FlowField@ field) {
    double most = 0;
    for (int square = 0; square < columns * rows; square++) {
        const double cost = field.costAt(centerOf(Cell(square % columns, square / columns)));
        if (isFinite(cost)) most = max(most, cost);
    }
    return most;
}

// Bands of equal cost show the shape that the wave had.
draw::Color colorOfCost(double cost) {
    const double band = 3;
    const double farthest = 48;
    const int index = int(cost / band);
    return nearColor.mixed(farColor, min(index * band / farthest, 1.0)).mixed(draw::white, index % 2 * 0.3);
}

// Arrows are drawn where the cost is below that share of the greatest.
void drawField(const Ground@ ground, const nav::FlowField@ field, bool isSpreading, double arrowShare) {
    const double reach = reachOf(field);
    Grid<draw::Color> colors(columns, rows);
    draw::beginLayer("field", -1);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const Vec2 center = centerOf(Cell(x, y));
            const double cost = field.costAt(center);
            const Surface surface = ground.surfaceAt(center);
            draw::Color color = isFinite(cost) ? colorOfCost(cost) : draw::white;
            if (surface == mud) color = color.mixed(mudColor, 0.7);
            if (isSpreading && isFinite(cost) && cost > reach - 1) color = frontColor;
            colors[x, rows - 1 - y] = surface == wall ? draw::slate : color;
        }
    }
    draw::cells(colors, Vec2(0, rows));
    draw::box(groundSize / 2, groundSize, draw::none, draw::slate, 2);
    if (arrowShare > 0) drawArrows(field, reach * arrowShare);
    draw::endLayer();
}

void drawArrows(const nav::FlowField@ field, double mostCost) {
    const draw::Color color = draw::slate.faded(0.6);
    for (int square = 0; square < columns * rows; square++) {
        const Vec2 center = centerOf(Cell(square % columns, square / columns));
        const double cost = field.costAt(center);
        if (cost == 0 || cost > mostCost) continue;
        const Vec2 half = field.directionAt(center) * 0.36;
        draw::arrow(center - half, center + half, color, 1);
    }
}

void drawGoal(const Vec2&in goal, bool isBuried) {
    draw::circle(goal, 0.8, isBuried ? draw::gray : draw::red, draw::white, 3);
    draw::circle(goal, 0.3, draw::white);
    if (isBuried) draw::label(goal, "In a wall", draw::red, 16, goal.y > rows - 2 ? -28 : 28);
}
