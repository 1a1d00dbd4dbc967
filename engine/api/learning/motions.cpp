// motion::: clips, the shots that they must miss, and the feasible motion tree.

#include "ai/motion/motion_tree.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "core/tick.hpp"

namespace fulcrum::api {
namespace {

using ai::FiringRange;
using ai::MotionTree;
using ai::Pose;
using ai::requireWithin;
using script::Array;
using script::TypeBinder;
using Clips = Handle<ai::MotionGraph>;
using Text = const std::string&;
using V = const Vec2&;

struct Range : RefCounted {
    explicit Range(FiringRange made) : range(std::make_shared<FiringRange>(std::move(made))) {}

    const FiringRange::Shot& shot(int index) const {
        requireWithin(index, 0, static_cast<double>(range->shots().size()) - 1, "the shot");
        return range->shots()[index];
    }

    std::shared_ptr<FiringRange> range;
    int testCount = 0;
    int retestCount = 0;
};

int checkedTick(int tick) {
    return static_cast<int>(requireWithin(tick, 0, 1e9, "the tick"));
}

ai::Motion motionOf(int clip, Vec2 position, int start) {
    return {clip, checkedPoint(position), checkedTick(start)};
}

void bindClips(script::Catalog& catalog) {
    TypeBinder pose = bindValueType<Pose>(catalog, "Stance", "Where a body is in one tick of a clip: an upright box.");
    pose.constructor("void f(const Vec2&in offset, const Vec2&in halfSize, double bottom, double top)",
                     "From its parts.", [](Pose* memory, V offset, V halfSize, double bottom, double top) {
                         *memory = {offset, halfSize, bottom, top};
                     });
    pose.property("Vec2 offset", "Of its centre, from where the clip began. The next clip begins at the last one's.",
                  offsetof(Pose, offset));
    pose.property("Vec2 halfSize", "Along x and y.", offsetof(Pose, halfSize));
    pose.property("double bottom", "Above the ground.", offsetof(Pose, bottom));
    pose.property("double top", "Likewise.", offsetof(Pose, top));

    using Self = const Clips&;
    TypeBinder type =
        bindHandleType(catalog, "MotionGraph",
                       "Clips, numbered from 0. One can follow any that ends in the posture that it starts in.");
    type.factory("MotionGraph@+ f()", "With none.", [] { return new Clips({}); });
    type.method("int add(const string&in name, double energy, const string&in from, const string&in to, const "
                "array<Stance>&in stances)",
                "With a stance for each tick, between two postures. The energy is positive. Returns its number.",
                [](Clips& self, Text name, double energy, Text from, Text to, const Array& poses) {
                    script::chargeBytes(name.size() + from.size() + to.size());
                    return self.thing.add({name, energy, from, to, poses.toVector<Pose>()});
                });
    type.method("int get_clipCount() const property", "How many it has.", [](Self self) { return self.thing.size(); });
    type.method("string nameOf(int clip) const", "As it was added.",
                [](Self self, int clip) { return self.thing.clip(clip).name; });
    type.method("double energyOf(int clip) const", "Likewise.",
                [](Self self, int clip) { return self.thing.clip(clip).energy; });
    type.method("double basePriority(int clip) const", "1 / (1 + energy).",
                [](Self self, int clip) { return self.thing.clip(clip).basePriority(); });
    type.method("int lengthOf(int clip) const", "In ticks.",
                [](Self self, int clip) { return self.thing.clip(clip).length(); });
    type.method("Vec2 travelOf(int clip) const", "From its start to its end.",
                [](Self self, int clip) { return self.thing.clip(clip).poses.back().offset; });
    type.method("Stance stanceOf(int clip, int tick) const", "Ticks count from the clip's start.",
                [](Self self, int clip, int tick) {
                    requireWithin(tick, 0, self.thing.clip(clip).length() - 1, "the tick of the clip");
                    return self.thing.clip(clip).poses[tick];
                });
    type.method("array<int>@ after(int clip) const", "Those that can follow it, in order.",
                [](Self self, int clip) { return Array::resultOf(self.thing.clip(clip).next); });
}

Range* makeRange(const Clips* graph, const WallsHandle* walls) {
    for (int clip = 0; clip < thingIn(graph, "the graph").size(); ++clip)
        script::chargeItems(graph->thing.clip(clip).length());
    return new Range({graph->thing, walls ? walls->thing : nullptr});
}

int fire(Range& self, int tick, V from, double height, V velocity, double climb, double radius, double seconds) {
    script::chargeItems(4);
    self.range->fire({checkedPoint(from), requireWithin(height, -1e5, 1e5, "the height"),
                      mission::checked(velocity, "the velocity"), requireWithin(climb, -1e5, 1e5, "the climb"),
                      checkedRadius(radius), checkedTick(tick), 0},
                     requireWithin(seconds, 0, 1000, "the time"));
    return static_cast<int>(self.range->shots().size() - 1);
}

void bindRange(script::Catalog& catalog) {
    TypeBinder type = bindHandleType(catalog, "FiringRange",
                                     "What a motion must miss: walls, and shots that fly straight. A motion is a clip, "
                                     "where it starts, and the tick when.");
    type.method("int get_shotCount() const property", "How many have been fired. They are numbered from 0.",
                [](const Range& self) { return static_cast<int>(self.range->shots().size()); });
    type.method("bool isFeasible(int clip, const Vec2&in position, int start) const",
                "Whether it stays off the walls and no shot strikes it. It counts as one test.",
                [](Range& self, int clip, V position, int start) {
                    ++self.testCount;
                    const ai::Motion motion = motionOf(clip, position, start);
                    return paid(*self.range, self.range->staysOffWalls(motion) &&
                                                 self.range->firstStrike(motion) == FiringRange::never);
                });
    type.method("bool isStruck(int clip, const Vec2&in position, int start, int shot) const",
                "By that one shot, for pruning. It counts as one retest.",
                [](Range& self, int clip, V position, int start, int shot) {
                    ++self.retestCount;
                    const ai::Motion motion = motionOf(clip, position, start);
                    const int length = self.range->graph().clip(clip).length();
                    script::chargeItems(length, 8);
                    for (int tick = start; tick < start + length; ++tick) {
                        if (self.range->strikes(self.shot(shot), motion, tick)) return true;
                    }
                    return false;
                });
    type.method("bool staysOffWalls(int clip, const Vec2&in position) const",
                "Whether the line from its start to its end is clear.", [](const Range& self, int clip, V position) {
                    return paid(*self.range, self.range->staysOffWalls(motionOf(clip, position, 0)));
                });

    catalog.begin("motion", "motion");
    type.factory("FiringRange@+ f(const MotionGraph@+ graph, const geo::Walls@+ walls = null)",
                 "For the graph as it is now. Grow the walls by the body's size.", makeRange);
    type.method(
        "int fire(int tick, const Vec2&in from, double height, const Vec2&in velocity, double climb = 0, double radius "
        "= 0.05, double seconds = 5)",
        "A cube that flies from the start of that tick until it meets a wall or its time is up. Returns its number.",
        fire);
    type.method("bool shotAt(int shot, int tick, Vec2&out position, double&out height) const",
                "Whether it flies in that tick, and where it is at the start of it.",
                [](const Range& self, int index, int tick, Vec2& position, double& height) {
                    const FiringRange::Shot& shot = self.shot(index);
                    const double seconds = (checkedTick(tick) - shot.firedAt) * tickSeconds;
                    position = shot.from + shot.velocity * seconds;
                    height = shot.height + shot.climb * seconds;
                    return tick >= shot.firedAt && tick <= shot.lastTick;
                });
    type.method("bool strikes(int shot, int tick, int clip, const Vec2&in position, int start) const",
                "Whether it passes through that motion in that tick.",
                [](const Range& self, int shot, int tick, int clip, V position, int start) {
                    return self.range->strikes(self.shot(shot), motionOf(clip, position, start), checkedTick(tick));
                });
    type.method("int get_testCount() const property", "How often isFeasible has been called.",
                [](const Range& self) { return self.testCount; });
    type.method("int get_retestCount() const property", "And isStruck.",
                [](const Range& self) { return self.retestCount; });
}

using Planner = Handle<MotionTree>;

const MotionTree::Node& nodeOf(const Planner& tree, int index) {
    requireWithin(index, 0, static_cast<double>(tree.thing.nodes().size()) - 1, "the node");
    return tree.thing.nodes()[index];
}

void bindMotionTree(script::Catalog& catalog) {
    TypeBinder growth = catalog.enumeration("Growth", "Which leaf of a MotionTree is expanded next.");
    growth.value("bestFirst", "The one with the highest product of base priorities.",
                 static_cast<int>(MotionTree::Growth::BestFirst));
    growth.value("breadthFirst", "The one with the fewest clips before it.",
                 static_cast<int>(MotionTree::Growth::BreadthFirst));

    using Self = const Planner&;
    TypeBinder type = bindHandleType(catalog, "MotionTree",
                                     "The clips that a character could play next, at most 20,000. Node 0 is what it is "
                                     "doing, and a parent comes before its children.");
    type.factory(
        "MotionTree@+ f(const FiringRange@+ range, int clip, const Vec2&in position, int start = 0, Growth growth = "
        "motion::bestFirst)",
        "From its first motion.", [](const Range* range, int clip, V position, int start, int how) {
            if (!range) refuseNull("the range");
            requireWithin(how, 0, 1, "the growth");
            return new Planner({range->range, motionOf(clip, position, start), static_cast<MotionTree::Growth>(how)});
        });
    type.method("void advance(double budget)",
                "Ends a tick. It drops what new shots would strike, and tests that many more clips, on average. If its "
                "clip ends, it goes on to the child with "
                "the most goodness and keeps that subtree; if all are doomed, to the one that is struck latest.",
                [](Planner& self, double budget) {
                    self.thing.advance(requireWithin(budget, 0, 1e6, "the budget"));
                    script::chargeItems(self.thing.takeWork(), 8);
                });
    type.method("int get_now() const property", "The tick that it is in.", [](Self self) { return self.thing.now(); });
    type.method("int get_nodeCount() const property", "Blocked ones included. An advance may number them afresh.",
                [](Self self) { return static_cast<int>(self.thing.nodes().size()); });
    type.method("int clipOf(int node) const", "What it plays.",
                [](Self self, int node) { return nodeOf(self, node).motion.clip; });
    type.method("Vec2 positionOf(int node) const", "Where it starts.",
                [](Self self, int node) { return nodeOf(self, node).motion.position; });
    type.method("int startOf(int node) const", "And in which tick.",
                [](Self self, int node) { return nodeOf(self, node).motion.start; });
    type.method("int parentOf(int node) const", "-1 for the root.",
                [](Self self, int node) { return nodeOf(self, node).parent; });
    type.method("double priorityOf(int node) const", "The product of the base priorities down to it; the root's is 1.",
                [](Self self, int node) { return nodeOf(self, node).priority; });
    type.method("bool isBlocked(int node) const", "By a wall or a shot.",
                [](Self self, int node) { return nodeOf(self, node).isBlocked(); });
    type.method(
        "array<double>@ goodness() const",
        "For each node, the sum over the open leaves under it of the priorities on the way there from the root.",
        [](Self self) { return Array::resultOf(self.thing.goodness()); });
}

} // namespace

void bindMotions(script::Catalog& catalog) {
    catalog.begin("clips", "motion");
    bindClips(catalog);
    bindRange(catalog);
    bindMotionTree(catalog);
}

} // namespace fulcrum::api
