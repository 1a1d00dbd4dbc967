// Draws a tree of the submission's nodes, with the signs and colours of the engine's own diagram.

#include "provided/submitted_tree.as"

const double nodeText = 17; // Pixels.
const int diagramRows = 8;  // Five leaves, and three entries of the blackboard.

string captionOf(const Plan@ part) {
    switch (part.type) {
    case kind::memorySequence: return "→* " + part.name;
    case kind::reactiveSequence: return "→ " + part.name;
    case kind::memorySelector: return "?* " + part.name;
    case kind::reactiveSelector: return "? " + part.name;
    case kind::isSet: return part.name + " is set";
    case kind::wait: return "wait " + part.amount + " s";
    }
    return part.name;
}

class TreePicture {
    private const Branch@ root;
    private array<string> entries;
    private Vec2 corner;
    private Vec2 cell; // The room for one node.
    private int nextRow;

    TreePicture(const Branch@ root, const array<string>&in entries, const Vec2&in corner, const Vec2&in opposite) {
        const int columns = 4;
        @this.root = root;
        this.entries = entries;
        this.corner = corner;
        cell = Vec2((opposite.x - corner.x) / columns, (corner.y - opposite.y) / diagramRows);
    }

    void show() {
        drawBranch(root, 0);
        for (int i = 0; i < entries.length(); i++) {
            const Vec2 center = centerOf(0.25, nextRow++);
            draw::box(center, boxSize() + Vec2(cell.x / 2, 0), draw::mist);
            draw::label(center, entries[i], draw::ink, nodeText);
        }
    }

    private Vec2 centerOf(double column, double row) const {
        return corner + Vec2((column + 0.5) * cell.x, -(row + 0.5) * cell.y);
    }

    private Vec2 boxSize() const { return Vec2(0.86 * cell.x, 0.8 * cell.y); }
    private bool wasTicked(const Branch@ branch) const { return branch.tickedAt == root.tickedAt; }
    private bool isRunning(const Branch@ branch) const { return wasTicked(branch) && branch.status == running; }

    // Returns the centre of its node.
    private Vec2 drawBranch(const Branch@ branch, int column) {
        array<Vec2> below;
        for (int i = 0; i < branch.branches.length(); i++) below.insertLast(drawBranch(branch.branches[i], column + 1));
        Vec2 center = centerOf(column, nextRow);
        if (below.isEmpty()) nextRow++;
        else center.y = (below[0].y + below.last().y) / 2;
        for (int i = 0; i < below.length(); i++) drawLink(center, below[i], draw::gray, 1.25);
        for (int i = 0; i < below.length(); i++) {
            if (isRunning(branch.branches[i])) drawLink(center, below[i], draw::blue, 3);
        }
        drawNode(branch, center);
        return center;
    }

    private void drawLink(const Vec2&in parent, const Vec2&in child, const draw::Color&in color, double width) const {
        const Vec2 half(boxSize().x / 2, 0);
        const double middle = (parent.x + child.x) / 2;
        draw::path({parent + half, Vec2(middle, parent.y), Vec2(middle, child.y), child - half}, color, width);
    }

    private void drawNode(const Branch@ branch, const Vec2&in center) const {
        draw::Color color = branch.status == running ? draw::blue : branch.status == success ? draw::green : draw::red;
        if (!wasTicked(branch)) color = draw::gray;
        const double strength = isRunning(branch) ? 1.0 : wasTicked(branch) ? 0.25 : 0.0;
        draw::box(center, boxSize(), draw::white.mixed(color, strength), color, 1.25);
        const draw::Color ink = isRunning(branch) ? draw::white : wasTicked(branch) ? draw::ink : draw::slate;
        draw::label(center, captionOf(branch.part), ink, nodeText);
    }
}
