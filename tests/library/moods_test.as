// Also has fright speed up an AIPlayer.

#include "checks.as"
#include "common/ai/moods.as"

const pad::Mood neutral(0, 0, 0);
const pad::Mood frightened(-0.6, 1, -0.8);
const pad::Mood haste(0, 1, 0);
AIPlayer@ runner;

class Runner : AIPlayerBehavior {
    void onTick() override {
        self.accelerate(steer::matchVelocity(self.vehicle, Vec2(moods::scaled(1.5, frightened, haste), 0)));
    }
}

void moodSwaysTheChoice() {
    moods::Options options;
    options.add("fight", 0.5, pad::Mood(0, 0, 1));
    options.add("flee", 0, pad::Mood(0, 0, -1));
    expect(options.best(neutral) == "fight" && options.best(frightened) == "flee", "fear overturns merit");
    expectNear(options.chances(neutral)[0], 1 / (1 + exp(-2.0)), 1e-12, "the logistic of two whims");
    expectNear(options.chances(haste)[0], 1 / (1 + exp(-1.0)), 1e-12, "the same when frantic");
    int fights = 0;
    for (int i = 0; i < 4000; i++) fights += options.pick(haste) == "fight" ? 1 : 0;
    expectNear(fights / 4000.0, 0.731, 0.035, "the share of fights"); // Five standard errors.
    options.add("win", 1e6, neutral);
    expect(options.pick(neutral) == "win", "a huge merit does not overflow");
}

void main() {
    moodSwaysTheChoice();
    expectNear(moods::agreement(frightened, pad::Mood(-1, 0.5, -1)), 1.9, 1e-12, "the agreement");
    expectNear(moods::scaled(6, pad::Mood(0, -1, 0), haste, 3), 2, 1e-12, "a drowsy speed");
    expectError(function() { moods::Options().best(neutral); }, "no options");
    expectError(function() { moods::Options().add("hide", INF, neutral); }, "merit of 'hide'");
    expectError(function() { moods::Options two; two.add("a", 0, neutral); two.add("a", 1, neutral); }, "already");
    expectError(function() { moods::Options bad; bad.whim = 0; bad.pick(neutral); }, "whim");
    expectError(function() { moods::scaled(1, neutral, haste, 0); }, "factor");
    sim::create("datablock AIPlayerData(Hare) { class = Runner; maxSpeed = 5; }; new SimGroup() {};");
    @runner = cast<AIPlayer>(sim::spawn("Hare", Vec2()));
}

void onTick() {
    if (sim::time() < 3) return;
    expectNear(runner.vehicle.velocity.x, 3, 0.01, "the speed at full arousal");
    sim::quit();
}
