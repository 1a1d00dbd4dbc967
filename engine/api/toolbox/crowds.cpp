// crowd::Crowd, and the geometry of avoidance that it is made of.

#include "ai/motion/crowd.hpp"
#include "api/toolbox/fields.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"

// It is well defined for classes with no virtual base.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace fulcrum::api {
namespace {

using ai::HalfPlane;
using ai::requireWithin;
using mission::checked;
using script::Array;
using script::TypeBinder;
using CrowdHandle = Handle<ai::Crowd>;
using V = const Vec2&;

void meterCrowd(std::size_t work) {
    script::chargeItems(work, 8);
}

double checkedSpeed(double speed) {
    return requireWithin(speed, 0, 1000, "the speed");
}

Vec2 checkedVelocity(Vec2 velocity) {
    return checked(velocity, "the velocity");
}

double checkedHorizon(double seconds) {
    return requireWithin(seconds, 1e-4, 1000, "the time");
}

std::vector<HalfPlane> limitsIn(const Array& array) {
    script::chargeItems(array.items.size() * array.items.size(), 4);
    std::vector<HalfPlane> limits = array.toVector<HalfPlane>();
    for (HalfPlane& limit : limits) {
        limit = {checkedPoint(limit.point), checked(limit.normal, "a normal").normalized()};
        if (limit.normal == Vec2{}) throw InputError("a half-plane's normal is zero");
    }
    return limits;
}

void bindAvoidance(script::Catalog& catalog) {
    catalog.begin("half-planes", "crowd");
    TypeBinder type =
        bindValueType<HalfPlane>(catalog, "HalfPlane", "The velocities on one side of a line, the line included.");
    type.constructor("void f(const Vec2&in point, const Vec2&in normal)", "From its parts.",
                     [](HalfPlane* memory, V point, V normal) {
                         *memory = {point, normal};
                     });
    type.property("Vec2 point", "Any on the line.", offsetof(HalfPlane, point));
    type.property("Vec2 normal", "Of length 1, towards the side that is allowed.", offsetof(HalfPlane, normal));

    catalog.begin("crowd", "crowd");
    catalog.function("double timeToCollision(const Vec2&in offset, const Vec2&in closing, double reach)",
                     "`offset` leads to the other, `closing` is one's own velocity less the other's, and `reach` is "
                     "the sum of the radii. "
                     "INF if they never touch. Of two that overlap it is 0 while they close, and else INF.",
                     [](V offset, V closing, double reach) {
                         return ai::timeToCollision(checkedPoint(offset), checkedVelocity(closing),
                                                    checkedRadius(reach));
                     });
    catalog.function("HalfPlane orcaLimit(const Vec2&in velocity, const Vec2&in offset, const Vec2&in closing, "
                     "double reach, double horizon, double stepSeconds, double share = 0.5)",
                     "For making that share of the least change that keeps two apart for `horizon` seconds, or parts "
                     "them within `stepSeconds` if they overlap.",
                     [](V velocity, V offset, V closing, double reach, double horizon, double step, double share) {
                         return ai::orcaHalfPlane(checkedVelocity(velocity), checkedPoint(offset),
                                                  checkedVelocity(closing), checkedRadius(reach),
                                                  checkedHorizon(horizon), checkedHorizon(step),
                                                  requireWithin(share, 0, 1, "the share"), true);
                     });
    catalog.function("HalfPlane wallLimit(const Vec2&in offset, double radius, double horizon)",
                     "Keeps a disc off a wall for that long. `offset` leads to the wall's nearest point. It always "
                     "allows standing still.",
                     [](V offset, double radius, double horizon) {
                         if (checkedPoint(offset).normalized() == Vec2{})
                             throw InputError("the offset is zero, so the wall is on no side");
                         return ai::wallHalfPlane(offset, checkedRadius(radius), checkedHorizon(horizon));
                     });
    catalog.function("Vec2 nearestAllowed(const array<HalfPlane>&in limits, const Vec2&in preferred, double maxSpeed, "
                     "bool&out isFeasible = void)",
                     "The velocity within them all that is nearest to the preferred one. If there is none, the one "
                     "whose worst breach is least.",
                     [](const Array& array, V preferred, double maxSpeed, bool& isFeasible) {
                         const std::vector<HalfPlane> limits = limitsIn(array);
                         const auto allowed =
                             ai::nearestAllowed(limits, checkedVelocity(preferred), checkedSpeed(maxSpeed));
                         isFeasible = allowed.has_value();
                         return allowed ? *allowed : ai::leastForbidden(limits, preferred, maxSpeed, 0);
                     });
}

void bindSettings(TypeBinder type) {
    using Settings = ai::Crowd::Settings;
    const auto setting = [&](const char* declaration, const char* doc, std::size_t offset) {
        type.property(declaration, doc, offsetof(CrowdHandle, thing.settings) + offset);
    };
    setting("double range", "Metres between centres within which others are heeded: 5. Not for social forces.",
            offsetof(Settings, range));
    setting("int maxNeighbors", "Only so many of the nearest: 10.", offsetof(Settings, maxNeighbors));
    setting("double horizon", "Seconds for which a velocity must be safe from other agents: 2.",
            offsetof(Settings, horizon));
    setting("double wallHorizon", "And from walls: 1.", offsetof(Settings, wallHorizon));
    setting("double separation", "A weight for boids, which keep five radii apart: 2.", offsetof(Settings, separation));
    setting("double cohesion", "A weight for boids: 1.", offsetof(Settings, cohesion));
    setting("double alignment", "A weight for boids: 2.", offsetof(Settings, alignment));
    setting("double maxAcceleration", "For boids: 10.", offsetof(Settings, maxAcceleration));
    setting("double mass", "For social forces, as are the rest: 80 kg.", offsetof(Settings, mass));
    setting("double relaxation", "Helbing's τ: 0.5 s.", offsetof(Settings, relaxation));
    setting("double repulsion", "A: 2,000 N.", offsetof(Settings, repulsion));
    setting("double repulsionRange", "B: 0.08 m.", offsetof(Settings, repulsionRange));
    setting("double stiffness", "k: 120,000 kg/s².", offsetof(Settings, stiffness));
    setting("double friction", "κ: 240,000 kg/(m s).", offsetof(Settings, friction));
    setting("double substep", "0.002 s. Bodies that touch need less than about 0.01.", offsetof(Settings, substep));
}

/// Drops whatever it wanted before.
ai::Crowd::Agent& redirected(CrowdHandle& crowd, int number) {
    ai::Crowd::Agent& agent = crowd.thing.agent(number);
    agent.goal = {};
    agent.field = {};
    agent.preferred = {};
    return agent;
}

void bindOrders(TypeBinder type) {
    using Self = CrowdHandle&;
    type.method(
        "int add(const Vec2&in position, double radius = 0.5, double maxSpeed = 1.5)",
        "Returns its number: they count from 0, but one that was removed is used again. It wants to stand still.",
        [](Self self, V position, double radius, double maxSpeed) {
            return self.thing.add(
                {checkedPoint(position), requireWithin(radius, 0.001, 1000, "the radius"), checkedSpeed(maxSpeed)});
        });
    type.method("void remove(int agent)", "The others keep their numbers.",
                [](Self self, int agent) { self.thing.remove(agent); });
    type.method("void setGoal(int agent, const Vec2&in goal)", "It wants to go straight there at full speed, and stop.",
                [](Self self, int agent, V goal) { redirected(self, agent).goal = checkedPoint(goal); });
    type.method("void follow(int agent, const nav::FlowField@+ field)", "It wants to go along the field at full speed.",
                [](Self self, int agent, const FlowFieldHandle* field) {
                    redirected(self, agent).field = thingIn(field, "the field");
                });
    type.method(
        "void setPreferredVelocity(int agent, const Vec2&in velocity)",
        "It wants that velocity. A boid that wants none flies on at full speed.",
        [](Self self, int agent, V velocity) { redirected(self, agent).preferred = checkedVelocity(velocity); });
    type.method("void setMaxSpeed(int agent, double speed)",
                "Under social forces it is the speed that it wants; it may be pushed faster.",
                [](Self self, int agent, double speed) { self.thing.agent(agent).maxSpeed = checkedSpeed(speed); });
    type.method("void setHeedless(int agent, bool isHeedless = true)",
                "It does just as it wants, and the others do all the avoiding: a pillar, a cart, a player.",
                [](Self self, int agent, bool isHeedless) { self.thing.agent(agent).isHeedless = isHeedless; });
    type.method("void place(int agent, const Vec2&in position, const Vec2&in velocity = Vec2())",
                "Puts it there, as to keep up with a body.", [](Self self, int number, V position, V velocity) {
                    ai::Crowd::Agent& agent = self.thing.agent(number);
                    agent.velocity = checkedVelocity(velocity);
                    agent.position = checkedPoint(position);
                });
}

void bindReadings(TypeBinder type) {
    using Self = CrowdHandle&;
    type.method("array<int>@ agents() const", "Their numbers, in order.",
                [](Self self) { return Array::resultOf(self.thing.numbers()); });
    type.method("Vec2 positionOf(int agent) const", "Of its centre.",
                [](Self self, int agent) { return self.thing.agent(agent).position; });
    type.method("Vec2 velocityOf(int agent) const", "In the latest step.",
                [](Self self, int agent) { return self.thing.agent(agent).velocity; });
    type.method("double radiusOf(int agent) const", "As it was added.",
                [](Self self, int agent) { return self.thing.agent(agent).radius; });
    type.method("bool wasFeasible(int agent) const", "Whether its latest velocity met every constraint.",
                [](Self self, int agent) { return self.thing.agent(agent).wasFeasible; });
    type.method("double pressureOn(int agent) const",
                "Under social forces, the push of the bodies and walls that pressed into it in the latest step, over "
                "its circumference, in "
                "N/m. Helbing counts 1,600 as an injury.",
                [](Self self, int agent) { return self.thing.agent(agent).pressure; });
    type.method("array<int>@ neighborsOf(int agent) const",
                "Those that it heeds, nearest first. It looks at the whole crowd, so ask for few.",
                [](Self self, int agent) { return Array::resultOf(self.thing.neighborsOf(agent, meterCrowd)); });
    type.method("double worstOverlap() const", "The deepest that two are inside each other now, in metres.",
                [](Self self) { return self.thing.worstOverlap(meterCrowd); });
}

} // namespace

