// Charts and buttons that are drawn in the scene, for what the side panel's live plots cannot show.

namespace chart {

// Counts values in bins of equal width. A value beyond either end goes in the bin at that end.
class Histogram {
    array<double> weights;
    private double least;
    private double most;
    private double total;

    Histogram(int binCount, double least, double most) {
        if (binCount < 1) throw("a histogram needs at least one bin, not " + binCount);
        if (!(least < most)) throw("a histogram's least value must be below its most");
        weights.resize(binCount);
        this.least = least;
        this.most = most;
    }

    void add(double value, double weight = 1) {
        if (isNaN(value)) throw("a histogram cannot count NaN");
        const double bin = (value - least) / (most - least) * weights.length();
        weights[int(clamp(bin, 0.0, weights.length() - 1.0))] += weight;
        total += weight;
    }

    // Of all the weight, from 0 to 1.
    double share(int bin) const { return total == 0 ? 0.0 : weights[bin] / total; }
    double edge(int bin) const { return lerp(least, most, double(bin) / weights.length()); }
}

// A rectangle of the scene that stands for a range of values. Its methods take values, not metres.
class Frame {
    private Vec2 corner;
    private Vec2 size;
    private Vec2 least;
    private Vec2 most(1, 1);

    Frame(const Vec2&in bottomLeft, const Vec2&in size) {
        if (!(size.x > 0 && size.y > 0)) throw("a chart's width and height must be above 0");
        corner = bottomLeft;
        this.size = size;
    }

    void setRange(const Vec2&in least, const Vec2&in most) {
        if (!(least.x < most.x && least.y < most.y)) throw("a chart's least values must be below its most");
        this.least = least;
        this.most = most;
    }

    // Where a value is in the scene. One that is out of range stays on the border.
    Vec2 place(const Vec2&in value) const {
        return corner + Vec2(size.x * clamp((value.x - least.x) / (most.x - least.x), 0.0, 1.0),
                             size.y * clamp((value.y - least.y) / (most.y - least.y), 0.0, 1.0));
    }

    void open(const string&in title) const {
        draw::box(corner + size / 2, size, draw::white, draw::gray, 1);
        draw::label(corner + Vec2(size.x / 2, size.y), title, draw::ink, 16, 14);
    }

    void markX(double x, const string&in words) const {
        draw::label(place(Vec2(x, least.y)), words, draw::slate, 14, -12);
    }

    void markY(double y, const string&in words) const {
        const double margin = 0.9; // Metres from the border to the middle of the words.
        path({Vec2(least.x, y), Vec2(most.x, y)}, draw::gray.faded(0.3), 1);
        draw::label(place(Vec2(least.x, y)) - Vec2(margin, 0), words, draw::slate, 14);
    }

    void path(const array<Vec2>&in values, const draw::Color&in color, double width = 3) const {
        if (values.length() < 2) return;
        array<Vec2> points(values.length());
        for (int i = 0; i < values.length(); i++) points[i] = place(values[i]);
        draw::path(points, color, width);
    }

    void fill(const Vec2&in from, const Vec2&in to, const draw::Color&in color) const {
        const Vec2 span = place(to) - place(from);
        draw::box(place(from) + span / 2, Vec2(abs(span.x), abs(span.y)), color);
    }

    void bar(const Histogram@ histogram, int bin, const draw::Color&in color) const {
        const double gap = 0.04 * (histogram.edge(1) - histogram.edge(0));
        fill(Vec2(histogram.edge(bin) + gap, 0), Vec2(histogram.edge(bin + 1) - gap, histogram.share(bin)), color);
    }

    // The tops of the bars as one line, to lay a prediction over a measurement.
    void outline(const Histogram@ histogram, const draw::Color&in color) const {
        array<Vec2> steps;
        for (int bin = 0; bin < histogram.weights.length(); bin++) {
            steps.insertLast(Vec2(histogram.edge(bin), histogram.share(bin)));
            steps.insertLast(Vec2(histogram.edge(bin + 1), histogram.share(bin)));
        }
        path(steps, color, 2);
    }
}

class Button {
    private Vec2 center;
    private Vec2 size;
    private string words;

    Button(const Vec2&in center, const Vec2&in size, const string&in words) {
        this.center = center;
        this.size = size;
        this.words = words;
    }

    bool contains(const Vec2&in point) const {
        return abs(point.x - center.x) <= size.x / 2 && abs(point.y - center.y) <= size.y / 2;
    }

    void show(const draw::Color&in fill = draw::mist) const {
        draw::box(center, size, fill, draw::slate, 1);
        draw::label(center, words, draw::ink, 15);
    }
}

// Frames the scene from the origin to that corner, on plain paper: the floor's grid would fight with the charts'.
void setPage(const Vec2&in corner) {
    draw::focus(corner * 0.03, corner * 0.97); // The camera adds a margin of its own.
    draw::beginLayer("page", -2);
    draw::box(corner / 2, corner * 4, draw::paper);
    draw::endLayer();
}

// 0.256 is "26%".
string percent(double share) {
    return text::fixed(100 * share, 0) + "%";
}

}
