// Draws the inn from its facts, for the game and for the tests' replays.

const Vec2 roomSize(9, 6);
const double backRoomHeight = 3.4;
const int roomsAcross = 3;

// The ids that an order names, in the order of its slots.
array<string> subjectsOf(const rules::Fact@ order) {
    array<string> ids;
    const array<string> slots = subjectSlots(order.concept);
    for (int i = 0; i < slots.length(); i++) ids.insertLast(order.text(slots[i]));
    return ids;
}

array<string> subjectSlots(const string&in order) {
    if (order == "refill") return {"barrel"};
    if (order == "warn") return {"guest", "spill"};
    if (order == "introduce") return {"first", "second"};
    if (order == "sweep") return {"room"};
    if (order == "apologize") return {"guest"};
    if (order == "ring") return {"pot"};
    return array<string>();
}

// Its place in order of id. A fact that changes becomes the newest, so the engine's order would make things jump.
int rankOf(const rules::Fact@ fact, array<rules::Fact@>@ all) {
    int rank = 0;
    for (int i = 0; i < all.length(); i++) rank += all[i].id < fact.id ? 1 : 0;
    return rank;
}

void drawArch(const Vec2&in from, const Vec2&in to) {
    const int pieces = 12;
    array<Vec2> points;
    for (int i = 0; i <= pieces; i++)
        points.insertLast(lerp(from, to, 1.0 * i / pieces) + Vec2(0, 0.45 + 0.55 * sin(PI * i / pieces)));
    draw::path(points, draw::purple, 3);
}

class Plan {
    private Dictionary<string, Vec2> places; // By id
    private double easing = 1;

    // Each thing moves this fraction of the way to its place, so 1 is at once.
    void drawFacts(rules::Engine@ inn, double fraction = 1) {
        easing = fraction;
        array<rules::Fact@>@ rooms = inn.facts("room");
        const int rows = (rooms.length() + roomsAcross - 1) / roomsAcross;
        draw::focus(Vec2(-0.3, -rows * roomSize.y - backRoomHeight - 0.3), Vec2(roomsAcross * roomSize.x + 0.3, 0.3));
        for (int i = 0; i < rooms.length(); i++) {
            const int rank = rankOf(rooms[i], rooms);
            layOutRoom(inn, rooms[i], Vec2(rank % roomsAcross * roomSize.x, -(rank / roomsAcross) * roomSize.y));
        }
        const array<string> backRooms = {"cellar", "kitchen", "lodge"};
        const array<string> contents = {"barrel", "pot", "porter"};
        for (int i = 0; i < backRooms.length(); i++) {
            const Vec2 corner(i * roomSize.x, -rows * roomSize.y);
            drawFloor(corner, backRoomHeight, backRooms[i], draw::white);
            layOutRow(inn.facts(contents[i]), corner + Vec2(0, -1.9));
        }
        const array<string> backToFront = {"spill", "chore", "fixture", "barrel", "pot", "guest", "porter"};
        for (int i = 0; i < backToFront.length(); i++) {
            array<rules::Fact@>@ things = inn.facts(backToFront[i]);
            for (int j = 0; j < things.length(); j++) drawThing(things[j]);
        }
    }

    void drawOrder(const rules::Fact@ order) {
        const array<string> ids = subjectsOf(order);
        if (ids.isEmpty() || !places.contains(ids[0])) return;
        const Vec2 at = places[ids[0]];
        if (order.concept == "introduce") {
            drawArch(at, places.get(ids[1], at));
        } else {
            draw::label(at + Vec2(0, 0.7), order.concept + "!", draw::purple, 14);
        }
    }

    void mark(const string&in id) {
        if (places.contains(id)) draw::circle(places[id] + Vec2(0, -0.3), 1.2, draw::none, draw::red, 4);
    }

    private void layOutRoom(rules::Engine@ inn, const rules::Fact@ room, const Vec2&in corner) {
        array<rules::Fact@> lamps = inRoom(inn, "lamp", room.id);
        const bool isLit = !lamps.isEmpty() && lamps[0].flag("lit");
        drawFloor(corner, roomSize.y, room.id + (room.flag("dirty") ? " (dirty)" : ""),
                  isLit ? draw::white.mixed(draw::yellow, 0.25) : draw::mist);
        places[room.id] = corner + Vec2(roomSize.x, -roomSize.y) / 2;
        for (int i = 0; i < lamps.length(); i++) {
            places[lamps[i].id] = corner + Vec2(roomSize.x - 0.55 - 0.6 * i, -0.55);
            draw::circle(places[lamps[i].id], 0.22, lamps[i].flag("lit") ? draw::yellow : draw::gray, draw::slate);
        }
        layOutRow(inRoom(inn, "fixture", room.id), corner + Vec2(0, -1.3));
        layOutRow(inRoom(inn, "guest", room.id), corner + Vec2(0, -3.3));
        array<rules::Fact@> troubles = inRoom(inn, "spill", room.id);
        array<rules::Fact@> chores = inRoom(inn, "chore", room.id);
        for (int i = 0; i < chores.length(); i++) troubles.insertLast(chores[i]);
        layOutRow(troubles, corner + Vec2(0, -5.1));
    }

