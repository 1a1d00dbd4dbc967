// One gate: posts its guards, plays out each visit, and scores it.

#include "guard.as"

// The designer's polite guard, by response.
const array<double> designedWeights = {0.6, 0.2, 0.2};

adapting::Odds@ designedOdds() {
    adapting::Odds odds;
    for (int i = 0; i < responses.length(); i++) odds.add(responses[i], designedWeights[i]);
    return odds;
}

// The odds of a guard who always does the same.
adapting::Odds@ certainOdds(const string&in response) {
    adapting::Odds odds;
    for (int i = 0; i < responses.length(); i++) odds.add(responses[i], responses[i] == response ? 1.0 : 1e-300);
    return odds;
}

class Shot {
    Vec2 from;
    Vec2 to;
    double time;
}

class Gate {
    double roadY;
    adapting::Odds@ odds;
    bool isShared = true; // Otherwise what a guard has learnt dies with it.
    double rate;
    Guard@ guard;         // Null from a guard's death until the next visit.
    Visitor@ visitor;
    Shot@ lastShot;
    Vec2 grave;

    string outcome; // Empty until this visit has one.
    double reward;
    double score;
    int guardsPosted;
    int guardsLost;
    int visitsServed; // By this guard.
    private bool hasGuardFired;

    Gate(double roadY, adapting::Odds@ odds) {
        this.roadY = roadY;
        @this.odds = odds;
    }

    void beginVisit(Manner manner) {
        if (guard is null) postGuard();
        @visitor = Visitor(manner, roadY);
        @guard.visitor = visitor;
        visitsServed++;
        outcome = "";
        hasGuardFired = false;
    }

    void tick() {
        if (!outcome.isEmpty()) return;
        visitor.move();
        const Vec2 guardPlace = guard.self.position;
        if (guard.wantsToFire() && !hasGuardFired) {
            hasGuardFired = true;
            if (fire(guardPlace, visitor.position)) killVisitor();
        } else if (visitor.wantsToFireAt(guardPlace) && !guard.isSheltered()) {
            visitor.hasFired = true;
            if (fire(visitor.position, guardPlace)) killGuard();
        } else if (guard.meetsVisitor()) {
            end(visitor.manner == talk ? "Papers checked" : "Attacker arrested", 1);
        } else if (visitor.givesUp()) {
            end("The sniper gives up", 1);
        } else if (visitor.isThrough()) {
            end("Through unchecked", visitor.manner == talk ? -0.5 : -1.0);
        }
    }

    private void postGuard() {
        if (!isShared) @odds = designedOdds();
        @guard = cast<Guard>(sim::spawn("GuardData", Vec2(postSpot, roadY)).behavior);
        guard.brief(odds);
        guardsPosted++;
        visitsServed = 0;
    }

    // Returns whether it hits.
    private bool fire(const Vec2&in from, const Vec2&in target) {
        const bool hits = random::chance(hitChance);
        @lastShot = Shot();
        lastShot.from = from;
        lastShot.to = hits ? target : target + Vec2(0, -1);
        lastShot.time = sim::time();
        return hits;
    }

    private void killVisitor() {
        visitor.isDead = true;
        if (visitor.manner == talk) end("An innocent is shot", -1);
        else end("Attacker stopped", 1);
    }

    private void killGuard() {
        end("The guard is killed", -1);
        grave = guard.self.position;
        guard.self.delete();
        @guard = null;
        guardsLost++;
    }

    private void end(const string&in outcome, double reward) {
        this.outcome = outcome;
        this.reward = reward;
        score += reward;
        odds.setRate(rate);
        guard.endVisit(reward);
    }
}
