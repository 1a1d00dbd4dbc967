// Draws the level, and what Recast has made of it at each stage.

#include "level.as"
#include "story.as"

const draw::Color groundColor = draw::white;
const draw::Color waterColor = draw::white.mixed(draw::sky, 0.6);
const draw::Color closedColor = draw::sky.mixed(draw::gray, 0.65);
const draw::Color bridgeColor = draw::orange.mixed(draw::slate, 0.4);
const draw::Color deepColor = draw::blue.mixed(draw::ink, 0.35);
const array<draw::Color> regionColors = {draw::orange, draw::sky, draw::green, draw::yellow,
                                         draw::purple, draw::blue, draw::red};

// After seven regions the hues come round again, paler.
draw::Color regionColor(double region) {
    const int index = int(region);
    return regionColors[index % regionColors.length()].mixed(draw::white, 0.2 + 0.25 * (index / 7 % 3));
}

draw::Color voxelColor(Chapter stage, double value) {
    const double deepest = 3.5; // Metres.
    if (stage == Regions) return regionColor(value);
    if (stage == Distances) return draw::white.mixed(deepColor, min(value / deepest, 1.0));
    return value == waterArea ? draw::sky : draw::white.mixed(draw::green, 0.45);
}

void drawVoxels(const array<nav::Patch@>&in patches, Chapter stage) {
    Grid<draw::Color> colors(int(roomSize.x / voxelSize), int(roomSize.y / voxelSize));
    for (int i = 0; i < patches.length(); i++) {
        const Vec2 corner = patches[i].outline()[0] / voxelSize;
        const Cell cell(int(round(corner.x)), colors.height - 1 - int(round(corner.y)));
        if (cell.x >= colors.width || cell.y < 0) continue;
        const double chequer = stage <= Walkable && (cell.x + cell.y) % 2 == 0 ? 0.3 : 0;
        colors[cell] = voxelColor(stage, patches[i].value).mixed(draw::white, chequer);
    }
    draw::cells(colors, Vec2(0, roomSize.y), voxelSize);
}

void drawContours(const array<nav::Patch@>&in patches) {
    for (int i = 0; i < patches.length(); i++) {
        const array<Vec2>@ outline = patches[i].outline();
        draw::polygon(outline, regionColor(patches[i].value).faded(0.5), draw::ink, 2);
        for (int k = 0; k < outline.length(); k++) draw::circle(outline[k], 0.11, draw::ink);
    }
}

bool isRaised(const nav::Patch@ cell) {
    return cell.top > deckHeight / 4;
}

void drawCells(const nav::NavMesh@ mesh, bool raised) {
    for (int i = 0; i < mesh.cellCount; i++) {
        const nav::Patch@ cell = mesh.cell(i);
        if (isRaised(cell) != raised) continue;
        draw::Color color = raised ? bridgeColor.mixed(draw::white, 0.6) : groundColor;
        if (mesh.areaOf(i) == waterArea) color = isFinite(cell.value) ? waterColor : closedColor;
        draw::polygon(cell.outline(), color, draw::gray, 1);
    }
}

void drawBridge(const nav::NavMesh@ mesh) {
    nav::Route@ under = mesh.findRoute(towpathStart, towpathEnd);
    under.draw(draw::purple, 5);
    const array<array<Vec2>> spans = {westRamp, deck, eastRamp};
    for (int i = 0; i < spans.length(); i++) draw::polygon(spans[i], bridgeColor, draw::slate, 2);
    drawCells(mesh, true);
    if (under.status != nav::found) return;
    array<Vec2>@ points = under.points();
    for (int i = 1; i < points.length(); i++) draw::dashes(points[i - 1], points[i], draw::purple, 2);
    draw::circle(towpathStart, 0.22, draw::purple, draw::white);
    draw::circle(towpathEnd, 0.22, draw::purple, draw::white);
}

// Returns how many pieces that stage has.
int drawLevel(const Level@ level, const Settings&in settings, Chapter chapter) {
    array<nav::Patch@> patches;
    if (chapter < Polygons) patches = level.mesh.patchesAt(nav::MeshStage(chapter));
    draw::beginLayer("level", -2);
    draw::box(roomSize / 2, roomSize, draw::mist, draw::slate, 3);
    if (chapter < Contours) drawVoxels(patches, chapter);
    else if (chapter == Contours) drawContours(patches);
    else drawCells(level.mesh, false);
    if (settings.hasBridge && chapter >= Polygons) drawBridge(level.mesh);
    for (int i = 0; i < obstacles.length(); i++) draw::polygon(obstacles[i], draw::slate);
    if (!level.cart.isEmpty()) draw::polygon(level.cart, draw::red, draw::ink);
    if (settings.hasLink) {
        draw::dashes(linkFrom, linkTo, draw::ink, 2);
        draw::circle(linkFrom, 0.3, draw::white, draw::ink, 3);
        draw::circle(linkTo, 0.3, draw::white, draw::ink, 3);
    }
    draw::endLayer();
    return chapter < Polygons ? patches.length() : level.mesh.cellCount;
}

void flashRebuiltTiles(const Level@ level) {
    const double fadeTicks = 12;
    const double glow = max(0.0, 1 - level.ticksSinceRebuild / fadeTicks);
    for (int i = 0; i < level.rebuilt.length(); i++) {
        draw::polygon(level.rebuilt[i].outline(), draw::red.faded(0.25 * glow), draw::red.faded(glow), 3);
    }
}

void showKey(Chapter chapter, const Settings&in settings) {
    if (chapter > Voxels) draw::legend("Too near a wall", draw::mist);
    if (chapter == Distances) draw::legend("Far from any border", deepColor);
    if (chapter == Walkable || chapter >= Polygons) {
        draw::legend(settings.swims ? "Water" : "Water, closed", settings.swims ? waterColor : closedColor);
    }
    if (chapter >= Polygons && settings.hasBridge) {
        draw::legend("The bridge", bridgeColor);
        draw::legend("A route under it", draw::purple);
    }
    if (settings.hasLink) draw::legend("The link", draw::ink);
    if (settings.hasCart) draw::legend("The cart, and rebuilt tiles", draw::red);
}
