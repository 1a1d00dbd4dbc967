// The host: things that stand somewhere, a trainee who walks, and words on display. It decides nothing.

class Thing {
    string name;
    Vec2 position; // Metres.
    string state;  // As the rules last set it.
    string words;  // The last that it said.
    string tone;
    double spokeAt = -INF; // Seconds.

    Thing(const string&in name, double x, double y) {
        this.name = name;
        position = Vec2(x, y);
    }
}

class Scene {
    Thing@ trainee = Thing("trainee", 9.5, 6.5);
    array<Thing@> things = {Thing("car", 18.5, 13),        Thing("casualty", 19.5, 6),  Thing("cones", 3.5, 8.2),
                            Thing("cyclist", 13, 5.8),     Thing("patrol-car", 6, 5.6), Thing("skid-marks", 11.5, 13.2),
                            Thing("van-driver", 24.5, 6.4)};
    Vec2 destination = trainee.position;
    string clicked; // Until the rules have dealt with it.
    array<string> remarks;
    string verdict; // Empty until the debrief.
    private int ticks;

    Thing@ thing(const string&in name) {
        for (int i = 0; i < things.length(); i++) {
            if (things[i].name == name) return things[i];
        }
        if (name != trainee.name) throw("the scene has no thing '" + name + "'");
        return trainee;
    }

    double wholeSeconds() const { return floor(ticks * sim::tickSeconds + 1e-9); }
    double distanceTo(const string&in name) { return trainee.position.distanceTo(thing(name).position); }

    array<string>@ thingsWithin(double reach) const {
        array<string> names;
        for (int i = 0; i < things.length(); i++) {
            if (trainee.position.distanceTo(things[i].position) <= reach) names.insertLast(things[i].name);
        }
        return names;
    }

    void say(const string&in who, const string&in tone, const string&in words) {
        Thing@ speaker = thing(who);
        speaker.words = words;
        speaker.tone = tone;
        speaker.spokeAt = sim::time();
    }

    void debrief(const string&in verdict, const string&in words) {
        if (this.verdict != "remark") remarks.clear(); // An instructor may call for a second debrief.
        this.verdict = verdict;
        remarks.insertLast(words);
    }

    void advance() {
        const double speed = 4; // m/s.
        ticks++;
        trainee.position = trainee.position + (destination - trainee.position).limited(speed * sim::tickSeconds);
    }
}
