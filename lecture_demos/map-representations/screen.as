// Lays out the page: all eight maps, or one beside a table of them all.

#include "common/ai/chart.as"
#include "pane.as"

const Vec2 pageSize(112, 68);
const int allViews = -1;

// Where a room is on the page.
class Placement {
    Vec2 corner;
    double scale;

    Vec2 toRoom(const Vec2&in point) const { return (point - corner) / scale; }
}

class Screen {
    int view = allViews; // Or the index of the map that is enlarged.
    private int count;
    private chart::Button back(Vec2(87, 2.5), Vec2(18, 4), "Show all eight");

    Screen(int mapCount) {
        count = mapCount;
        chart::setPage(pageSize);
        draw::title("One level, eight maps");
        draw::legend("Start", draw::white);
        draw::legend("Goal", draw::red);
        draw::legend("Tall obstacle", draw::slate);
        draw::legend("Low obstacle", lowColor);
        draw::legend("Closed cell", closedColor);
        draw::legend("Expanded", expandedColor);
        draw::legend("Changed by the last move", changedColor);
        draw::legend("Raw route", rawColor);
        draw::legend("Smoothed route", smoothedColor);
    }

    Placement placementOf(int index) const {
        Placement placement;
        placement.scale = view == allViews ? 1.0 : 2.4;
        const Vec2 inGrid(1.25 + 28.5 * (index % 4), 40 - 34.5 * (index / 4));
        placement.corner = view == allViews ? inGrid : Vec2(1.25, 3.5);
        return placement;
    }

    // The map whose room is there, or -1.
    int paneAt(const Vec2&in point) const {
        for (int i = 0; i < count; i++) {
            const Vec2 inRoom = placementOf(i).toRoom(point);
            if (isShown(i) && clamped(inRoom, Vec2(), roomSize) == inRoom) return i;
        }
        return -1;
    }

    int viewAfterClick(const Vec2&in point) const {
        if (view == allViews) return paneAt(point);
        for (int i = 0; i < count; i++) {
            if (rowButton(i).contains(point)) return i;
        }
        return back.contains(point) ? allViews : view;
    }

    void show(const Level@ level, const array<Trial@>&in trials, const nav::Route@ shortest) const {
        draw::beginLayer("page contents");
        for (int i = 0; i < count; i++) {
            if (!isShown(i)) continue;
            const Placement placement = placementOf(i);
            draw::origin(placement.corner, placement.scale);
            drawPane(level, trials[i], shortest, view == allViews ? 1.0 : 1.7);
            labelPane(trials[i]);
        }
        draw::origin(Vec2());
        if (view != allViews) {
            drawTable(trials);
            drawProfile(level, trials[view]);
            back.show();
        }
        draw::endLayer();
        draw::caption((view == allViews ? "The same search runs on each. Lengths are against the shortest way on foot."
                                        : trials[view].subject.lesson + " The dashes are the shortest way on foot.") +
                      "\nDrag the start, the goal or an obstacle. R searches again. Click a " +
                      (view == allViews ? "map to enlarge it." : "row for another map."));
    }

    private bool isShown(int index) const { return view == allViews || view == index; }

    private void labelPane(const Trial@ trial) const {
        const Vec2 foot(roomSize.x / 2, 0);
        draw::label(foot + Vec2(0, roomSize.y), trial.subject.name, draw::ink, view == allViews ? 18 : 20, 16);
        if (view != allViews) return;
        draw::label(foot, text::grouped(trial.expansions) + " of " + text::grouped(trial.subject.map.nodeCount) +
                              " expanded", draw::slate, 14, -13);
        draw::label(foot, trial.outcome(), trial.isOver() && !trial.hasRoute() ? draw::red : draw::ink, 14, -31);
    }

    private double rowLevel(int index) const { return 58.5 - 4.2 * index; }
    private chart::Button@ rowButton(int index) const {
        return chart::Button(Vec2(87, rowLevel(index)), Vec2(48, 4.2), "");
    }

    private void drawTable(const array<Trial@>&in trials) const {
        drawRow(-1, {"", "Nodes", "Expanded", "Raw", "Smoothed"}, draw::slate, 13);
        rowButton(view).show(draw::white);
        for (int i = 0; i < count; i++) {
            const Trial@ trial = trials[i];
            const string missing = trial.isOver() ? "none" : "";
            drawRow(i, {trial.subject.key, text::grouped(trial.subject.map.nodeCount), text::grouped(trial.expansions),
                        trial.hasRoute() ? trial.excessOf(trial.raw) : missing,
                        trial.hasRoute() ? trial.excessOf(trial.smoothed) : missing}, draw::ink, 15);
        }
    }

    private void drawRow(int index, const array<string>&in words, const draw::Color&in color, double size) const {
        const array<double> columns = {69, 78.5, 87, 96, 105.5};
        for (int i = 0; i < words.length(); i++) draw::label(Vec2(columns[i], rowLevel(index)), words[i], color, size);
    }

    // The smoothed route from the side, over whatever is under it.
    private void drawProfile(const Level@ level, const Trial@ trial) const {
        chart::Frame frame(Vec2(65, 9), Vec2(44, 12));
        frame.open("The smoothed route, from the side");
        if (!trial.hasRoute() || trial.smoothed.length == 0) {
            draw::label(frame.place(Vec2(0.5, 0.5)), trial.outcome(), draw::slate);
            return;
        }
        const array<Vec2>@ points = trial.smoothed.points();
        array<Vec2> profile = {Vec2(0, trial.smoothed.heightAt(0))};
        for (int i = 1; i < points.length(); i++) {
            const double along = profile.last().x + points[i].distanceTo(points[i - 1]);
            profile.insertLast(Vec2(along, trial.smoothed.heightAt(i)));
        }
        frame.setRange(Vec2(), Vec2(max(profile.last().x, 0.1), ceiling));
        for (int i = 1; i < points.length(); i++) drawGround(level, frame, points[i - 1], points[i], profile[i - 1].x);
        frame.path(profile, smoothedColor, 4);
        frame.markX(0, "Start");
        frame.markX(profile.last().x, "Goal");
    }

    private void drawGround(const Level@ level, const chart::Frame@ frame, const Vec2&in from, const Vec2&in to,
                            double metresBefore) const {
        const double stride = 0.1;
        for (double along = 0; along < from.distanceTo(to); along += stride) {
            const Vec2 point = from + (to - from).normalized() * along;
            for (int i = 0; i < level.outlines.length(); i++) {
                if (geo::signedDistance(level.outlines[i], point) > -0.001) continue;
                frame.fill(Vec2(metresBefore + along, 0), Vec2(metresBefore + along + stride, level.heights[i].y),
                           colorOfObstacle(level, i));
            }
        }
    }
}
