// The two rules of rules.clp as plain script, to compare with. This version runs on Fulcrum alone.

#include "world.as"

// Null if there is none.
Waypoint@ nearestSeenFrom(World@ world, const Waypoint@ here, bool mustBeSafe) {
    Waypoint@ nearest;
    double least = INF;
    for (int i = 0; i < here.sees.length(); i++) {
        Waypoint@ other = world.waypoint(here.sees[i]);
        if (other is here || (mustBeSafe && (other.isInSight || other.isInRange))) continue;
        const double gap = here.position.distanceTo(other.position);
        if (gap >= least) continue;
        least = gap;
        @nearest = other;
    }
    return nearest;
}

void decideInScript(World@ world) {
    for (int i = 0; i < world.characters.length(); i++) {
        Walker@ character = world.characters[i];
        if (!character.isInSight || !character.isInRange || character.isMoving) continue;
        Waypoint@ cover = nearestSeenFrom(world, character.last, true);
        Waypoint@ to = cover !is null ? cover : nearestSeenFrom(world, character.last, false);
        if (to !is null) world.send(character, to, cover !is null ? "take-cover" : "run-anywhere");
    }
}
