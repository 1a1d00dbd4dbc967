// The model: you drive one car, and in each of three races a rival sets its speed by the gap.

const double raceLength = 960; // Metres.
const double usualSpeed = 30;  // Of a rival with no feedback, in m/s.
const double longestDelay = 3; // Seconds.

// What the sliders say.
class Settings {
    double strength;  // m/s of correction for each metre of gap.
    double advantage; // m/s by which you are the faster driver.
    double delay;     // Seconds by which the gap that a rival sees is out of date.
    double limit;     // The greatest correction either way, in m/s.
    double spin;      // Seconds that you stand still at half distance.
}

class Rival {
    string feedback;
    int direction;   // 1 if it speeds up when you lead, -1 if it slows down, or 0.
    double distance; // From the start, in metres.
    double trueGap;  // When it last chose its speed.
    double seenGap;
    double correction;
    bool isAtLimit;
    bool isHeld;     // By the mouse.
    private array<double> pastGaps; // One for each tick, newest last.

    Rival(const string&in feedback, int direction) {
        this.feedback = feedback;
        this.direction = direction;
    }

    double speed() const { return usualSpeed + correction; }

    // The feedback loop. The gap is positive when you lead.
    void drive(double gap, const Settings&in settings) {
        trueGap = gap;
        seenGap = delayed(gap, settings.delay);
        const double wanted = direction * settings.strength * seenGap;
        correction = clamp(wanted, -settings.limit, settings.limit);
        isAtLimit = correction != wanted;
        distance += speed() * sim::tickSeconds;
    }

    private double delayed(double gap, double seconds) {
        pastGaps.insertLast(gap);
        if (pastGaps.length() > ticksIn(longestDelay) + 1) pastGaps.removeAt(0);
        return pastGaps[max(0, pastGaps.length() - 1 - ticksIn(seconds))];
    }
}

int ticksIn(double seconds) {
    return int(round(seconds / sim::tickSeconds));
}

class Race {
    array<Rival@> rivals = {Rival("negative", 1), Rival("none", 0), Rival("positive", -1)};
    double time;
    double distance; // Yours.
    double speed;    // Yours.
    int spinTicksLeft;
    private bool isPastHalfway;

    bool isOver() const { return distance >= raceLength; }
    double gapTo(const Rival@ rival) const { return distance - rival.distance; }

    // The pedal is from -1, braking, to 1.
    void step(const Settings&in settings, double pedal) {
        const double pedalSpeed = 10; // m/s.
        if (!isPastHalfway && distance >= raceLength / 2) {
            isPastHalfway = true;
            spinTicksLeft += ticksIn(settings.spin);
        }
        speed = spinTicksLeft > 0 ? 0.0 : usualSpeed + settings.advantage + pedal * pedalSpeed;
        spinTicksLeft = max(0, spinTicksLeft - 1);
        for (int i = 0; i < rivals.length(); i++) {
            const double gap = gapTo(rivals[i]);
            rivals[i].drive(gap, settings);
            if (rivals[i].isHeld) rivals[i].distance = distance + speed * sim::tickSeconds - gap;
        }
        distance += speed * sim::tickSeconds;
        time += sim::tickSeconds;
    }
}
