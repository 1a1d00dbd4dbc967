// Reynolds's boids. Prints how well each bird's heading agreed with its neighbours' on its last turn, from -1 to 1.
const double SIZE = 150;
const int BIRDS = 400;
const double VISION = 15;
const double ROOM = 1;
const double COHERE = 0.03;
const double SEPARATE = 0.015;
const double MATCH = 0.05;
const int STEPS = 100;

abm::Space<Bird@> sky(SIZE, SIZE);

class Bird {
    Vec2 heading = random::direction();
    double agreement = 0;

    void step() {
        Vec2 position = sky.positionOf(this);
        array<Bird@>@ neighbors = sky.neighbors(this, VISION);
        if (!neighbors.isEmpty()) {
            Vec2 toward, tooNear, headings;
            for (int i = 0; i < neighbors.length(); i++) {
                Vec2 offset = sky.offset(position, sky.positionOf(neighbors[i]));
                toward += offset;
                if (offset.length() < ROOM) tooNear += offset;
                headings += neighbors[i].heading;
            }
            agreement = heading.dot(headings) / neighbors.length();
            heading += (toward * COHERE - tooNear * SEPARATE + headings * MATCH) / neighbors.length();
            heading = heading.normalized();
        }
        sky.move(this, position + heading);
    }
}

void main() {
    for (int i = 0; i < BIRDS; i++) sky.add(Bird(), Vec2(random::uniform(0, SIZE), random::uniform(0, SIZE)));
    for (int i = 0; i < STEPS; i++) sky.activate(function(bird) { bird.step(); });
    print("" + sky.mean(function(bird) { return bird.agreement; }));
}
