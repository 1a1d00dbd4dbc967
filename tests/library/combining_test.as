// Also drives two AIPlayers into a dead end, of which only the one that can follow a wall gets out.

#include "checks.as"
#include "common/ai/combining.as"
#include "common/ai/wall_following.as"

const Vec2 goal(10, 17);
geo::Walls trap({geo::rectangle(Vec2(6, 10), Vec2(14, 11)), geo::rectangle(Vec2(6, 6), Vec2(7, 11)),
                 geo::rectangle(Vec2(13, 6), Vec2(14, 11))}, Vec2(), Vec2(20, 20));

class Robot : AIPlayerBehavior {
    private combine::Layer avoid, follow, go;
    private wall::Progress progress;

    void onTick() override {
        const steer::Vehicle body = self.vehicle;
        progress.update(body.position, goal, sim::tickSeconds);
        follow.isOn = self.id == follower.id;
        avoid.propose(steer::avoidWalls(body, trap, 0.5));
        follow.propose(wall::follow(body, trap, 1), progress.isStuck() && progress.record > 0.5);
        go.propose(steer::arrive(body, goal), true);
        self.accelerate(combine::byPriority(body, {avoid, follow, go}));
        expect(trap.isOpen(body.position), "steering alone keeps it out of the walls");
    }
}

SimObject@ follower;
SimObject@ control;

void expectVector(const Vec2&in actual, const Vec2&in expected, const string&in what) {
    expectNear(actual.distanceTo(expected), 0, 1e-12, "the error of " + what);
}

void theThreeWaysMatchArithmetic() {
    steer::Vehicle body;
    combine::Layer silent, east, north;
    const array<combine::Layer@> layers = {silent, east, north};
    silent.propose(Vec2());
    east.propose(Vec2(2, 0));
    north.propose(Vec2(0, 1));
    north.weight = 3;
    expectVector(combine::byWeight(body, layers), Vec2(2, 3), "the weighted sum");
    expect(north.share == 0.75 && combine::leaderOf(layers) == 2, "the heaviest leads");
    expectVector(combine::byPriority(body, layers), Vec2(2, 0), "the first active layer");
    east.truth = 0.1;
    north.truth = 0.3;
    expectVector(combine::byRules(body, layers), Vec2(0.5, 0.75), "the mean by truth");
    body.maxAcceleration = 1;
    expectVector(combine::byWeight(body, layers), Vec2(2, 3).normalized(), "the limited sum");
    east.isOn = false;
    expectVector(combine::byPriority(body, layers), Vec2(0, 1), "the next layer down");
    silent.propose(Vec2(), true);
    expectVector(combine::byPriority(body, layers), Vec2(), "an active zero");
    north.isOn = false;
    expect(combine::byRules(body, layers) == Vec2() && combine::leaderOf(layers) == -1, "no true rule, no leader");
}

void main() {
    theThreeWaysMatchArithmetic();
    expectError(function() { combine::Layer().propose(Vec2(INF, 0)); }, "must be finite");
    expectError(function() { combine::Layer bad; bad.weight = -1; combine::byWeight(steer::Vehicle(), {bad}); },
                "weight of 0 or more, not -1");
    expectError(function() { combine::Layer bad; bad.truth = 2; combine::byRules(steer::Vehicle(), {bad}); },
                "from 0 to 1, not 2");
    sim::create("datablock AIPlayerData(Bot) { class = Robot; maxSpeed = 2; radius = 0.3; }; new SimGroup() {};");
    @follower = sim::spawn("Bot", Vec2(10.5, 4));
    @control = sim::spawn("Bot", Vec2(9, 1));
}

void onTick() {
    if (sim::time() < 40) return;
    expectNear(follower.position.distanceTo(goal), 0, 0.1, "the follower's distance from the goal");
    expect(control.position.y < 10, "the other is still in the trap");
    sim::quit();
}
