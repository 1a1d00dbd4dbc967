// Draws the road and what stands on it.

#include "scene.as"

const Vec2 sceneCorner(30, 19); // Metres.
const double roadMiddle = 12.2;

// A rectangle, turned by that many radians.
void slab(const Vec2&in center, const Vec2&in size, double angle, const draw::Color&in fill,
          const draw::Color&in outline = draw::none) {
    const Vec2 along = polar(size.x / 2, angle);
    const Vec2 across = polar(size.y / 2, angle).perpendicular();
    draw::polygon({center + along + across, center - along + across, center - along - across, center + along - across},
                  fill, outline, 1.5);
}

void showVehicle(const Vec2&in center, double angle, const draw::Color&in paint) {
    slab(center - polar(1.15, angle), Vec2(0.7, 2.05), angle, draw::ink);
    slab(center + polar(1.15, angle), Vec2(0.7, 2.05), angle, draw::ink);
    slab(center, Vec2(3.8, 1.75), angle, paint, draw::ink);
    slab(center - polar(0.2, angle), Vec2(2.3, 1.45), angle, draw::sky.mixed(draw::ink, 0.55));
    slab(center - polar(0.3, angle), Vec2(1.3, 1.45), angle, paint);
}

void showPerson(const Vec2&in center, const draw::Color&in coat) {
    draw::circle(center, 0.55, coat, draw::ink, 1.5);
    draw::circle(center, 0.26, draw::paper, draw::ink, 1);
}

void showRoad() {
    draw::box(sceneCorner / 2, sceneCorner * 4, draw::paper.mixed(draw::green, 0.16));
    draw::box(Vec2(0, roadMiddle), Vec2(4 * sceneCorner.x, 8.2), draw::mist);
    draw::box(Vec2(0, roadMiddle), Vec2(4 * sceneCorner.x, 6.6), draw::gray.mixed(draw::mist, 0.45));
    for (double x = -12; x < sceneCorner.x + 12; x += 3) draw::box(Vec2(x, roadMiddle), Vec2(1.6, 0.16), draw::white);
}

void showCar(const Thing@ car) {
    if (car.state == "leaking") draw::circle(car.position + Vec2(-1.2, -0.7), 1.1, draw::purple.faded(0.55));
    showVehicle(car.position + Vec2(3.3, -1.3), 1.9, draw::white); // The van that it hit.
    showVehicle(car.position, -0.25, car.state == "burnt-out" ? draw::slate : draw::blue);
    for (int i = 0; car.state == "burning" && i < 9; i++) {
        const double age = (sim::time() * 0.9 + i / 9.0) % 1;
        const Vec2 place = car.position + Vec2(1.2 * sin(2.4 * i), 2 * age - 0.3);
        draw::circle(place, 0.85 - 0.5 * age, draw::yellow.mixed(draw::red, age).faded(1 - 0.5 * age));
    }
}

void showCones(const Vec2&in store, bool areOut) {
    for (int i = 0; i < 5; i++) {
        const Vec2 base = store + (areOut ? Vec2(0, 1.55 * i) : Vec2(0.4 * (i - 2), -0.2));
        draw::polygon({base + Vec2(-0.35, -0.2), base + Vec2(0.35, -0.2), base + Vec2(0, 0.65)}, draw::orange,
                      draw::ink, 1);
    }
}

void showThings(Scene@ scene, bool isRoadClosed) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 middle = scene.thing("skid-marks").position + Vec2(0, 0.55 * side);
        draw::path({middle + Vec2(-3.3, 0.1), middle + Vec2(0.8, 0.25), middle + Vec2(3.7, 0.1)}, draw::slate, 5);
    }
    showCones(scene.thing("cones").position, isRoadClosed);
    showCar(scene.thing("car"));
    const Vec2 patrol = scene.thing("patrol-car").position;
    showVehicle(patrol, 0, draw::yellow);
    draw::box(patrol - Vec2(0.3, 0), Vec2(0.4, 1.2), draw::blue);
    const Thing@ casualty = scene.thing("casualty");
    const draw::Color health = casualty.state == "stable" ? draw::green : draw::orange;
    slab(casualty.position, Vec2(1.5, 0.7), 0, casualty.state == "critical" ? draw::red : health, draw::ink);
    draw::circle(casualty.position + Vec2(1, 0), 0.3, draw::paper, draw::ink, 1);
    showPerson(scene.thing("cyclist").position, draw::purple);
    showPerson(scene.thing("van-driver").position, draw::purple);
    showPerson(scene.trainee.position, draw::sky);
}
