// Pictures of genomes and of runs, for the tests' replays and for `fulcrum run`.

#include "common/ai/chart.as"
#include "party.as"

namespace figures {

const Vec2 page(32, 19);
const array<draw::Color> chromosomeColors = {draw::sky,    draw::orange, draw::green, draw::yellow,
                                             draw::purple, draw::blue,   draw::red,   draw::gray};
const array<string> bondSigns = {"+", "<", ">"};

// A genome as a tree in a rectangle, with its root at the top. Each part without children has a column of its own.
void genome(const evolve::GenePool@ pool, const evolve::Genome@ tree, const Vec2&in corner, const Vec2&in size) {
    array<int> depths(tree.size);
    array<int> columns(tree.size);
    int column = 0;
    for (int part = 1; part < tree.size; part++) {
        depths[part] = depths[tree.parentOf(part)] + 1;
        if (tree.parentOf(part) != part - 1) column++;
        columns[part] = column;
    }
    const Vec2 cell(min(size.x / (column + 1), 4.0), min(size.y / tree.height, 2.6));
    const Vec2 top = corner + Vec2((size.x - cell.x * column) / 2, size.y - cell.y / 2);
    array<Vec2> places;
    for (int part = 0; part < tree.size; part++) {
        places.insertLast(top + Vec2(cell.x * columns[part], -cell.y * depths[part]));
        if (part > 0) draw::line(places[tree.parentOf(part)], places[part], draw::slate);
    }
    for (int part = 0; part < tree.size; part++) {
        const int chromosome = tree.chromosomeOf(part);
        const draw::Color color = chromosomeColors[chromosome];
        draw::box(places[part], Vec2(min(0.94 * cell.x, 3.0), min(0.7 * cell.y, 1.1)), color.mixed(draw::white, 0.6),
                  color);
        const string bond = part == 0 ? "" : bondSigns[tree.bondOf(part)];
        draw::label(places[part], bond + pool.nameOf(chromosome), draw::ink, 14);
    }
}

void trace(const chart::Frame@ frame, const History@ history, int shown, const draw::Color&in color) {
    array<Vec2> best;
    for (int i = 0; i < min(shown, history.scores.length()); i++) {
        draw::circle(frame.place(Vec2(i, history.scores[i])), 0.05, color.faded(0.4));
        best.insertLast(Vec2(i, history.scores[history.leaders[i]]));
    }
    frame.path(best, color);
}

// The first `shown` evaluations of a run and of its control, and the run's best genome by then.
void race(const evolve::GenePool@ pool, const History@ run, const History@ control, int shown) {
    const int budget = control.scores.length();
    chart::Frame frame(Vec2(3, 2.5), Vec2(14, 14.5));
    frame.setRange(Vec2(0, 0), Vec2(budget, 110));
    frame.open("Fitness: yours in blue, random selection in orange");
    for (int fitness = 0; fitness <= 100; fitness += 25) frame.markY(fitness, "" + fitness);
    for (int i = 0; i <= 3; i++) frame.markX(budget * i / 3, "" + budget * i / 3);
    draw::label(Vec2(10, 1.2), "Evaluations", draw::slate, 14);
    trace(frame, control, shown, draw::orange);
    trace(frame, run, shown, draw::blue);
    if (run.scores.isEmpty()) return;
    const int leader = run.leaders[min(shown, run.scores.length()) - 1];
    chart::Frame(Vec2(18, 2.5), Vec2(13, 14.5)).open("Your best so far: " + text::fixed(run.scores[leader], 1));
    genome(pool, run.genomes[leader], Vec2(18.2, 2.7), Vec2(12.6, 14.1));
}

}
