// Shows a failed trial as a table, with a row for each node and a column for each step: in text, and for a replay.

#include "random_trials.as"

string leafName(int leaf) {
    return "leaf " + (leaf + 1);
}

string captionOf(const Plan@ part) {
    if (part.type == kind::action) return leafName(leafNumber(part.name));
    const string name = kind::names[part.type];
    if (part.type == kind::parallel) return name + " " + part.amount + " of " + part.children.length();
    if (part.type == kind::repeat || part.type == kind::retry) return name + " " + part.amount;
    return isTimed(part.type) ? name + " " + part.amount + " s" : name;
}

string padded(const string&in words, int width) {
    return words + " ".repeated(max(1, width - words.length()));
}

draw::Color colorOf(const string&in mark) {
    if (mark.contains("x") || mark == "halt") return draw::orange;
    if (mark == "R") return draw::blue;
    return mark == "S" ? draw::green : draw::red;
}

class Timeline {
    private const Trial@ trial;
    private const array<Outcome@>@ yours;
    private const array<Outcome@>@ valid;
    private array<const Plan@> rows;
    private array<int> depths;

    Timeline(const Trial@ trial, const array<Outcome@>@ yours, const array<Outcome@>@ valid) {
        @this.trial = trial;
        @this.yours = yours;
        @this.valid = valid;
        addRows(trial.root, 0);
    }

    string written() const {
        const int captionWidth = 26;
        const int cellWidth = 5;
        array<string> lines = {padded("now", captionWidth)};
        for (int i = 0; i < yours.length(); i++) lines[0] += padded("" + trial.steps[i].now, cellWidth);
        lines[0] += "| should be";
        for (int row = 0; row < rows.length(); row++) {
            string line = padded("  ".repeated(depths[row]) + captionOf(rows[row]), captionWidth);
            for (int i = 0; i < yours.length(); i++) line += padded(mark(row, i, yours[i]), cellWidth);
            lines.insertLast(line + "| " + mark(row, last(), valid[last()]));
        }
        lines.insertLast("S success, F failure, R running, x halted while running, . not ticked");
        return text::join(lines, "\n");
    }

    void replay() const {
        draw::legend("S: success", colorOf("S"));
        draw::legend("F: failure", colorOf("F"));
        draw::legend("R: running", colorOf("R"));
        draw::legend("x: halted while running", colorOf("x"));
        draw::focus(Vec2(-7, 2), Vec2(max(yours.length(), 6) + 3, -max(rows.length(), 6)));
        for (int shown = 1; shown <= yours.length(); shown++) {
            for (int row = 0; row < rows.length(); row++) drawCaption(row);
            for (int i = 0; i < shown; i++) drawColumn(i, i, yours[i], "" + trial.steps[i].now);
            if (shown < yours.length()) test::frame(0.5);
        }
        drawColumn(last() + 2, last(), valid[last()], "should be");
        const Vec2 size(1, rows.length() + 0.1);
        draw::box(Vec2(last(), 0.5 - rows.length() / 2.0), size, draw::none, draw::red, 3);
        draw::box(Vec2(last() + 2, 0.5 - rows.length() / 2.0), size, draw::none, draw::ink, 3);
    }

    private int last() const { return yours.length() - 1; }

    private void addRows(const Plan@ part, int depth) {
        rows.insertLast(part);
        depths.insertLast(depth);
        for (int i = 0; i < part.children.length(); i++) addRows(part.children[i], depth + 1);
    }

    // Only the root and the scripted leaves are judged, so other rows are blank.
    private string mark(int row, int step, const Outcome@ outcome) const {
        if (row == 0) return trial.steps[step].isHalt ? "halt" : letterOf(outcome.status);
        if (rows[row].type != kind::action) return "";
        const string marks = outcome.marks[leafNumber(rows[row].name)];
        return marks.isEmpty() ? "." : marks;
    }

    private void drawCaption(int row) const {
        const double width = 5.8 - 0.5 * depths[row];
        const Vec2 center(-0.8 - width / 2, -row);
        if (row == 0) draw::label(center + Vec2(0, 1), "now (s)", draw::slate, 14);
        draw::box(center, Vec2(width, 0.86), rows[row].type == kind::action ? draw::white : draw::mist, draw::gray, 1);
        draw::label(center, captionOf(rows[row]), draw::ink, 15);
    }

    private void drawColumn(double x, int step, const Outcome@ outcome, const string&in heading) const {
        draw::label(Vec2(x, 1), heading, draw::slate, 14);
        for (int row = 0; row < rows.length(); row++) {
            const string words = mark(row, step, outcome);
            if (words.isEmpty()) continue;
            const draw::Color fill = draw::white.mixed(colorOf(words), words == "." ? 0.0 : 0.45);
            draw::box(Vec2(x, -row), Vec2(0.86, 0.86), fill, draw::mist, 1);
            if (words != ".") draw::label(Vec2(x, -row), words, draw::ink, 15);
        }
    }
}
