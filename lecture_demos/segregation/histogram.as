// Sets what the residents have against what they ask for.

#include "model.as"

const int barCount = 9; // For 0 to 8 alike of eight neighbours.

// The share of the residents who fall in each bar. Those with no neighbour are in none.
array<double> shareByAlike(const Model@ model) {
    array<double> shares(barCount);
    array<Cell>@ cells = allCells(model.town);
    for (int i = 0; i < cells.length(); i++) {
        const int kind = model.town[cells[i]];
        if (kind == nobody) continue;
        array<Cell>@ around = schelling::neighbors(model.town, cells[i], model.radius, isTorus);
        array<int> counts(dwarf + 1);
        for (int j = 0; j < around.length(); j++) counts[model.town[around[j]]]++;
        const double all = counts[elf] + counts[dwarf];
        if (all > 0) shares[int(round(counts[kind] / all * (barCount - 1)))] += 1.0 / model.residents();
    }
    return shares;
}

string percent(double share) {
    return text::fixed(100 * share, 0) + "%";
}

// `corner` is its bottom left.
void drawHistogram(const Model@ model, const Vec2&in corner, const Vec2&in size) {
    const array<double> shares = shareByAlike(model);
    double tallest = 0.27;
    for (int i = 0; i < barCount; i++) tallest = max(tallest, shares[i]);
    const double pitch = size.x / barCount;
    const Vec2 none = corner + Vec2(pitch / 2, 0);
    const Vec2 all = corner + Vec2(size.x - pitch / 2, 0);
    for (int i = 0; i < barCount; i++) {
        const Vec2 bar(0.85 * pitch, size.y * shares[i] / tallest);
        draw::box(none + Vec2(i * pitch, bar.y / 2), bar, draw::gray);
    }
    draw::line(corner, corner + Vec2(size.x, 0), draw::slate);
    for (int half = 0; half <= 2; half++) {
        draw::label(lerp(none, all, half / 2.0), percent(half / 2.0), draw::slate, 18, -14);
    }
    draw::label(lerp(none, all, 0.5), "Residents, by neighbours alike", draw::ink, 19, -38);

    const Vec2 asked = lerp(none, all, model.wanted);
    draw::dashes(asked, asked + Vec2(0, size.y), draw::red, 4);
    const Vec2 words = lerp(none, all, clamp(model.wanted, 0.2, 0.8)) + Vec2(0, size.y);
    draw::label(words, "They ask for " + percent(model.wanted), draw::red, 20, 15);
}