void bindCrowds(script::Catalog& catalog) {
    using Model = ai::Crowd::Model;
    bindAvoidance(catalog);
    TypeBinder model = catalog.enumeration("CrowdModel", "How the agents of a Crowd keep out of one another's way.");
    model.value("heedless", "They do not, nor out of walls.", static_cast<int>(Model::Heedless));
    model.value("vo", "Velocity obstacles: each expects the others to keep their velocities.",
                static_cast<int>(Model::VelocityObstacles));
    model.value("rvo", "Reciprocal ones: each expects the others to do half.",
                static_cast<int>(Model::ReciprocalObstacles));
    model.value("orca", "A half-plane for each neighbour, and a linear program.", static_cast<int>(Model::Orca));
    model.value("socialForces", "Helbing's: they push, squeeze and rub.", static_cast<int>(Model::SocialForces));
    model.value("boids", "Reynolds's three rules.", static_cast<int>(Model::Boids));

    TypeBinder type = bindHandleType(
        catalog, "Crowd", "Discs that each want a velocity. They are not objects of the world, and have no bodies.");
    type.factory("Crowd@+ f(CrowdModel model = crowd::orca, const geo::Walls@+ walls = null)",
                 "An empty one. Give it walls that have not been grown.", [](int kind, const WallsHandle* walls) {
                     requireWithin(kind, 0, static_cast<int>(Model::Boids), "the model");
                     return new CrowdHandle({static_cast<Model>(kind), walls ? walls->thing : nullptr});
                 });
    type.method("void setWalls(const geo::Walls@+ walls)", "Null for none.",
                [](CrowdHandle& self, const WallsHandle* walls) { self.thing.walls = walls ? walls->thing : nullptr; });
    type.method("void step(double seconds)", "All choose their velocities at once, and then move.",
                [](CrowdHandle& self, double seconds) { self.thing.step(seconds, meterCrowd); });
    bindSettings(type);
    bindOrders(type);
    bindReadings(type);
    bindDraw(catalog, "crowd", "crowd", "Crowd", "void draw(const draw::Color&in color = draw::blue) const",
             "As discs.", [](CrowdHandle& self, const Color& color) {
                 for (const int number : self.thing.numbers())
                     addFigure(draw::Circle{self.thing.agent(number).position, self.thing.agent(number).radius, color});
             });
}

} // namespace fulcrum::api
