// Cases and checks for task 2. A shot is judged by whether it hits, so any method that works earns the points.

#include "provided/picture.as"

import Vec2 aimAt(Vec2 turret, Target target) from "submission";

// Built backwards from where a shot and the target meet, so that a replay can show a hit without a solution.
class Pass {
    Vec2 turret = Vec2(random::uniform(-10, 10), random::uniform(-10, 10));
    Vec2 meeting;
    Target target;

    // The target's `course` is an angle from the line of fire: 0 flees, and PI / 2 crosses it.
    Pass(double range, double course) {
        const Vec2 lineOfFire = random::direction();
        meeting = turret + lineOfFire * range;
        target.velocity = lineOfFire.rotated(course) * random::uniform(0.3, 0.5) * shotSpeed;
        target.position = meeting - target.velocity * (range / shotSpeed);
    }
}

// Plays the student's shot beside one that hits, until `end` seconds.
void playShots(const Pass@ pass, const Vec2&in shotVelocity, double end) {
    const Vec2 middle = (pass.turret + pass.meeting) / 2;
    const Vec2 reach = Vec2(0.75, 0.75) * pass.turret.distanceTo(pass.meeting);
    draw::focus(middle - reach, middle + reach);
    draw::legend("Your shot", draw::blue);
    draw::legend("A shot that hits", draw::green);
    const Vec2 validVelocity = (pass.meeting - pass.turret).normalized() * shotSpeed;
    const int frames = 40;
    for (int frame = 0; frame <= frames; frame++) {
        const double time = end * frame / frames;
        draw::beginLayer("shots"); // A layer stays on show when the test ends.
        draw::dashes(pass.target.position, pass.target.positionAfter(time), draw::orange);
        drawTarget(pass.target.positionAfter(time));
        draw::arrow(pass.turret, pass.turret + validVelocity * time, draw::green, 4);
        draw::arrow(pass.turret, pass.turret + shotVelocity * time, draw::blue, 4);
        drawTurret(pass.turret);
        draw::endLayer();
        test::frame();
    }
}

void checkShot(const Pass@ pass) {
    const Vec2 aim = aimAt(pass.turret, pass.target) - pass.turret;
    const bool hasDirection = isFinite(aim.length()) && aim.length() > 0;
    const Vec2 shotVelocity = hasDirection ? aim.normalized() * shotSpeed : Vec2();

    // Seen from the target, the shot flies in a straight line. Find how near that line comes.
    const Vec2 start = pass.turret - pass.target.position;
    const Vec2 closing = shotVelocity - pass.target.velocity;
    const double miss = (start + closing * max(0.0, -start.dot(closing) / closing.lengthSquared())).length();
    if (hasDirection && miss <= targetRadius) return;

    if (draw::isWatched()) playShots(pass, shotVelocity, pass.turret.distanceTo(pass.meeting) / shotSpeed);
    test::expect(hasDirection, "no-direction", "your aim is the turret's own position, or is not finite");
    test::fail("missed", "your shot passes " + text::fixed(miss, 2) + " m from the target's centre, and a hit is " +
                             "within " + targetRadius + " m");
}

// Courses are drawn from between those two angles.
void checkShots(double range, double leastCourse, double mostCourse) {
    for (int round = 0; round < 20; round++) checkShot(Pass(range, random::uniform(leastCourse, mostCourse)));
}
