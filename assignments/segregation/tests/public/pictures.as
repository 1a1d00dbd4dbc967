// Pictures of a town: in text for the terminal, and side by side for a replay.

#include "cases.as"

const draw::Color elfColor = draw::blue;
const draw::Color dwarfColor = draw::orange;
const draw::Color faultColor = draw::red;

// The marked cells are in brackets.
string sketch(const Grid<int>&in town, const array<Cell>&in marked = array<Cell>()) {
    string lines;
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) {
            const string letter = town[x, y] >= nobody && town[x, y] <= road ? letters[town[x, y]] : "?";
            lines += marked.contains(Cell(x, y)) ? "[" + letter + "]" : " " + letter + " ";
        }
        lines += "\n";
    }
    return lines;
}

// Two views of one size: the student's result on the left, and what to compare it with on the right. They replace
// whatever was drawn before.
class Panes {
    private Vec2 size;
    private double spacing;

    Panes(double width, double height, const string&in caption) {
        size = Vec2(width, height);
        spacing = max(width, 0.9 * height) / 2 + 0.5;
        draw::beginLayer("panes");
        draw::clearPanel();
        draw::caption(caption);
        draw::note(caption); // The last frame's caption gives way to the failure's message.
        const Vec2 corner(spacing + width / 2 + 1, height / 2 + max(1.0, 0.2 * spacing)); // Room for a cell outside.
        draw::focus(-corner, corner);
    }

    void left(const string&in heading, const string&in result = "") { begin(-spacing, heading, result); }
    void right(const string&in heading, const string&in result = "") { begin(spacing, heading, result); }

    // Puts the origin at the pane's top left corner.
    private void begin(double middle, const string&in heading, const string&in result) {
        draw::origin(Vec2(middle - size.x / 2, size.y / 2));
        draw::box(Vec2(size.x, -size.y) / 2, size, draw::white, draw::gray);
        draw::label(Vec2(size.x / 2, 0), heading, draw::ink, 22, 22);
        draw::label(Vec2(size.x / 2, -size.y), result, draw::ink, 20, -22);
    }
}

Panes@ panesFor(const Grid<int>&in town, const string&in caption) {
    Panes panes(town.width, town.height, caption);
    draw::legend("Elf", elfColor);
    draw::legend("Dwarf", dwarfColor);
    return panes;
}

Vec2 placeOf(Cell cell) {
    return Vec2(cell.x + 0.5, -cell.y - 0.5);
}

draw::Color colorOf(int kind) {
    return kind == elf ? elfColor : dwarfColor;
}

void drawResidents(const Grid<int>&in town, double radius = 0.33) {
    array<Cell>@ cells = allCells(town);
    for (int i = 0; i < cells.length(); i++) {
        const int held = town[cells[i]];
        draw::box(placeOf(cells[i]), Vec2(1, 1), draw::none, draw::mist, 1);
        if (isResident(held)) draw::circle(placeOf(cells[i]), radius, colorOf(held));
    }
}

// Goes under the residents.
void drawTint(const Grid<int>&in town, const array<Cell>&in cells, const string&in meaning) {
    Grid<draw::Color> tints(town.width, town.height);
    const draw::Color tint = draw::white.mixed(draw::yellow, 0.7);
    for (int i = 0; i < cells.length(); i++) {
        if (town.isInside(cells[i])) tints[cells[i]] = tint;
    }
    draw::cells(tints);
    draw::legend(meaning, tint);
}

void drawFrame(Cell cell, const draw::Color&in color) {
    draw::box(placeOf(cell), Vec2(0.92, 0.92), draw::none, color, 4);
}

void drawFault(const Grid<int>&in town, const Fault@ fault) {
    for (int i = 0; i < fault.cells.length(); i++) {
        // A cell that is outside the town is shown just beyond its edge.
        drawFrame(Cell(min(max(fault.cells[i].x, -1), town.width), min(max(fault.cells[i].y, -1), town.height)),
                  faultColor);
    }
    if (!fault.cells.isEmpty()) draw::legend("Wrong", faultColor);
}

// A town with its unhappy residents picked out.
void drawMoods(const Grid<int>&in town, const Case@ rules) {
    drawTint(town, schelling::unhappy(town, rules.wanted, rules.radius, rules.wraps), "Unhappy");
    drawResidents(town);
}

// Before the submission is called. It stays if that stops with an error, or takes too long.
void showGiven(const Grid<int>&in town, const string&in call) {
    test::picture(sketch(town) + call);
    if (!draw::isWatched()) return;
    Panes@ panes = panesFor(town, call);
    panes.left("Yours", "No result");
    panes.right("The town that it was given");
    drawResidents(town);
}

// The cells that a submission listed, beside the right ones. `home` is framed, if it is in the town.
void showLists(const Grid<int>&in town, const array<Cell>&in yours, const array<Cell>&in right, const Fault@ fault,
               const string&in call, const string&in meaning, Cell home = Cell(-1, -1)) {
    test::picture(sketch(town, fault.cells) + call);
    if (!draw::isWatched()) return;
    Panes@ panes = panesFor(town, call);
    if (town.isInside(home)) draw::legend("Home", draw::ink);
    panes.right("Correct", counted(right.length(), "cell"));
    drawTint(town, right, meaning);
    drawResidents(town);
    if (town.isInside(home)) drawFrame(home, draw::ink);
    panes.left("Yours", counted(yours.length(), "cell"));
    drawTint(town, yours, meaning);
    drawResidents(town);
    if (town.isInside(home)) drawFrame(home, draw::ink);
    drawFault(town, fault);
}
