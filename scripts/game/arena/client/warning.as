// Paints the zone that the boss is about to hit. It fills as the blow comes nearer.

#include "common/colossus/zone.as"
#include "scene.as"

namespace warning {

Zone@ zone; // Null between attacks.
string encoded;
double startTime;

// Until the blow, as this client sees it. The server is ahead by the network's delay.
double secondsLeft() {
    return scene::boss().getNumber("warningSeconds") - (app::time() - startTime);
}

void update() {
    string latest = scene::boss().getField("zone");
    if (latest != encoded) {
        encoded = latest;
        @zone = encoded.isEmpty() ? null : decodeZone(encoded);
        startTime = app::time();
    }
    if (!draw::isWatched()) return;
    draw::beginLayer("warning", -1); // On the ground, under everyone's feet.
    if (zone !is null) paint(clamp(1 - secondsLeft() / scene::boss().getNumber("warningSeconds"), 0.05, 1.0));
    draw::endLayer();
}

void paint(double progress) {
    const draw::Color danger(1, 0.2, 0.15);
    draw::polygon(zone.outline(), danger.faded(0.18), danger.mixed(draw::yellow, progress), 3);
    Zone filled = zone;
    if (zone.length > 0) filled.length *= progress;
    else filled.radius *= progress;
    draw::polygon(filled.outline(), danger.faded(0.3));
}

}
