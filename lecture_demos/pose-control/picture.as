// Draws the robots, and the conditions that the gains meet.

#include "fleet.as"
#include "handles.as"
#include "provided/figures.as"

const Vec2 boardCenter(11.2, 0);
const Vec2 boardSize(8, 11.6);

void drawFleet(const Fleet@ fleet, int tick) {
    for (int i = fleet.trips.length() - 1; i >= 0; i--) {
        const Trip@ trip = fleet.trips[i];
        array<Vec2> travelled = trip.path;
        travelled.resize(tick + 1);
        draw::path(trip.path, colorOf(fleet, i).faded(0.45), 2);
        draw::path(travelled, colorOf(fleet, i), i == 0 ? 5 : 3);
        draw::circle(trip.path[0], 0.1, colorOf(fleet, i));
    }
    figures::goal(fleet.goals[tick], chassis.axle);
    for (int i = fleet.trips.length() - 1; i >= 0; i--) {
        figures::robot(fleet.trips[i].poses[tick], chassis.axle, colorOf(fleet, i));
    }
    const Polar error = fleet.errorAt(tick);
    const double roomForLabels = 1.5;
    if (error.rho > roomForLabels && !fleet.trips[0].isBackwards) {
        figures::error(fleet.trips[0].poses[tick], fleet.goals[tick].position, error, 1.1);
    }
}

draw::Color colorOf(const Fleet@ fleet, int robot) {
    if (robot == 0) return draw::blue;
    return fleet.trips[robot].isBackwards ? draw::gray : draw::sky;
}

void drawHandle(const PoseHandle@ handle, const draw::Color&in color) {
    draw::dashes(handle.pose.position, handle.knob(), color.faded(0.6));
    draw::circle(handle.pose.position, 0.16, draw::none, color, 2);
    draw::circle(handle.knob(), 0.16, draw::white, color, 3);
}

// Returns whether it holds, which is when the value is positive.
bool drawCondition(int row, const string&in condition, double value) {
    const Vec2 center = boardCenter + Vec2(0, 4.15 - 0.95 * row);
    const draw::Color color = value > 0 ? draw::green : draw::red;
    draw::box(center, Vec2(boardSize.x - 0.4, 0.82), color.faded(0.16));
    draw::label(center + Vec2(-0.75, 0), condition, draw::ink, 17);
    draw::label(center + Vec2(3.05, 0), value > 0 ? "holds" : "fails", color, 17);
    return value > 0;
}

// Where gains lie on the map, which shows kα from 0 to 12 and kβ from -6 to 3.
Vec2 onMap(double kAlpha, double kBeta) {
    return boardCenter + Vec2(-2.9 + 0.54 * kAlpha, -1.3 + 0.55 * kBeta);
}

void drawMap(const Gains&in gains) {
    draw::polygon({onMap(0, -6), onMap(12, -6), onMap(12, 3), onMap(0, 3)}, draw::red.faded(0.2));
    if (gains.kRho > 0) {
        const double least = gains.kRho;
        draw::polygon({onMap(least, -6), onMap(12, -6), onMap(12, 0), onMap(least, 0)},
                      draw::white.mixed(draw::yellow, 0.55));
        // The strong condition's border runs from the stable region's left side to the map's bottom or right.
        const double intercept = 2 / PI * gains.kRho;
        const double last = min(12.0, intercept + 10);
        const double lowest = 0.6 * (intercept - last);
        draw::polygon({onMap(least, 0), onMap(least, 0.6 * (intercept - least)), onMap(last, lowest), onMap(12, lowest),
                       onMap(12, 0)}, draw::white.mixed(draw::green, 0.4));
        draw::label(onMap(9.3, -0.7), "strong", draw::ink, 16);
        draw::label(onMap(least + 2, -5.2), "stable", draw::ink, 16);
    }
    draw::label(onMap(6, 1.5), "unstable", draw::ink, 16);
    for (int kAlpha = 0; kAlpha <= 12; kAlpha += 4) draw::label(onMap(kAlpha, -6.6), "" + kAlpha, draw::slate, 16);
    for (int kBeta = -6; kBeta <= 3; kBeta += 3) draw::label(onMap(-0.7, kBeta), "" + kBeta, draw::slate, 16);
    draw::label(onMap(6, -7.1), "kα", draw::ink, 17);
    draw::label(onMap(-1.2, -1.5), "kβ", draw::ink, 17);
    draw::circle(onMap(gains.kAlpha, gains.kBeta), 0.17, draw::ink, draw::white, 2);
}

void drawBoard(const Settings&in settings) {
    draw::box(boardCenter, boardSize, draw::white, draw::mist);
    const Gains gains = settings.gains;
    drawCondition(0, "kρ > 0", gains.kRho);
    drawCondition(1, "kβ < 0", -gains.kBeta);
    drawCondition(2, "kα > kρ", gains.kAlpha - gains.kRho);
    const bool keepsGoalAhead =
        drawCondition(3, "kα + 5kβ/3 > 2kρ/π", gains.kAlpha + 5 * gains.kBeta / 3 - 2 * gains.kRho / PI);
    const bool isStable = settings.isStable();
    string verdict = "Unstable";
    if (isStable) verdict = keepsGoalAhead ? "Strongly stable" : "Stable, but not strongly";
    draw::label(boardCenter + Vec2(0, 5.2), verdict, isStable ? draw::green : draw::red, 22);
    drawMap(gains);
}
