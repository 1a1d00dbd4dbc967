// The ground that an attack will hit. The server hurts what is inside it, the client paints it and the bot steps out
// of it, so the three cannot disagree.

// A disc, a slice of one if `arc` is less than a full turn, or a lane with round ends if it has a length.
class Zone {
    Vec2 origin;
    double angle;
    double radius;
    double arc = 2 * PI;
    double length;

    array<Vec2>@ outline() const {
        array<Vec2> corners;
        if (arc < 2 * PI) {
            corners.insertLast(origin);
            addArc(corners, origin, angle - arc / 2, arc);
        } else if (length > 0) {
            addArc(corners, origin + polar(length, angle), angle - PI / 2, PI);
            addArc(corners, origin, angle + PI / 2, PI);
        } else {
            addArc(corners, origin, angle, 2 * PI);
            corners.removeLast(); // It is the first again.
        }
        return corners;
    }

    bool contains(const Vec2&in point) const {
        return geo::signedDistance(outline(), point) <= 0;
    }

    // For a shared field.
    string encoded() const {
        return origin.x + " " + origin.y + " " + angle + " " + radius + " " + arc + " " + length;
    }

    private void addArc(array<Vec2>@ corners, const Vec2&in center, double from, double turn) const {
        int sides = int(ceil(turn / 0.16));
        for (int i = 0; i <= sides; i++) corners.insertLast(center + polar(radius, from + turn * i / sides));
    }
}

Zone@ decodeZone(const string&in encoded) {
    array<string>@ words = encoded.split(" ");
    Zone zone;
    zone.origin = Vec2(text::toNumber(words[0]), text::toNumber(words[1]));
    zone.angle = text::toNumber(words[2]);
    zone.radius = text::toNumber(words[3]);
    zone.arc = text::toNumber(words[4]);
    zone.length = text::toNumber(words[5]);
    return zone;
}
