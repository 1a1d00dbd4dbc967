// Counts and measures the crowd, for the panel and for --metrics.

#include "plaza.as"

class Census {
    int seated;
    int walking;   // Those who have a path.
    int onPath;    // Those of them whose centres are within its width.
    int moody;
    double walkingSpeed; // Their mean, in m/s.
    double strongestMood;

    Census(const Plaza@ plaza) {
        for (int i = 0; i < plaza.people.length(); i++) {
            const Person@ person = plaza.people[i];
            if (person.isSeated) seated++;
            if (person.moodStrength() > moodThreshold) moody++;
            strongestMood = max(strongestMood, person.moodStrength());
            if (person.path is null) continue;
            walking++;
            walkingSpeed += plaza.bodies.velocityOf(person.agent).length();
            if (person.path.distanceTo(person.position) <= person.path.width / 2) onPath++;
        }
        walkingSpeed /= max(walking, 1);
    }
}

void record(Plaza@ plaza, const string&in brush) {
    const Census census(plaza);
    metrics::record("time", sim::time());
    metrics::record("brush", brush);
    metrics::record("people", plaza.people.length());
    metrics::record("seated", census.seated);
    metrics::record("walking", census.walking);
    metrics::record("on_path", census.onPath);
    metrics::record("walking_speed", census.walkingSpeed);
    metrics::record("moody", census.moody);
    metrics::record("strongest_mood", census.strongestMood);
    metrics::record("overlap", plaza.bodies.worstOverlap());
    metrics::record("band_gap", plaza.band.worstGap());
    metrics::record("band_to_go", plaza.band.distanceLeft());
    metrics::endRow();
}
