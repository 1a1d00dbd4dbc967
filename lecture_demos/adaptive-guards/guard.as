// A guard: a state machine whose way out of Alert is drawn from odds that it may share with others.

#include "common/ai/adapting.as"
#include "visitor.as"

const array<string> responses = {"Challenge", "Shoot", "Hide"};
const double rifleRange = 7;     // Metres: beyond a pistol's, but short of the sniper's spot.
const Vec2 roadside(-1.8, -0.3); // From the post.
const Vec2 shelter(1.2, 1.2);

class Guard : AIPlayerBehavior {
    fsm::StateMachine mind;
    Visitor@ visitor; // Null between visits.
    private adapting::Chooser@ chooser;
    private Vec2 post;

    void onAdd() override {
        post = self.position;
        mind.addState("Watch");
        mind.addState("Alert");
        mind.addTransition("Watch", "Alert", "hasVisitor");
        for (int i = 0; i < responses.length(); i++) {
            mind.addState(responses[i]);
            mind.addTransition("Alert", responses[i], "chose" + responses[i], 0.25);
            mind.addTransition(responses[i], "Watch", "isAlone");
        }
    }

    void brief(adapting::Odds@ odds) { @chooser = adapting::Chooser(odds); }

    void onTick() override { mind.tick(this); }

    bool hasVisitor() { return visitor !is null; }
    bool isAlone() { return visitor is null; }
    bool choseChallenge() { return chooser.chose("Challenge"); }
    bool choseShoot() { return chooser.chose("Shoot"); }
    bool choseHide() { return chooser.chose("Hide"); }

    void enterWatch() {
        self.setMoveDestination(post, false);
        self.setAimLocation(Vec2(roadStart, post.y));
    }

    void enterAlert() { chooser.decide(); }
    void enterChallenge() { self.setMoveDestination(post + roadside, false); }
    void enterHide() { self.setMoveDestination(post + shelter, false); }

    bool isSheltered() const { return self.position.distanceTo(post + shelter) < 0.6; }
    bool wantsToFire() const { return mind.isIn("Shoot") && self.position.distanceTo(visitor.position) <= rifleRange; }
    bool meetsVisitor() const { return mind.isIn("Challenge") && self.position.distanceTo(visitor.position) <= 1.5; }

    void endVisit(double reward) {
        chooser.reward(reward);
        @visitor = null;
    }
}
