// The shapes of formations. Each gives a slot for every member, in spacings from the middle: x is ahead, y to the left.

namespace formation {

funcdef array<Vec2>@ Shape(int count);

// Moves the slots so that their mean is the origin. A group can then face about without changing places.
array<Vec2>@ centered(array<Vec2>@ slots) {
    Vec2 sum;
    for (int i = 0; i < slots.length(); i++) sum += slots[i];
    for (int i = 0; i < slots.length(); i++) slots[i] = slots[i] - sum / slots.length();
    return slots;
}

// So many abreast. A short last rank keeps to the middle.
array<Vec2>@ ranks(int count, int abreast) {
    if (abreast < 1) throw("a rank needs at least one member abreast, not " + abreast);
    array<Vec2> slots;
    for (int i = 0; i < count; i++) {
        const int rank = i / abreast;
        const int inRank = min(abreast, count - rank * abreast);
        slots.insertLast(Vec2(-rank, (inRank - 1) / 2.0 - i % abreast));
    }
    return centered(slots);
}

array<Vec2>@ line(int count) {
    return ranks(count, max(count, 1));
}

array<Vec2>@ column(int count) {
    return ranks(count, 1);
}

array<Vec2>@ block(int count) {
    return ranks(count, int(ceil(sqrt(max(count, 1)))));
}

// A V with its point ahead, and a right angle between its arms.
array<Vec2>@ wedge(int count) {
    array<Vec2> slots;
    for (int i = 0; i < count; i++) slots.insertLast(Vec2(-1, i % 2 == 0 ? -1 : 1).normalized() * ((i + 1) / 2));
    return centered(slots);
}

array<Vec2>@ ring(int count) {
    const double radius = count < 2 ? 0.0 : 0.5 / sin(PI / count);
    array<Vec2> slots;
    for (int i = 0; i < count; i++) slots.insertLast(polar(radius, 2 * PI * i / count));
    return slots;
}

}
