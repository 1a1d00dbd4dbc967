// Draws the people and the charts.

#include "common/ai/chart.as"
#include "exchange.as"
#include "town.as"

const int columns = 40;
const Vec2 townSize(10.4, 6.5);
const array<Vec2> townCorners = {Vec2(1.6, 11.4), Vec2(12.4, 11.4)};
const array<draw::Color> townColors = {draw::orange, draw::blue};
const int monthsShown = 240;
const double bounds = 0.1; // How far from normal a designer might let activity go.

chart::Frame wideChart(Vec2(1.6, 1), Vec2(21.2, 7));
chart::Frame lorenzChart(Vec2(25.2, 11.4), Vec2(6.5, 6.5));
chart::Frame tailChart(Vec2(25.2, 1), Vec2(6.5, 7));

Vec2 homeOf(int person, const Vec2&in corner, const Vec2&in size) {
    return corner + Vec2((person % columns + 0.5) * size.x / columns,
                         (person / columns + 0.5) * size.y * columns / population);
}

// A disc's area is its owner's wealth, within limits that keep everyone in sight.
void showPeople(const array<Person>&in people, const Vec2&in corner, const Vec2&in size, const string&in name,
                const draw::Color&in color) {
    const double spacing = size.x / columns;
    draw::box(corner + size / 2, size + Vec2(0.1, 0.1), draw::white, color, 3);
    draw::label(corner + Vec2(size.x / 2, size.y), name, draw::ink, 17, 16);
    for (int i = 0; i < people.length(); i++) {
        const Vec2 home = homeOf(i, corner, size);
        if (!people[i].hasJob) draw::box(home, Vec2(spacing, spacing), draw::red);
    }
    for (int i = 0; i < people.length(); i++) {
        const double radius = spacing * clamp(0.28 * sqrt(people[i].cents / meanWealth), 0.1, 1.5);
        draw::circle(homeOf(i, corner, size), radius, draw::slate.faded(0.75));
    }
}

void showActivity(const array<Town>&in towns) {
    const int months = towns[0].activity.length();
    const int first = max(0, months - monthsShown);
    double span = 0.3; // Each side of normal. It grows in steps to hold the lines.
    for (int i = 0; i < towns.length(); i++) {
        for (int month = first; month < months; month++) {
            while (abs(towns[i].activity[month] - 1) > span) span += 0.15;
        }
    }
    wideChart.setRange(Vec2(first, 1 - span), Vec2(first + monthsShown, 1 + span));
    wideChart.open("Activity: goods sold each month, against normal");
    wideChart.fill(Vec2(first, 1 - bounds), Vec2(first + monthsShown, 1 + bounds), draw::green.faded(0.15));
    for (int i = -1; i <= 1; i++) wideChart.markY(1 + i * span * 2 / 3, chart::percent(1 + i * span * 2 / 3));
    for (int month = (first + 59) / 60 * 60; month <= first + monthsShown; month += 60) {
        wideChart.markX(month, "Year " + month / 12);
    }
    for (int i = 0; i < towns.length(); i++) {
        array<Vec2> line;
        for (int month = first; month < months; month++) line.insertLast(Vec2(month, towns[i].activity[month]));
        wideChart.path(line, townColors[i]);
    }
}

void openWealthCharts() {
    lorenzChart.open("Wealth held (Lorenz)");
    for (int i = 0; i <= 2; i++) lorenzChart.markY(i / 2.0, chart::percent(i / 2.0));
    lorenzChart.markX(0.5, "by the poorest");
    lorenzChart.markX(1, "all");
    lorenzChart.path({Vec2(0, 0), Vec2(1, 1)}, draw::gray, 1);
    // Both scales are powers of ten, so a power law is a straight line.
    tailChart.setRange(Vec2(-1, 0), Vec2(2.3, 3));
    tailChart.open("People richer than");
    for (int power = 0; power <= 3; power++) tailChart.markY(power, text::fixed(pow(10, power), 0));
    const array<string> multiples = {"mean", "10×", "100×"};
    for (int power = 0; power < multiples.length(); power++) tailChart.markX(power, multiples[power]);
}

Vec2 onTailChart(double timesTheMean, double richer) {
    return Vec2(log(max(timesTheMean, 0.01)), log(richer)) / log(10);
}

void showWealth(const Ranking@ ranking, const draw::Color&in color, double width) {
    array<Vec2> lorenz;
    for (int i = 0; i <= 50; i++) lorenz.insertLast(Vec2(i / 50.0, ranking.heldByPoorest(i / 50.0)));
    lorenzChart.path(lorenz, color, width);
    array<Vec2> tail;
    for (int rank = 1; rank <= population; rank += 1 + rank / 20) {
        tail.insertLast(onTailChart(ranking.cents[population - rank] * population / ranking.total, rank));
    }
    tailChart.path(tail, color, width);
}

void showExponentialWealth() {
    array<Vec2> lorenz;
    array<Vec2> tail;
    for (int i = 0; i <= 50; i++) {
        lorenz.insertLast(Vec2(i / 50.0, exponentialLorenz(i / 50.0)));
        const double multiple = log(population) * i / 50;
        tail.insertLast(onTailChart(multiple, population * (1 - exponentialShareBelow(multiple))));
    }
    lorenzChart.path(lorenz, draw::ink, 2);
    tailChart.path(tail, draw::ink, 2);
}

void showHistogram(const Ranking@ ranking) {
    const int bins = 25;
    const double most = 5; // Times the mean.
    chart::Histogram counted(bins, 0, most);
    chart::Histogram predicted(bins, 0, most);
    for (int i = 0; i < population; i++) counted.add(ranking.cents[i] / meanWealth);
    wideChart.setRange(Vec2(), Vec2(most, 0.32));
    wideChart.open("Share of people, by their wealth");
    for (int i = 0; i <= 3; i++) wideChart.markY(i / 10.0, chart::percent(i / 10.0));
    for (int i = 0; i <= most; i++) wideChart.markX(i, i == 1 ? "mean" : i + (i == most ? "×+" : "×"));
    for (int bin = 0; bin < bins; bin++) {
        const double below = bin == bins - 1 ? 1.0 : exponentialShareBelow(counted.edge(bin + 1));
        predicted.add(counted.edge(bin) + most / bins / 2, below - exponentialShareBelow(counted.edge(bin)));
        wideChart.bar(counted, bin, draw::sky);
    }
    wideChart.outline(predicted, draw::ink);
}
