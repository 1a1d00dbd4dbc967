// Marks the boss's weak points on its body, with how much more each can take.

#include "common/colossus/organs.as"
#include "scene.as"

namespace weakPoints {

void update() {
    ghosts::Ghost@ boss = scene::boss();
    const string encoded = boss.getField("weakPoints");
    if (!draw::isWatched() || encoded.isEmpty() || boss.isDead) return;
    array<string>@ percents = encoded.split(" ");
    for (int i = 0; i < percents.length(); i++) {
        const Vec2 place = placeOfOrgan(i, boss.position, boss.angle, boss.getNumber("radius"));
        const double health = text::toNumber(percents[i]) / 100;
        drawOrgan(place, health);
        draw::label(place, ORGANS[i], draw::white, 14, 26);
    }
}

}