    private array<rules::Fact@> inRoom(rules::Engine@ inn, const string&in concept, const string&in room) {
        array<rules::Fact@> found;
        array<rules::Fact@>@ all = inn.facts(concept);
        for (int i = 0; i < all.length(); i++) {
            if (all[i].text("room") == room) found.insertLast(all[i]);
        }
        return found;
    }

    private void layOutRow(array<rules::Fact@>@ things, const Vec2&in left) {
        for (int i = 0; i < things.length(); i++) {
            Vec2 place = left + Vec2(roomSize.x * (rankOf(things[i], things) + 0.5) / things.length(), 0);
            if (things[i].concept == "porter" && places.contains(things[i].text("chore")))
                place = places[things[i].text("chore")] + Vec2(0.85, 0.15);
            const Vec2 last = places.get(things[i].id, place);
            places[things[i].id] = lerp(last, place, easing);
        }
    }

    private void drawFloor(const Vec2&in corner, double height, const string&in name, const draw::Color&in color) {
        draw::box(corner + Vec2(roomSize.x, -height) / 2, Vec2(roomSize.x - 0.2, height - 0.2), color, draw::slate);
        draw::label(corner + Vec2(roomSize.x / 2, -0.45), name, draw::slate, 14);
    }

    private void drawThing(const rules::Fact@ thing) {
        if (!places.contains(thing.id)) return;
        const Vec2 at = places[thing.id];
        if (thing.concept == "guest") {
            const string seat = thing.text("seat");
            if (places.contains(seat)) draw::dashes(at, places[seat] + Vec2(0, -0.9), draw::blue);
            drawGuest(at, thing);
        } else if (thing.concept == "fixture") {
            draw::box(at, Vec2(1.7, 0.7), thing.flag("broken") ? draw::gray : draw::green);
            draw::label(at, thing.text("offers"), draw::white, 13);
            caption(at, thing.flag("broken") ? "broken" : thing.number("comfort") + "* £" + thing.number("price"));
        } else if (thing.concept == "barrel") {
            draw::box(at, Vec2(0.7, 0.8), thing.flag("tapped") ? draw::orange : draw::gray, draw::ink);
            caption(at, thing.number("pints") + " pt");
        } else if (thing.concept == "pot") {
            draw::circle(at, 0.4, potColor(thing.text("state")), draw::ink);
            caption(at, thing.text("state"));
        } else if (thing.concept == "chore") {
            draw::polygon({at + Vec2(-0.4, -0.25), at + Vec2(0.4, -0.25), at + Vec2(0, 0.45)}, draw::red);
            caption(at + Vec2(0, 0.15), thing.text("kind"));
        } else if (thing.concept == "spill") {
            draw::circle(at, 0.3, draw::sky.faded(0.7));
            caption(at + Vec2(0, 0.15), "spill");
        } else {
            draw::circle(at, 0.32, draw::ink);
            draw::label(at, "P", draw::white, 12);
        }
    }

    private void drawGuest(const Vec2&in at, const rules::Fact@ guest) {
        draw::circle(at, 0.4, guest.flag("asleep") ? draw::slate : draw::blue, draw::white);
        draw::label(at, guest.flag("asleep") ? "z" : "" + guest.number("tab"), draw::white, 12);
        caption(at, guest.id);
        if (guest.text("wants") != "nothing" && guest.text("seat") == "")
            caption(at + Vec2(0, -0.4), guest.text("wants") + "?");
    }

    private draw::Color potColor(const string&in state) {
        if (state == "cooking") return draw::orange;
        if (state == "ready") return draw::green;
        if (state == "burnt") return draw::ink;
        return state == "filled" ? draw::sky : draw::white;
    }

    private void caption(const Vec2&in at, const string&in words) {
        draw::label(at + Vec2(0, -0.65), words, draw::ink, 12);
    }
}

void drawKey() {
    draw::legend("Guest, with its tab", draw::blue);
    draw::legend("Fixture: comfort*, £price", draw::green);
    draw::legend("Chore", draw::red);
    draw::legend("Porter", draw::ink);
    draw::legend("Order; an arch introduces", draw::purple);
}
