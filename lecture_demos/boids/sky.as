// The birds, in a sky whose opposite edges are joined, and what is measured of them.

#include "provided/motion.as"

const double birdRadius = 0.25;
const double birdSpeed = 4;
const double birdAcceleration = 10;
const double roomPerBird = 6; // Square metres of sky.

class Bird {
    steer::Vehicle body;
}

class Sky {
    array<Bird@> birds;
    Vec2 size;
    private abm::Space<Bird@>@ space;

    Sky(int count) {
        const double height = max(20.0, sqrt(count * roomPerBird / 1.2));
        size = Vec2(1.2 * height, height);
        @space = abm::Space<Bird@>(size.x, size.y);
        for (int i = 0; i < count; i++) {
            Bird bird;
            bird.body = steer::Vehicle(Vec2(random::uniform(0, size.x), random::uniform(0, size.y)),
                                       random::direction() * birdSpeed);
            bird.body.radius = birdRadius;
            bird.body.maxSpeed = birdSpeed;
            bird.body.maxAcceleration = birdAcceleration;
            birds.insertLast(bird);
            space.add(bird, bird.body.position);
        }
    }

    // After they have moved: brings back those that have crossed an edge.
    void settle() {
        for (int i = 0; i < birds.length(); i++) {
            space.move(birds[i], birds[i].body.position);
            birds[i].body.position = space.positionOf(birds[i]);
        }
    }

    Vec2 offset(const Vec2&in from, const Vec2&in to) const { return space.offset(from, to); }

    // One that is seen across an edge is given the position where it seems to be.
    array<steer::Vehicle>@ neighborsOf(Bird@ bird, double range) const {
        array<Bird@>@ near = space.neighbors(bird, range);
        array<steer::Vehicle> seen(near.length());
        for (int i = 0; i < near.length(); i++) {
            seen[i] = near[i].body;
            seen[i].position = bird.body.position + space.offset(bird.body.position, seen[i].position);
        }
        return seen;
    }

    Bird@ nearestTo(const Vec2&in point) const {
        Bird@ nearest = birds[0];
        for (int i = 1; i < birds.length(); i++) {
            if (birds[i].body.position.distanceTo(point) < nearest.body.position.distanceTo(point)) @nearest = birds[i];
        }
        return nearest;
    }

    // Polarisation, the length of the mean direction: 1 when all fly one way, and near 0 when they fly at random.
    double order() const {
        Vec2 sum;
        for (int i = 0; i < birds.length(); i++) sum += birds[i].body.forward;
        return sum.length() / birds.length();
    }

    // The mean distance to the nearest other bird, over the first few hundred, who are a fair sample.
    double spacing() const {
        const int count = min(300, birds.length());
        double sum = 0;
        for (int i = 0; i < count; i++) sum += gapFrom(birds[i]);
        return sum / count;
    }

    private double gapFrom(Bird@ bird) const {
        double nearest = INF;
        for (double range = 1.5; nearest == INF; range *= 2) {
            array<Bird@>@ near = space.neighbors(bird, range);
            for (int i = 0; i < near.length(); i++) {
                nearest = min(nearest, space.offset(bird.body.position, near[i].body.position).length());
            }
        }
        return nearest;
    }
}
