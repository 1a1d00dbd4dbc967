// Plots how near each search has come to the goal, against its expansions. The side panel's plots will not do: they
// hold four lines, and cannot start again when the map changes.

#include "replay.as"

// An algorithm's key on a disc of its colour. The radius is in pixels.
void drawBadge(const Vec2&in at, int index, double radius, double pixel) {
    draw::circle(at, radius * pixel, algorithms[index].color, draw::white, 1);
    draw::label(at, "" + (index + 1), draw::white, 1.5 * radius);
}

class RacePlot {
    private Vec2 cardMiddle;
    private Vec2 cardSize;
    private Vec2 origin; // Where the axes meet.
    private Vec2 extent;
    private double pixel;
    private int decades;    // The expansions run from 1 to 10 to this power.
    private int mostMetres; // An even number, so that the middle mark is whole.

    // The size is in pixels.
    RacePlot(const Vec2&in topLeft, const Vec2&in size, double metresPerPixel) {
        pixel = metresPerPixel;
        cardSize = size * pixel;
        cardMiddle = topLeft + Vec2(cardSize.x, -cardSize.y) / 2;
        origin = topLeft + Vec2(38, 58 - size.y) * pixel;
        extent = (size - Vec2(62, 106)) * pixel;
    }

    void show(const array<Replay@>&in replays) {
        int longest = 1000;
        for (int i = 0; i < replays.length(); i++) longest = max(longest, replays[i].attempt.expansionCount);
        decades = ("" + (longest - 1)).length();
        mostMetres = 2 * max(1, int(ceil(replays[0].approach[0].y / 2)));
        drawAxes();
        array<Vec2> tips;
        for (int i = 0; i < replays.length(); i++) tips.insertLast(drawLine(replays[i]));
        drawBadges(replays, tips);
    }

    private Vec2 pointAt(double expansions, double metres) const {
        const double across = log(max(1.0, expansions)) / log(10) / decades;
        return origin + Vec2(across * extent.x, metres / mostMetres * extent.y);
    }

    private void drawAxes() const {
        draw::box(cardMiddle, cardSize, draw::white, draw::mist, 1);
        draw::label(cardMiddle + Vec2(0, cardSize.y / 2), "Metres left to the goal", draw::ink, 18, -20);
        draw::label(cardMiddle - Vec2(0, cardSize.y / 2), "Expansions", draw::ink, 16, 16);
        for (int metres = 0; metres <= mostMetres; metres += mostMetres / 2) {
            const Vec2 left = pointAt(1, metres);
            draw::line(left, left + Vec2(extent.x, 0), draw::mist, 1);
            draw::label(left - Vec2(21 * pixel, 0), "" + metres, draw::slate, 14);
        }
        const array<string> marks = {"1", "10", "100", "1k", "10k", "100k", "1M", "10M"};
        for (int power = 0; power <= min(decades, marks.length() - 1); power++) {
            const Vec2 foot = origin + Vec2(extent.x * power / decades, 0);
            draw::line(foot, foot + Vec2(0, extent.y), draw::mist, 1);
            draw::label(foot, marks[power], draw::slate, decades < 6 ? 14 : 12, -20);
        }
    }

    // A staircase, since a search may work for long without coming nearer. Returns where it ends.
    private Vec2 drawLine(const Replay@ replay) const {
        array<Vec2> points;
        for (int i = 0; i < replay.approach.length(); i++) {
            const Vec2 step = replay.approach[i];
            const bool isLast = i + 1 == replay.approach.length();
            const double until = isLast ? double(replay.expandedCount) : replay.approach[i + 1].x;
            points.insertLast(pointAt(step.x, step.y));
            points.insertLast(pointAt(until, step.y));
        }
        draw::path(points, replay.attempt.algorithm.color, 2.5);
        return points.last();
    }

    // A badge that would cover an earlier one moves toward the middle.
    private void drawBadges(const array<Replay@>&in replays, const array<Vec2>&in tips) const {
        const double radius = 9;
        array<Vec2> taken;
        for (int i = 0; i < replays.length(); i++) {
            if (replays[i].expandedCount == 0) continue;
            const double away = tips[i].y < origin.y + extent.y / 2 ? 1 : -1;
            Vec2 at = tips[i];
            while (isNearAny(at, taken, 2 * radius * pixel)) at.y += away * pixel;
            taken.insertLast(at);
            drawBadge(at, i, radius, pixel);
        }
    }

    private bool isNearAny(const Vec2&in point, const array<Vec2>&in others, double reach) const {
        for (int i = 0; i < others.length(); i++) {
            if (point.distanceTo(others[i]) < reach) return true;
        }
        return false;
    }
}
