// The keys of controls.keys that become commands to the server, and not buttons of the Move.

namespace actions {

void drink() {
    net::commandToServer("Drink");
}

void unlock() {
    ghosts::Ghost@ door = doorInReach();
    if (door !is null) net::commandToServer("Unlock", {"" + door.id});
}

// Null if there is none. The server measures the distance again for itself.
ghosts::Ghost@ doorInReach() {
    ghosts::Ghost@ hero = ghosts::own();
    if (hero is null) return null;
    array<ghosts::Ghost@>@ shapes = ghosts::findAll("StaticShape");
    for (int i = 0; i < shapes.length(); i++) {
        if (!shapes[i].hasField("needs")) continue;
        if (hero.position.distanceTo(shapes[i].position) <= shapes[i].getNumber("reach")) return shapes[i];
    }
    return null;
}

}
