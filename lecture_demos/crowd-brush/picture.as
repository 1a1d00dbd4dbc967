// Draws the square, the crowd, the brush and the row of buttons.

#include "common/ai/chart.as"
#include "hand.as"

const draw::Color neutralColor = draw::gray;
const draw::Color pathColor(0.92, 0.9, 0.85);
const Vec2 pageCorner(33, 19.2);
const Vec2 squareOnPage(0.5, 0.5);

Vec2 buttonCenter(const Hand@ hand, int index) {
    return squareOnPage + Vec2(squareCorner.x * (index + 0.5) / hand.brushes.length(), squareCorner.y + 1.3);
}

Vec2 buttonSize(const Hand@ hand) {
    return Vec2(squareCorner.x / hand.brushes.length() - 0.25, 1.3);
}

chart::Button@ buttonFor(const Hand@ hand, int index) {
    return chart::Button(buttonCenter(hand, index), buttonSize(hand), hand.brushes[index].name);
}

void showButtons(const Hand@ hand) {
    for (int i = 0; i < hand.brushes.length(); i++) {
        const Brush@ brush = hand.brushes[i];
        buttonFor(hand, i).show(draw::white.mixed(brush.color, 0.15));
        if (brush is hand.brush) draw::box(buttonCenter(hand, i), buttonSize(hand), draw::none, draw::ink, 4);
    }
}

// Opaque discs, since see-through ones would darken where they overlap.
void showPaving(const formation::Track@ track, double width) {
    const double stride = 0.2;
    for (double along = 0; along < track.length() + stride; along += stride) {
        draw::circle(track.pointAt(min(along, track.length())), width / 2, pathColor);
    }
}

void showPaths(const Plaza@ plaza, const Hand@ hand) {
    for (int i = 0; i < plaza.paths.length(); i++) showPaving(plaza.paths[i].track, plaza.paths[i].width);
    if (cast<PathBrush>(hand.brush) !is null && !hand.brush.stroke.isEmpty()) {
        showPaving(formation::Track(hand.brush.stroke), 2 * hand.radius);
    }
    for (int i = 0; i < plaza.paths.length(); i++) {
        draw::path(plaza.paths[i].track.points, draw::white, 2);
        draw::circle(plaza.paths[i].track.points[0], 0.3, draw::white, draw::slate, 2);
    }
    if (hand.brush.stroke.length() > 1) draw::path(hand.brush.stroke, hand.brush.color, 2);
    if (plaza.bandRoute.length() > 1) draw::path(plaza.bandRoute, draw::sky, 2);
}

// The margin is painted over any path that spills out of the square.
void showSite(const Site@ site) {
    const Vec2 middle = squareCorner / 2;
    for (int side = -1; side <= 1; side += 2) {
        draw::box(middle + Vec2(side * squareCorner.x, 0), Vec2(squareCorner.x, 3 * squareCorner.y), draw::paper);
        draw::box(middle + Vec2(0, side * squareCorner.y), squareCorner, draw::paper);
    }
    draw::box(middle, squareCorner, draw::none, draw::slate, 3);
    for (int i = 0; i < site.gateWalls.length(); i++) draw::polygon(site.gateWalls[i], draw::slate);
    draw::circle(fountain, fountainRadius, draw::sky.mixed(draw::white, 0.5), draw::slate, 4);
    for (int ring = 1; ring <= 2; ring++) draw::circle(fountain, fountainRadius * ring / 3, draw::none, draw::white, 2);
}

draw::Color colorOf(const Person@ person, const Hand@ hand) {
    if (person.marcher !is null) return draw::blue;
    for (int i = 0; i < hand.moods.length(); i++) {
        if (hand.moods[i].mood.name != person.mood.name) continue;
        return neutralColor.mixed(hand.moods[i].color, clamp(2 * person.moodStrength() - moodThreshold, 0.0, 1.0));
    }
    return neutralColor;
}

void showPerson(const Person@ person, const Hand@ hand) {
    draw::circle(person.position, bodyRadius, colorOf(person, hand), draw::slate, 1);
    draw::line(person.position, person.position + polar(1.5 * bodyRadius, person.facing), draw::ink, 1.5);
}

void showPlaza(Plaza@ plaza, const Hand@ hand, bool isBrushShown) {
    draw::origin(squareOnPage);
    draw::box(squareCorner / 2, squareCorner, draw::white);
    showPaths(plaza, hand);
    showSite(plaza.site);
    for (int i = 0; i < plaza.people.length(); i++) {
        Person@ person = plaza.people[i];
        if (person.marcher !is null) {
            const formation::Slot slot = plaza.band.slotOf(person.marcher);
            draw::circle(slot.position, 1.4 * bodyRadius, draw::none, slot.hasFallenBack ? draw::ink : draw::sky, 2);
        }
        showPerson(person, hand);
    }
    const draw::Color color = hand.brush.color;
    if (isBrushShown) draw::circle(hand.position, hand.radius, color.faded(hand.isDown ? 0.2 : 0.04), color, 2);
    draw::origin(Vec2());
    showButtons(hand);
}

void showLegend(const Hand@ hand) {
    draw::legend("Neutral", neutralColor);
    for (int i = 0; i < hand.moods.length(); i++) draw::legend(hand.moods[i].name, hand.moods[i].color);
    draw::legend("The band; rings are its slots", draw::blue);
}
