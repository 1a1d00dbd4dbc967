// A choice of velocity among half-planes, and the rules by which tasks 6 to 8 judge one.

#include "common.as"

const double bestTolerance = 0.01; // m/s by which a velocity may be worse than the best.

double worstBreach(const array<crowd::HalfPlane>&in limits, const Vec2&in velocity) {
    double worst = -INF;
    for (int i = 0; i < limits.length(); i++) worst = max(worst, breach(limits[i], velocity));
    return worst;
}

void addMovedBack(array<crowd::HalfPlane>@ to, const array<crowd::HalfPlane>&in limits, double slack) {
    for (int i = 0; i < limits.length(); i++) {
        to.insertLast(crowd::HalfPlane(limits[i].point - limits[i].normal * slack, limits[i].normal));
    }
}

class Program {
    array<crowd::HalfPlane> firm;
    array<crowd::HalfPlane> soft;
    Vec2 preferred;
    double maxSpeed;
    private Vec2 better(INF, INF); // Than the answer that was judged, if one is known.

    // Whether any velocity is allowed, with every limit and the top speed eased by that much.
    bool isFeasible(double ease) const {
        Vec2 unused;
        return solve(ease, ease, maxSpeed + ease, unused);
    }

    // Whether it would stay feasible, or infeasible, if every line moved that far.
    bool isClearCut(double margin) const { return isFeasible(margin) == isFeasible(-margin); }

    Vec2 best() {
        solve(0, 0, maxSpeed, better);
        return better;
    }

    // For a program that is feasible.
    void judgeNearest(Fault@ fault, const Vec2&in answer, double tolerance) {
        const double least = best().distanceTo(preferred);
        fault.unlessPossible(answer, maxSpeed);
        judgeFirm(fault, answer);
        const double worst = worstBreach(soft, answer);
        fault.unless(worst <= limitTolerance, "breaks-a-limit",
                     "that is " + number(worst) + " m/s outside a half-plane, but " + describe(better) + " is in all");
        fault.unless(answer.distanceTo(preferred) <= least + tolerance, "not-nearest",
                     "that is " + number(answer.distanceTo(preferred)) + " m/s from the preferred velocity, but " +
                         describe(better) + " is allowed, and is " + number(least) + " from it");
    }

    // For one that is not. An answer is good enough if no velocity has a clearly smaller breach.
    void judgeLeastForbidden(Fault@ fault, const Vec2&in answer) {
        better = Vec2(INF, INF);
        fault.unlessPossible(answer, maxSpeed);
        judgeFirm(fault, answer);
        const double worst = worstBreach(soft, answer);
        if (fault.exists() || !solve(0, worst - bestTolerance, maxSpeed, better)) return;
        // That one is barely better. A few longer strides find an example that shows how much was lost.
        Vec2 found;
        for (int tenths = 1; tenths < 10; tenths++) {
            if (!solve(0, (worst - bestTolerance) * tenths / 10, maxSpeed, found)) continue;
            better = found;
            break;
        }
        // The least of all is better still, if it happens to keep the firm limits.
        const Vec2 least = crowd::nearestAllowed(soft, preferred, maxSpeed);
        if (worstBreach(firm, least) <= 0 && worstBreach(soft, least) < worstBreach(soft, better)) better = least;
        fault.unless(false, "not-least-forbidden",
                     "nothing is allowed; its worst breach is " + number(worst) + " m/s, and that of " +
                         describe(better) + " is only " + number(worstBreach(soft, better)));
    }

    string lines() const {
        string words = "top speed " + number(maxSpeed);
        for (int i = 0; i < firm.length(); i++) words += "\nfirm   " + describe(firm[i]);
        for (int i = 0; i < soft.length(); i++) words += "\nlimit  " + describe(soft[i]);
        return words;
    }

    void draw(int side, const Vec2&in answer) const {
        beginVelocityPane(side, maxSpeed);
        draw::legend("Forbidden", draw::orange);
        if (!firm.isEmpty()) draw::legend("Firmly forbidden", draw::slate);
        for (int i = 0; i < soft.length(); i++) figures::forbidden(soft[i], maxSpeed, draw::orange);
        for (int i = 0; i < firm.length(); i++) figures::forbidden(firm[i], maxSpeed, draw::slate);
        if (preferred != Vec2()) drawVelocity("Preferred", preferred, maxSpeed, draw::green);
        if (better.isFinite()) drawVelocity("A better velocity", better, maxSpeed, draw::blue);
        drawVelocity("Yours", answer, maxSpeed, draw::red);
    }

    private void judgeFirm(Fault@ fault, const Vec2&in answer) const {
        const double worst = worstBreach(firm, answer);
        fault.unless(worst <= limitTolerance, "breaks-a-wall", "that is " + number(worst) + " m/s over a firm limit");
    }

    private bool solve(double firmSlack, double softSlack, double speed, Vec2&out velocity) const {
        array<crowd::HalfPlane> limits;
        addMovedBack(limits, firm, firmSlack);
        addMovedBack(limits, soft, softSlack);
        bool exists;
        velocity = crowd::nearestAllowed(limits, preferred, speed, exists);
        if (!exists) velocity = Vec2(INF, INF);
        return exists;
    }
}
