// The picture and the timeline that a failed test shows.

const int timelineLength = 7;
const int trailTicks = 45;
const double columnMetres = 0.5; // A character is about twice as tall as it is wide.
const double rowMetres = 1;
const Vec2 pictureMargin(3, 1);  // Metres round the room.

string seconds(double time) { return text::fixed(time, 2) + " s"; }
string metres(double length) { return text::fixed(length, 2) + " m"; }
string point(const Vec2&in place) { return "(" + text::fixed(place.x, 1) + ", " + text::fixed(place.y, 1) + ")"; }
string padded(const string&in words, int width) { return " ".repeated(max(0, width - words.length())) + words; }

class Sketch {
    private Vec2 topLeft;
    private array<array<string>> rows;

    Sketch(const Room@ room) {
        const Vec2 half(room.depth / 2, room.width / 2);
        const Vec2 reach = half + pictureMargin;
        topLeft = room.self.position + Vec2(-reach.x, reach.y);
        const Cell last = cellOf(room.self.position + Vec2(reach.x, -reach.y));
        rows = array<array<string>>(last.y + 1, array<string>(last.x + 1, " "));
        outline(cellOf(room.self.position + Vec2(-half.x, half.y)), cellOf(room.self.position + Vec2(half.x, -half.y)));
    }

    // Whether the place is in the picture.
    bool mark(const Vec2&in place, const string&in symbol) {
        const Cell cell = cellOf(place);
        if (cell.y < 0 || cell.y >= rows.length() || cell.x < 0 || cell.x >= rows[0].length()) return false;
        rows[cell.y][cell.x] = symbol;
        return true;
    }

    string lines() const {
        string all;
        for (int y = 0; y < rows.length(); y++) {
            const string line = text::join(rows[y], "");
            if (!line.trimmed().isEmpty()) all += line + "\n";
        }
        return all;
    }

    private Cell cellOf(const Vec2&in place) const {
        return Cell(int(round((place.x - topLeft.x) / columnMetres)), int(round((topLeft.y - place.y) / rowMetres)));
    }

    private void outline(const Cell&in first, const Cell&in last) {
        for (int x = first.x; x <= last.x; x++) {
            const bool isSide = x == first.x || x == last.x;
            for (int y = first.y; y <= last.y; y++) {
                if (y == first.y || y == last.y) rows[y][x] = isSide ? "+" : "-";
                else if (isSide) rows[y][x] = "|";
            }
        }
    }
}

string describe(const Guard@ guard) {
    return guard.letter + " is at " + point(guard.body.position) + ", home " + point(guard.home) + "; range " +
           guard.kind.range + ", damage " + guard.kind.damage + ", cooldown " + guard.kind.cooldown + ", maxSpeed " +
           guard.kind.speed + "\n";
}

void showPicture(const Room@ room) {
    Sketch sketch(room);
    array<Guard@> own = guardsOf(room);
    string key;
    for (int i = 0; i < own.length(); i++) {
        for (int age = 0; age < own[i].trail.length(); age++) sketch.mark(own[i].trail[age], ".");
    }
    for (int i = 0; i < own.length(); i++) sketch.mark(own[i].home, own[i].letter.lower());
    for (int i = 0; i < own.length(); i++) {
        sketch.mark(own[i].body.position, own[i].letter);
        key += describe(own[i]);
    }
    for (int i = 0; i < visitors.length(); i++) {
        const Player@ player = visitors[i].self;
        if (!isObject(player) || !sketch.mark(player.position, "" + (i + 1) % 10)) continue;
        key += player.name + " is at " + point(player.position) + "\n";
    }
    test::picture(room.self.group.name + " at " + seconds(sim::time()) +
                  " (A monster, a its home, ... its trail, 1 Player1)\n" + sketch.lines() + key + "\n" +
                  text::join(room.timeline, "\n"));
}

// Ends the test, showing that room.
void blame(const Room@ room, const string&in diagnosis, const string&in message, const Fault@ fault) {
    showPicture(room);
    replay.drawFault(room, fault);
    test::fail(diagnosis, "at " + seconds(sim::time()) + ", " + message);
}
