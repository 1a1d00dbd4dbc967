// The level, and what the guard is told of it.

#include "provided/figures.as"

Level@ buildMuseum() {
    const array<array<Vec2>> blocks = {
        geo::rectangle(Vec2(-2, -2), Vec2(2, 1.5)),       geo::rectangle(Vec2(-10, 4.2), Vec2(-4, 4.8)),
        geo::rectangle(Vec2(-0.3, 6.6), Vec2(0.3, 10)),   geo::rectangle(Vec2(4, 4.2), Vec2(8, 4.8)),
        geo::rectangle(Vec2(7.4, 4.2), Vec2(8, 7.5)),     geo::rectangle(Vec2(-7.6, -7.6), Vec2(-7, -2)),
        geo::rectangle(Vec2(-7.6, -7.6), Vec2(-3.5, -7)), geo::rectangle(Vec2(1, -7.6), Vec2(7.6, -7)),
        geo::disc(Vec2(7.8, -3.5), 0.6, 16),        geo::disc(Vec2(7.8, 0.5), 0.6, 16)};
    return Level(Vec2(10, 10), blocks);
}

Briefing museumBriefing() {
    Briefing briefing;
    briefing.route = {Vec2(-5, -4.8), Vec2(5, -4.8), Vec2(5, 2.9), Vec2(-5, 2.9)};
    briefing.refuge = Vec2(-8.7, 8.2);
    return briefing;
}
