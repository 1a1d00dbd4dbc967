// What several tasks' checks use: random values, words for the messages, and a picture of two lists of values.

#include "common/ai/chart.as"
#include "provided/types.as"

const double formulaTolerance = 1e-6;

// To two decimals, so that a case can be worked by hand.
array<double> randomValues(int count, int leastPercent = -99, int mostPercent = 99) {
    array<double> values;
    for (int i = 0; i < count; i++) values.insertLast(random::between(leastPercent, mostPercent) / 100.0);
    return values;
}

string listed(const array<double>&in values) {
    string words;
    for (int i = 0; i < min(values.length(), 30); i++) words += (i > 0 ? ", " : "") + values[i];
    return "{" + words + (values.length() > 30 ? ", ...}" : "}");
}

bool isNear(double actual, double expected) {
    return isFinite(actual) && abs(actual - expected) <= formulaTolerance;
}

bool areNear(const array<double>&in actual, const array<double>&in expected) {
    if (actual.length() != expected.length()) return false;
    for (int i = 0; i < actual.length(); i++) {
        if (!isNear(actual[i], expected[i])) return false;
    }
    return true;
}

void drawBars(const string&in title, const array<double>&in yours, const array<double>&in expected) {
    if (!draw::isWatched()) return;
    chart::setPage(Vec2(32, 19));
    draw::legend("Yours", draw::orange);
    draw::legend("Expected", draw::blue);
    chart::Frame frame(Vec2(3, 2), Vec2(27, 14));
    frame.setRange(Vec2(-0.5, -1.1), Vec2(expected.length() - 0.5, 1.1));
    frame.open(title);
    for (int y = -1; y <= 1; y++) frame.markY(y, "" + y);
    for (int i = 0; i < expected.length(); i++) {
        frame.markX(i, "" + i);
        frame.fill(Vec2(i, 0), Vec2(i + 0.35, expected[i]), draw::blue);
        if (i < yours.length() && isFinite(yours[i])) frame.fill(Vec2(i - 0.35, 0), Vec2(i, yours[i]), draw::orange);
    }
}

// Draws a result that is known to be wrong, and fails if it is malformed. The caller names any other fault.
void showWrongList(const string&in title, const array<double>&in yours, const array<double>&in expected,
                   const string&in words) {
    drawBars(title, yours, expected);
    test::picture("yours     " + listed(yours) + "\nexpected  " + listed(expected));
    test::expect(yours.length() == expected.length(), "wrong-length",
                 words + ": there are " + yours.length() + " numbers, and should be " + expected.length());
    for (int i = 0; i < yours.length(); i++) test::expect(isFinite(yours[i]), "not-a-number", words);
}
