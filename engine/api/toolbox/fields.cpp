// What spreads over a grid, and what an eye takes in: flow fields, influence maps and sight cones.

#include "api/toolbox/fields.hpp"

#include "ai/minds/senses.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeItems;
using script::TypeBinder;
using V = const Vec2&;

bool march(FlowFieldHandle& self, int squares) {
    for (; squares > 0; --squares) {
        chargeItems(2);
        if (self.thing->step() == ai::Map::noCell) return false;
    }
    return true;
}

FlowFieldHandle* makeFlowField(const MapHandle* tiling, const Array& goals, bool isFinished) {
    script::chargeBytes(tilingIn(tiling)->cellCount() * 48);
    auto copy = std::make_shared<const ai::Tiling>(*tilingIn(tiling));
    Ref<FlowFieldHandle> field =
        makeRef<FlowFieldHandle>(std::make_shared<ai::FlowField>(std::move(copy), pointsIn(goals)));
    if (isFinished) march(*field, std::numeric_limits<int>::max());
    return field.detach();
}

void drawFlow(const FlowFieldHandle& self, const Color& color, int every) {
    const ai::Tiling& grid = self.thing->grid();
    ai::requireWithin(every, 1, 1e6, "the spacing of the arrows");
    for (int y = every / 2; y < grid.size().y; y += every) {
        for (int x = every / 2; x < grid.size().x; x += every) {
            const Vec2 center = grid.place(y * grid.size().x + x).point;
            const Vec2 half = self.thing->directionAt(center) * (0.35 * grid.side() * every);
            chargeItems(1);
            if (half != Vec2{} && grid.isOpen({center}))
                addFigure(draw::Line{{center - half, center + half}, color, 1, true});
        }
    }
}

void bindFlowField(script::Catalog& catalog) {
    using Self = const FlowFieldHandle&;
    catalog.begin("maps", "nav");
    TypeBinder type = bindHandleType(
        catalog, "FlowField",
        "The way from everywhere to the nearest of some goals, at any angle. Any number of agents can share one.");
    type.factory("FlowField@ f(const Tiling@+ squares, const array<Vec2>&in goals, bool isFinished = true)",
                 "For the tiling as it is now. A goal in a wall is left out. If it is not finished, step does that.",
                 makeFlowField);
    type.method("bool step(int squares = 1)", "Settles that many more, cheapest first. False once none is left.",
                march);
    type.method(
        "double costAt(const Vec2&in point) const", "From its square to the nearest goal; INF where no way is known.",
        [](Self self, V point) { return self.thing->costOf(self.thing->grid().cellAt({checkedPoint(point)})); });
    type.method(
        "Vec2 directionAt(const Vec2&in point) const",
        "Of length 1; zero on a goal, and where no way is known. From the outer two squares of a wall it leads out.",
        [](Self self, V point) { return self.thing->directionAt(checkedPoint(point)); });
    bindDraw(catalog, "maps", "nav", "FlowField",
             "void draw(const draw::Color&in color = draw::gray, int every = 1) const",
             "An arrow for every so many squares.", drawFlow);
}

using Influence = Handle<ai::InfluenceMap>;

double checkedAmount(double amount) {
    return ai::requireWithin(amount, -1e12, 1e12, "the amount");
}

void drawInfluence(const Influence& self, const Color& positive, const Color& negative, double fullScale) {
    const ai::Tiling& grid = self.thing.grid();
    ai::requireWithin(fullScale, 1e-12, 1e12, "the full scale");
    chargeItems(grid.cellCount(), 8);
    draw::Cells cells{grid.low() + Vec2{0, grid.size().y * grid.side()}, grid.side(), grid.size().x, {}};
    for (int y = grid.size().y - 1; y >= 0 && Runtime::current().canvas().isEnabled(); --y) {
        for (int x = 0; x < grid.size().x; ++x) {
            const double value = self.thing.values()[y * grid.size().x + x];
            cells.colors.push_back((value < 0 ? negative : positive).faded(std::abs(value) / fullScale));
        }
    }
    addFigure(std::move(cells));
}

