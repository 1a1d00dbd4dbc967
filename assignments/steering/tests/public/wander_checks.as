// Task 6: wandering. One long walk is judged whole, so that no stretch of luck decides it.

#include "trial.as"

import Vec2 wander(steer::Vehicle self) from "submission";

double meanOf(const array<double>&in values) {
    double sum = 0;
    for (int i = 0; i < values.length(); i++) sum += values[i];
    return sum / values.length();
}

// Between each value and the one `lag` places later. With no lag, it is the variance.
double covariance(const array<double>&in values, int lag) {
    const double mean = meanOf(values);
    double sum = 0;
    for (int i = lag; i < values.length(); i++) sum += (values[i] - mean) * (values[i - lag] - mean);
    return sum / (values.length() - lag);
}

class Wandering : Trial {
    Wandering() {
        self = agileVehicle();
        other.position = self.position;
        seconds = 300;
    }

    protected Vec2 submitted() override { return wander(self); }

    // Drawing may use no random numbers, so the angle comes from the place.
    protected Vec2 valid() override { return steer::wander(self, sin(self.position.x / 7) + sin(self.position.y / 5)); }

    protected string setting() const override { return "It wanders for " + seconds + " s"; }

    // How far its velocity turns in each stretch of that many ticks.
    private array<double> turnsOver(int ticks) const {
        array<double> turns((selves.length() - 2) / ticks);
        for (int i = 0; i < turns.length() * ticks; i++) {
            turns[i / ticks] += turnBetween(selves[i + 1].forward, selves[i + 2].forward);
        }
        return turns;
    }

    // Its sideways acceleration in each tick.
    private array<double> swerves() const {
        array<double> values;
        for (int i = 1; i < selves.length(); i++) values.insertLast(selves[i - 1].forward.cross(accelerations[i]));
        return values;
    }

    private double meanSpeed() const {
        double sum = 0;
        for (int i = 0; i < selves.length(); i++) sum += selves[i].velocity.length();
        return sum / selves.length();
    }

    protected void checkEnd() override {
        const double leastSpeed = 0.4 * self.maxSpeed;
        const double leastCorrelation = 0.3;
        const double leastSpread = 0.03;
        const array<double> sideways = swerves();
        const double variance = covariance(sideways, 0);
        const double spread = sqrt(covariance(turnsOver(int(round(1 / tickSeconds))), 0));
        if (variance > formulaTolerance && covariance(sideways, 1) < leastCorrelation * variance) {
            fail("twitches", "its sideways acceleration in one tick and the next have a correlation of " +
                                 brief(covariance(sideways, 1) / variance) + ", and the least is " + leastCorrelation);
        } else if (meanSpeed() < leastSpeed) {
            fail("stalls", "its mean speed is " + brief(meanSpeed()) + " m/s, and the least is " + brief(leastSpeed));
        } else if (spread < leastSpread) {
            fail("monotonous", "its turn in each second has a standard deviation of " + text::fixed(spread, 3) +
                                   " rad, and the least is " + leastSpread);
        }
    }
}
