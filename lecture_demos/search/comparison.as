// All six searches side by side, with a plot of their race and a key to the colours.

#include "race_plot.as"
#include "screen.as"

class Comparison : Screen {
    private int columns = 3;
    // These are in pixels, so that the page looks the same whatever the size of the map.
    private Vec2 mapFrame = Vec2(290, 172);
    private double gutter = 14;
    private double headingHeight = 60;
    private double sideWidth = 250; // For the plot and the key.
    private double pixel;           // In metres.
    private RacePlot@ plot;

    Comparison(nav::Terrain@ terrain, bool hasWeights) {
        pixel = scaleToFit(terrain, mapFrame);
        const Vec2 pitch = mapFrame + Vec2(gutter, headingHeight);
        const double inset = (mapFrame.x - terrain.width / pixel) / 2;
        for (int i = 0; i < algorithms.length(); i++) {
            const Vec2 corner = place(i % columns * pitch.x + inset, i / columns * pitch.y + headingHeight);
            views.insertLast(MapView(terrain, algorithms[i].name, corner, pixel));
            views.last().isSmall = true;
        }
        drawTerrain();

        const double sideLeft = columns * pitch.x;
        const double bottom = algorithms.length() / columns * pitch.y;
        const double plotHeight = 366;
        @plot = RacePlot(place(sideLeft, gutter / 2), Vec2(sideWidth, plotHeight), pixel);
        drawKey(legendFor(hasWeights), sideLeft, plotHeight + gutter);
        draw::focus(place(0, gutter), place(sideLeft + sideWidth, bottom - gutter / 2));
    }

    void erase() const override {
        Screen::erase();
        draw::beginLayer("key");
        draw::beginLayer("figures");
        draw::endLayer();
    }

    Algorithm@ headingAt(const Vec2&in point) const override {
        for (int i = 0; i < views.length(); i++) {
            const Vec2 offset = (point - topMiddleOf(views[i])) / pixel;
            if (abs(offset.x) < mapFrame.x / 2 && offset.y > 0 && offset.y < headingHeight) return algorithms[i];
        }
        return null;
    }

    void describe(const string&in controls) override {
        draw::title("Six searches on one map");
        draw::caption(remark() + "\n" + controls);
        draw::beginLayer("figures", pathDepth);
        for (int i = 0; i < replays.length(); i++) drawHeading(i);
        plot.show(replays);
        draw::endLayer();
    }

    // A fault in the assignment's code matters more than the lesson.
    private string remark() const {
        for (int i = 0; i < replays.length(); i++) {
            if (replays[i].hasSearched() && replays[i].verdict.isFault) return replays[i].verdict.summary;
        }
        return "The top row is blind to the goal, and the bottom row estimates the way to it. " +
               "Which finishes first, and which finds a cheapest path?";
    }

    private void drawHeading(int index) const {
        const Replay@ replay = replays[index];
        const Algorithm@ algorithm = replay.attempt.algorithm;
        const Vec2 middle = topMiddleOf(views[index]);
        drawBadge(middle + Vec2(12 - mapFrame.x / 2, 38) * pixel, index, 12, pixel);
        draw::label(middle, algorithm.title, draw::ink, 22, 38);
        const Vec2 right = middle + Vec2(mapFrame.x / 2 - 35, 0) * pixel;
        if (replay.attempt.usedSubmission) draw::label(right, "assignment", draw::slate, 13, 36);
        const bool isWrong = replay.hasSearched() && replay.verdict.isFault;
        draw::label(middle, scoreOf(replay), isWrong ? draw::red : draw::slate, 18, 14);
    }

    private string scoreOf(const Replay@ replay) const {
        if (replay.attempt.ending == postponed) return "Let go to search";
        const string work = text::grouped(replay.expandedCount) + " expanded";
        if (!replay.hasSearched()) return work;
        const double cost = replay.verdict.cost;
        return work + "  ·  " + (isFinite(cost) ? "cost " + costText(cost, 1) : replay.verdict.outcome);
    }

    // Two plates to a row, each in the colour that it names.
    private void drawKey(const Dictionary<string, draw::Color>&in legend, double left, double top) const {
        const Vec2 pitch(sideWidth / 2, 28);
        const Vec2 plate = (pitch - Vec2(4, 4)) * pixel;
        array<string>@ meanings = legend.keys();
        draw::beginLayer("key");
        for (int i = 0; i < meanings.length(); i++) {
            const Vec2 middle = place(left + (i % 2 + 0.5) * pitch.x, top + (i / 2 + 0.5) * pitch.y);
            const draw::Color color = legend[meanings[i]];
            const bool isDark = color == frontierColor || color == repeatedColor || color == wallColor;
            draw::box(middle, plate, color, draw::gray, 1);
            draw::label(middle, meanings[i], isDark ? draw::white : draw::ink, 15);
        }
        draw::endLayer();
    }

    private Vec2 topMiddleOf(const MapView@ view) const {
        return view.topLeft + Vec2(view.terrain.width / 2.0, 0);
    }

    // The point that many pixels from the page's top left corner.
    private Vec2 place(double across, double down) const {
        return Vec2(across, -down) * pixel;
    }
}
