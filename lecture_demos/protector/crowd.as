// The model: people in a room, each of whom has secretly chosen two others, A and B.

const Vec2 roomCorner(16, 9);   // The walls are this far from the origin, in metres.
const double bodyRadius = 0.28; // Metres.
const double walkingSpeed = 2;  // m/s.

class Person {
    Vec2 position;
    int a;          // The protector, when hiding.
    int b;          // The attacker, when hiding.
    bool intervenes; // Steps between A and B, instead of hiding behind A.
}

Vec2 insideRoom(const Vec2&in point) {
    const Vec2 limit = roomCorner - Vec2(bodyRadius, bodyRadius);
    return Vec2(clamp(point.x, -limit.x, limit.x), clamp(point.y, -limit.y, limit.y));
}

class Crowd {
    array<Person> people;
    double gap;       // Metres that a hider keeps behind the protector.
    int held = -1;    // Who is being dragged, and so does not walk.

    Crowd(int count) {
        people.resize(count);
        for (int i = 0; i < count; i++) {
            // Evenly over a disc, well clear of the walls.
            people[i].position = random::direction() * (6 * sqrt(random::uniform()));
            const int stepsToA = random::between(1, count - 1);
            int stepsToB = random::between(1, count - 2);
            if (stepsToB >= stepsToA) stepsToB++;
            people[i].a = (i + stepsToA) % count;
            people[i].b = (i + stepsToB) % count;
        }
    }

    void setInterveners(double share) {
        for (int i = 0; i < people.length(); i++) people[i].intervenes = i < round(share * people.length());
    }

    Vec2 targetOf(const Person@ person) const {
        const Vec2 a = people[person.a].position;
        const Vec2 b = people[person.b].position;
        return person.intervenes ? lerp(a, b, 0.5) : a + (a - b).normalized() * gap;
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
