// Draws a tree of genes in a rectangle, from its root at the left to its leaves at the right.

const array<draw::Color> geneColors = {draw::gray, draw::orange, draw::purple}; // By evolve::GeneKind.
const array<string> geneSigns = {"", "?", "!"};

int leavesOf(evolve::Gene@ gene) {
    int leaves = 0;
    for (int i = 0; i < gene.childCount; i++) leaves += leavesOf(gene.child(i));
    return max(leaves, 1);
}

int depthOf(evolve::Gene@ gene) {
    int below = 0;
    for (int i = 0; i < gene.childCount; i++) below = max(below, depthOf(gene.child(i)));
    return below + 1;
}

class TreeDiagram {
    private Vec2 cell; // The room for one gene.
    private Vec2 box;
    private double textSize;

    void show(evolve::Gene@ root, const Vec2&in center, const Vec2&in size) {
        cell = Vec2(min(4.6, size.x / depthOf(root)), min(1.7, size.y / leavesOf(root)));
        box = Vec2(min(3.2, cell.x * 0.8), min(1.0, cell.y * 0.8));
        textSize = clamp(box.x * 4.6, 9.0, 16.0);
        branch(root, center - Vec2(cell.x * (depthOf(root) - 1) / 2, 0));
    }

    private void branch(evolve::Gene@ gene, const Vec2&in place) {
        double top = place.y + cell.y * leavesOf(gene) / 2;
        for (int i = 0; i < gene.childCount; i++) {
            const double height = cell.y * leavesOf(gene.child(i));
            const Vec2 next(place.x + cell.x, top - height / 2);
            const Vec2 from = place + Vec2(box.x / 2, 0);
            const Vec2 to = next - Vec2(box.x / 2, 0);
            draw::line(from, to, draw::slate);
            if (gene.kind == evolve::condition) {
                draw::label((from + to) / 2 - Vec2(0.25, 0), i == 0 ? "no" : "yes", draw::blue, 13, i == 0 ? 16 : -16);
            }
            branch(gene.child(i), next);
            top -= height;
        }
        draw::box(place, box, geneColors[gene.kind].mixed(draw::white, 0.55), geneColors[gene.kind]);
        draw::label(place, gene.name + geneSigns[gene.kind], draw::ink, textSize);
    }
}
