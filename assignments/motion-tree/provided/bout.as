// A character in a pen, a gun outside it, and the score. The bout keeps its own record of what the character plays.

#include "common/ai/clips.as"
#include "copies.as"

const Vec2 penCorner(1.9, 2.8); // The character's centre stays within this of the origin.
const double shotSpeed = 18;    // m/s
const double highShot = 1.4;    // Metres above the ground. Crouching ducks it.
const double middleShot = 0.7;  // Lying flat ducks it, and the top of a leap clears it.
const double lowShot = 0.2;     // A leap clears it.

geo::Walls@ penWalls() {
    return geo::Walls(array<array<Vec2>>(), -penCorner, penCorner);
}

class Bout {
    motion::MotionGraph@ graph = clips::person();
    motion::FiringRange@ range;
    Node@ playing = Node(0, Vec2(), 0);
    Vec2 gun;
    int now;
    int hits;                    // Volleys of which a shot has struck.
    int latestHit = -100;        // Its tick.
    array<bool> hasHit;          // For each volley.
    private array<int> volleyOf; // For each shot.
    private int firstAloft;      // All shots before this one have landed.
    private int nextVolley = 12; // The tick when the gunner fires next.

    Bout(double distance) {
        @range = motion::FiringRange(graph, penWalls());
        gun = Vec2(-distance, 0);
    }

    // The character's box in this tick, with its offset from the origin.
    motion::Stance body() const {
        motion::Stance stance = graph.stanceOf(playing.clip, now - playing.start);
        stance.offset += playing.position;
        return stance;
    }

    bool isClipEnding() const { return now + 1 == playing.start + graph.lengthOf(playing.clip); }
    bool isQuiet() const { return firstAloft == range.shotCount; }
    int oldestShot() const { return firstAloft; }
    double hitRate() const { return hasHit.isEmpty() ? 0.0 : double(hits) / hasHit.length(); }

    // Fires a level fan of shots, too close together to stand between, and centred on the target.
    void fire(const Vec2&in target, double height, int shots) {
        const double spacing = 0.5;
        for (int i = 0; i < shots; i++) {
            const Vec2 aim = target + Vec2(0, spacing * (i - (shots - 1) / 2.0)) - gun;
            range.fire(now, gun, height, aim.normalized() * shotSpeed, 0, 0.05, 1.5);
            volleyOf.insertLast(hasHit.length());
        }
        hasHit.insertLast(false);
    }

    // The scripted gunner fires at the character every `gap` ticks or so, with the same volleys however it dodges.
    void runGunner(int gap) {
        if (now < nextVolley) return;
        const array<double> heights = {highShot, middleShot, lowShot};
        const double height = heights[random::below(3)];
        fire(body().offset, height, 1 + 2 * random::between(1, 3));
        nextVolley = now + random::between(gap * 3 / 4, gap * 5 / 4);
    }

    // Scores this tick's shots.
    void judge() {
        Vec2 position;
        double height;
        while (!isQuiet() && !range.shotAt(firstAloft, now, position, height)) firstAloft++;
        for (int shot = firstAloft; shot < range.shotCount; shot++) {
            if (hasHit[volleyOf[shot]] || !range.strikes(shot, now, playing.clip, playing.position, playing.start)) {
                continue;
            }
            hasHit[volleyOf[shot]] = true;
            hits++;
            latestHit = now;
        }
    }

    // Goes on to the next tick, in which the character plays that. If it cannot, nothing changes and this says why.
    string play(const Node@ root) {
        if (root is null) return "the root is null";
        Node@ due = childlessCopyOf(playing);
        const string name = "'" + graph.nameOf(playing.clip) + "'";
        if (isClipEnding()) {
            if (root.start != now + 1) return name + " has ended, but the root starts in tick " + root.start;
            if (!graph.after(playing.clip).contains(root.clip)) return "clip " + root.clip + " cannot follow " + name;
            @due = Node(root.clip, body().offset, now + 1);
            if (!range.staysOffWalls(due.clip, due.position)) return "'" + graph.nameOf(due.clip) + "' meets a wall";
        } else if (root.clip != due.clip || root.start != due.start) {
            return "the root has changed before the end of " + name;
        }
        if (!root.position.isFinite() || root.position.distanceTo(due.position) > 1e-6) {
            return "the root does not start where the last clip ended";
        }
        @playing = due;
        now++;
        return "";
    }
}
