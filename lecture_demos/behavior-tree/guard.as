// The guard: its senses write on the blackboard, and its tree calls its actions.

#include "minds.as"
#include "yard.as"

const double speed = 2.5;      // Metres a second.
const double calmMargin = 0.5; // Metres beyond the alarm at which it feels safe again. With none, it would flicker.

class Guard : AIPlayerBehavior, Agent {
    Mind@ mind;     // Null while there is a problem.
    string problem; // With the submission.
    int legs;       // Finished.
    int halts;
    private bool isSafe;

    void start(bool isReactive, bool isNative) {
        self.stop();
        self.setPosition(posts[0]);
        self.setVelocity(Vec2());
        legs = 0;
        halts = 0;
        isSafe = true;
        problem = "";
        if (!isNative) limitSubmission();
        try {
            if (isNative) @mind = NativeMind(patrolPlan(isReactive));
            else @mind = SubmittedMind(patrolPlan(isReactive), this);
            if (mind.unwritten.isEmpty()) mind.board.set("post", 1);
            else giveUp(mind.unwritten + " returns null. Is that task still to be written?");
        } catch {
            giveUp(getExceptionInfo());
        }
    }

    void think() {
        if (mind is null) return;
        if (cast<SubmittedMind>(mind) !is null) limitSubmission();
        try {
            sense();
            mind.tick(this);
        } catch {
            giveUp(getExceptionInfo());
        }
    }

    double fireDistance() const { return self.position.distanceTo(fire.position); }

    bt::Status walk() {
        const Vec2 gap = post() - self.position;
        const bool hasArrived = gap.length() < 0.05;
        self.setMoveVelocity(hasArrived ? Vec2() : (gap / sim::tickSeconds).limited(speed));
        return hasArrived ? bt::success : bt::running;
    }

    bt::Status nextPost() {
        mind.board.set("post", (postNumber() + 1) % posts.length());
        legs++;
        return bt::success;
    }

    // Outwards and round the fire, on the side that is nearer to the post.
    bt::Status sidestep() {
        const Vec2 away = fireDistance() > 0 ? (self.position - fire.position).normalized() : Vec2(1, 0);
        const double bias = 0.2; // Settles the side when the fire is dead ahead.
        const Vec2 around = away.perpendicular() * (away.cross(post() - fire.position) + bias < 0 ? -1 : 1);
        self.setMoveVelocity(isSafe ? Vec2() : (away * 0.6 + around * 0.8) * speed);
        return isSafe ? bt::success : bt::running;
    }

    // The engine's nodes find an action by its name, and the submission's come through here.
    Status act(const string&in action, double now) {
        return Status(action == "walk" ? walk() : action == "nextPost" ? nextPost() : sidestep());
    }

    // Whatever takes over sets a velocity of its own, perhaps before this is called, so there is nothing to undo.
    void onHalt(const string&in action) { halts++; }

    private void sense() {
        isSafe = fireDistance() >= alarmRadius + (isSafe ? 0.0 : calmMargin);
        mind.board.set("distance", round(10 * fireDistance()) / 10);
        if (isSafe) mind.board.set("safe", 1);
        else mind.board.remove("safe");
    }

    private int postNumber() const { return mind.board.get("post", 0) == 1 ? 1 : 0; }
    private Vec2 post() const { return posts[postNumber()]; }

    // Ends an endless loop, with its line, before it freezes the window.
    private void limitSubmission() const { sim::limitSubmission(1000000); }

    private void giveUp(const string&in reason) {
        problem = reason;
        @mind = null;
        self.stop();
    }
}
