// Who flies the birds: the assignment's `flock`, or the engine's crowd.

#include "sky.as"

import Vec2 separation(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";
import Vec2 cohesion(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";
import Vec2 alignment(steer::Vehicle self, const array<steer::Vehicle>&in neighbors) from "submission";
import Vec2 flock(steer::Vehicle self, const array<steer::Vehicle>&in neighbors, Dials dials) from "submission";

// What each rule asks of one bird, times its dial.
class Forces {
    Vec2 separation;
    Vec2 cohesion;
    Vec2 alignment;
}

abstract class Solver {
    Dials dials;
    double range;
    string problem; // With the assignment's code, in the latest tick.

    void fly(Sky@ sky) {}
    Forces forcesOn(const steer::Vehicle&in self, const array<steer::Vehicle>&in neighbors) { return Forces(); }
}

class SubmittedSolver : Solver {
    private bool hasSteered;

    // All decide from the same moment, and then all move. After an error they coast.
    void fly(Sky@ sky) override {
        // Ends an endless loop, with its line, before it freezes the window.
        sim::limitSubmission(5000000 + 20000 * sky.birds.length());
        problem = "";
        array<Vec2> accelerations(sky.birds.length());
        for (int i = 0; i < accelerations.length() && problem.isEmpty(); i++) {
            accelerations[i] = decide(sky.birds[i].body, sky.neighborsOf(sky.birds[i], range));
            hasSteered = hasSteered || accelerations[i] != Vec2();
        }
        if (problem.isEmpty() && !hasSteered) problem = "flock has only returned zero. Is it still to be written?";
        for (int i = 0; i < accelerations.length(); i++) {
            sky.birds[i].body = afterTick(sky.birds[i].body, accelerations[i]);
        }
    }

    private Vec2 decide(const steer::Vehicle&in self, const array<steer::Vehicle>&in neighbors) {
        try {
            const Vec2 acceleration = flock(self, neighbors, dials);
            if (isFinite(acceleration.lengthSquared())) return acceleration;
            problem = "flock returned NaN or an infinity";
        } catch {
            problem = getExceptionInfo();
        }
        return Vec2();
    }

    Forces forcesOn(const steer::Vehicle&in self, const array<steer::Vehicle>&in neighbors) override {
        Forces forces;
        try {
            forces.separation = separation(self, neighbors) * dials.separation;
            forces.cohesion = cohesion(self, neighbors) * dials.cohesion;
            forces.alignment = alignment(self, neighbors) * dials.alignment;
        } catch {
            problem = getExceptionInfo();
        }
        return forces;
    }
}

class NativeSolver : Solver {
    private crowd::Crowd@ flock = crowd::Crowd(crowd::boids);
    private Dials weights; // When the dials are at 1.

    NativeSolver(const Sky@ sky) {
        weights.separation = flock.separation;
        weights.cohesion = 0.25 * flock.cohesion; // It grows as the range shrinks, and ours is short.
        weights.alignment = flock.alignment;
        flock.maxAcceleration = birdAcceleration;
        flock.maxNeighbors = 200;
        for (int i = 0; i < sky.birds.length(); i++) flock.add(Vec2(), birdRadius, birdSpeed);
    }

    void fly(Sky@ sky) override {
        flock.range = range;
        flock.separation = weights.separation * dials.separation;
        flock.cohesion = weights.cohesion * dials.cohesion;
        flock.alignment = weights.alignment * dials.alignment;
        array<int> images;
        for (int i = 0; i < sky.birds.length(); i++) {
            flock.place(i, sky.birds[i].body.position, sky.birds[i].body.velocity);
            addImages(sky.birds[i].body, sky.size, images);
        }
        flock.step(tickSeconds);
        for (int i = 0; i < images.length(); i++) flock.remove(images[i]);
        for (int i = 0; i < sky.birds.length(); i++) {
            sky.birds[i].body.position = flock.positionOf(i);
            sky.birds[i].body.velocity = flock.velocityOf(i);
        }
    }

    // A crowd's edges are not joined, so a bird near one is copied to just beyond the opposite one.
    private void addImages(const steer::Vehicle&in bird, const Vec2&in size, array<int>@ images) {
        const Vec2 shift(shiftAcross(bird.position.x, size.x), shiftAcross(bird.position.y, size.y));
        if (shift.x != 0) images.insertLast(addImage(bird, Vec2(shift.x, 0)));
        if (shift.y != 0) images.insertLast(addImage(bird, Vec2(0, shift.y)));
        if (shift.x != 0 && shift.y != 0) images.insertLast(addImage(bird, shift));
    }

    private double shiftAcross(double coordinate, double extent) const {
        if (coordinate < range) return extent;
        return coordinate > extent - range ? -extent : 0.0;
    }

    private int addImage(const steer::Vehicle&in bird, const Vec2&in shift) {
        const int image = flock.add(bird.position + shift, birdRadius, birdSpeed);
        flock.place(image, bird.position + shift, bird.velocity);
        flock.setHeedless(image);
        return image;
    }

    Forces forcesOn(const steer::Vehicle&in self, const array<steer::Vehicle>&in neighbors) override {
        Forces forces;
        forces.separation = steer::separation(self, neighbors, 5 * birdRadius) * flock.separation;
        forces.cohesion = steer::cohesion(self, neighbors, range) * flock.cohesion;
        forces.alignment = steer::alignment(self, neighbors, range) * flock.alignment;
        return forces;
    }
}