void bindInfluence(script::Catalog& catalog) {
    TypeBinder type = bindHandleType(
        catalog, "InfluenceMap",
        "A number for each square of a tiling, which spreads round its walls: a scent, a sound, a threat.");
    type.factory("InfluenceMap@+ f(const nav::Tiling@+ squares)", "All zero. It follows later changes to the tiling.",
                 [](const MapHandle* tiling) {
                     script::chargeBytes(tilingIn(tiling)->cellCount() * sizeof(double));
                     return new Influence(ai::InfluenceMap(tilingIn(tiling)));
                 });
    type.method("double at(const Vec2&in point) const", "0 off the grid and in a wall.",
                [](const Influence& self, V point) { return self.thing.at(checkedPoint(point)); });
    type.method("Vec2 gradientAt(const Vec2&in point) const", "Uphill, for each metre.",
                [](const Influence& self, V point) { return self.thing.gradientAt(checkedPoint(point)); });
    type.method(
        "void add(const Vec2&in point, double amount)", "To one square.",
        [](Influence& self, V point, double amount) { self.thing.add(checkedPoint(point), checkedAmount(amount)); });
    type.method("void radiate(const Vec2&in source, double strength, double range)",
                "Adds that much there, and less with the cost of the way from it, down to 0 at `range`.",
                [](Influence& self, V source, double strength, double range) {
                    chargeItems(self.thing.values().size(), 16);
                    chargeItems(2 * self.thing.radiate(checkedPoint(source), checkedAmount(strength),
                                                       ai::requireWithin(range, 0, 1e12, "the range")));
                });
    type.method("void diffuse(double diffusivity, double seconds)",
                "Evens it out between open squares, which keeps the total. The diffusivity is in m²/s.",
                [](Influence& self, double diffusivity, double seconds) {
                    ai::requireWithin(diffusivity, 0, 1e6, "the diffusivity");
                    const double passes = self.thing.passesToDiffuse(diffusivity, checkedSeconds(seconds));
                    if (passes > 10'000)
                        throw InputError("diffusing that far would take more than 10,000 passes over the grid",
                                         "use larger squares");
                    chargeItems(static_cast<std::size_t>(passes) * self.thing.values().size(), 4);
                    self.thing.diffuse(diffusivity, seconds);
                });
    type.method("void fade(double halfLife, double seconds)", "Halves it all in each half-life.",
                [](Influence& self, double halfLife, double seconds) {
                    chargeItems(self.thing.values().size(), 32);
                    self.thing.scale(std::exp2(-checkedSeconds(seconds) /
                                               ai::requireWithin(halfLife, 1e-6, HUGE_VAL, "the half-life")));
                });
    type.method("void clear()", "Makes it all zero.", [](Influence& self) {
        chargeItems(self.thing.values().size(), 32);
        self.thing.scale(0);
    });
    bindDraw(catalog, "senses", "sense", "InfluenceMap",
             "void draw(const draw::Color&in positive, const draw::Color&in negative = draw::none, double fullScale = "
             "1) const",
             "As squares, which have their full colour from that value on.", drawInfluence);
}

ai::SightCone coneOf(Vec2 eye, double heading, double width, double range) {
    return {checkedPoint(eye), ai::requireWithin(heading, -1e9, 1e9, "the heading"),
            std::min(ai::requireWithin(width, 0, 7, "the field of view, in radians,"), 2 * pi),
            ai::requireWithin(range, 0, 1e5, "the range")};
}

} // namespace

void bindFields(script::Catalog& catalog) {
    bindFlowField(catalog);
    catalog.begin("senses", "sense");
    bindInfluence(catalog);
    catalog.function("bool sees(const geo::Walls@+ walls, const Vec2&in eye, double heading, double fieldOfView, "
                     "double range, const Vec2&in point)",
                     "Whether the point is in a cone of that whole width, with no wall between.",
                     [](const WallsHandle* walls, V eye, double heading, double width, double range, V point) {
                         return paid(wallsIn(walls),
                                     coneOf(eye, heading, width, range).sees(wallsIn(walls), checkedPoint(point)));
                     });
    catalog.function("array<Vec2>@ sightArea(const geo::Walls@+ walls, const Vec2&in eye, double heading, double "
                     "fieldOfView, double range)",
                     "The outline of all that it sees. It is empty from inside a wall.",
                     [](const WallsHandle* walls, V eye, double heading, double width, double range) {
                         return Array::resultOf(
                             paid(wallsIn(walls), coneOf(eye, heading, width, range).area(wallsIn(walls))));
                     });
}

} // namespace fulcrum::api
