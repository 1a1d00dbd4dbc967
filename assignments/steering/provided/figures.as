// Pictures of vehicles, for the tests' replays and the demos.

namespace figures {

// A dart that reaches `size` metres ahead.
void dart(const Vec2&in position, double heading, double size, const draw::Color&in color) {
    const Vec2 ahead = polar(size, heading);
    const Vec2 left = ahead.perpendicular() * 0.65;
    draw::polygon({position + ahead, position - ahead * 0.75 + left, position - ahead * 0.35,
                   position - ahead * 0.75 - left}, color);
}

void vehicle(const steer::Vehicle&in self, double heading, const draw::Color&in color) {
    draw::circle(self.position, self.radius, color.faded(0.2));
    dart(self.position, heading, self.radius, color);
}

void target(const Vec2&in position, double radius, const draw::Color&in color) {
    draw::circle(position, radius, color.faded(0.15), color, 2);
    draw::circle(position, radius / 4, color);
}

}
