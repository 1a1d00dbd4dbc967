// The model: people in a room, each of whom moves by two others, A and B.

const Vec2 roomCorner(16, 9);   // The walls are this far from the origin, in metres.
const double bodyRadius = 0.28; // Metres.
const double walkingSpeed = 2;  // m/s.
const int shirtColors = 3;

enum Rule {
    hide,    // Keep A between you and B.
    between, // Keep between A and B.
    alike    // The same, but A and B are the nearest two who have your colour of shirt.
}

class Person {
    Vec2 position;
    Rule rule;
    int shirt;
    int secretA; // Chosen at random, once.
    int secretB;
    int a;       // The protector, when hiding.
    int b;       // The attacker, when hiding.
}

Vec2 insideRoom(const Vec2&in point) {
    const Vec2 limit = roomCorner - Vec2(bodyRadius, bodyRadius);
    return Vec2(clamp(point.x, -limit.x, limit.x), clamp(point.y, -limit.y, limit.y));
}

class Crowd {
    array<Person> people;
    double gap;    // Metres that a hider keeps behind the protector.
    int held = -1; // Who is being dragged, and so does not walk.

    Crowd(int count) {
        people.resize(count);
        for (int i = 0; i < count; i++) {
            // Evenly over a disc, well clear of the walls.
            people[i].position = random::direction() * (6 * sqrt(random::uniform()));
            const int stepsToA = random::between(1, count - 1);
            int stepsToB = random::between(1, count - 2);
            if (stepsToB >= stepsToA) stepsToB++;
            people[i].secretA = (i + stepsToA) % count;
            people[i].secretB = (i + stepsToB) % count;
            people[i].shirt = i % shirtColors;
        }
    }

    // The rebels, a share from 0 to 1, hide; or if that is the rule, they step between.
    void setRule(Rule rule, double rebels) {
        const Rule rebelsRule = rule == hide ? between : hide;
        for (int i = 0; i < people.length(); i++) {
            Person@ person = people[i];
            person.rule = i < round(rebels * people.length()) ? rebelsRule : rule;
            person.a = person.secretA;
            person.b = person.secretB;
            if (person.rule == alike) findNearestTwo(i, person.shirt, shirtColors, person.a, person.b);
        }
    }

    Vec2 targetOf(const Person@ person) const {
        const Vec2 a = people[person.a].position;
        const Vec2 b = people[person.b].position;
        return person.rule == hide ? a + (a - b).normalized() * gap : lerp(a, b, 0.5);
    }

    // Everyone looks before anyone moves, so the order of the list favours nobody.
    void step(double seconds) {
        const double eagerness = 3; // Speed per metre still to go, so that people slow as they arrive.
        array<Vec2> moves(people.length());
        for (int i = 0; i < people.length(); i++) {
            moves[i] = ((targetOf(people[i]) - people[i].position) * eagerness).limited(walkingSpeed) * seconds;
        }
        addJostling(moves);
        for (int i = 0; i < people.length(); i++) {
            if (i != held) people[i].position = insideRoom(people[i].position + moves[i]);
        }
    }

    Vec2 center() const {
        Vec2 sum;
        for (int i = 0; i < people.length(); i++) sum = sum + people[i].position;
        return sum / people.length();
    }

    // The root mean square distance from the centre.
    double spread() const {
        const Vec2 middle = center();
        double sum = 0;
        for (int i = 0; i < people.length(); i++) sum += (people[i].position - middle).lengthSquared();
        return sqrt(sum / people.length());
    }

    // The share of everyone's two nearest neighbours who have the same colour of shirt.
    double likeness() const {
        int matches = 0;
        for (int i = 0; i < people.length(); i++) {
            int nearest;
            int next;
            findNearestTwo(i, 0, 1, nearest, next);
            if (people[nearest].shirt == people[i].shirt) matches++;
            if (people[next].shirt == people[i].shirt) matches++;
        }
        return matches / (2.0 * people.length());
    }

    // Looks at everyone with a stride of 1. The shirts are dealt in turn, so a stride of shirtColors keeps to one.
    private void findNearestTwo(int seeker, int first, int stride, int&out nearest, int&out next) const {
        const Vec2 here = people[seeker].position;
        double nearestDistance = INF;
        double nextDistance = INF;
        for (int i = first; i < people.length(); i += stride) {
            const double distance = people[i].position.distanceTo(here);
            if (distance >= nextDistance || i == seeker) continue;
            if (distance < nearestDistance) {
                next = nearest;
                nextDistance = nearestDistance;
                nearest = i;
                nearestDistance = distance;
            } else {
                next = i;
                nextDistance = distance;
            }
        }
    }

    // Those who overlap push each other apart. In order of x, each need only look at the next few.
    private void addJostling(array<Vec2>@ moves) const {
        const double firmness = 0.3; // The share of an overlap that each gives up in a tick.
        PriorityQueue<int> byX;
        for (int i = 0; i < people.length(); i++) byX.push(i, people[i].position.x);
        array<int> order;
        while (!byX.isEmpty()) order.insertLast(byX.pop());
        for (int i = 0; i < order.length(); i++) {
            const Vec2 here = people[order[i]].position;
            for (int j = i + 1; j < order.length(); j++) {
                const Vec2 apart = people[order[j]].position - here;
                if (apart.x >= 2 * bodyRadius) break;
                const double overlap = 2 * bodyRadius - apart.length();
                if (overlap <= 0) continue;
                const Vec2 push = polar(firmness * overlap, apart.angle());
                moves[order[i]] = moves[order[i]] - push;
                moves[order[j]] = moves[order[j]] + push;
            }
        }
    }
}
