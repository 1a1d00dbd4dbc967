// Draws the town, one history, and how many others ended.

#include "outcomes.as"

const array<draw::Color> standardColors = {draw::blue, draw::orange, draw::white}; // By Standard.

chart::Frame salesChart(Vec2(1.6, 1), Vec2(18.8, 3.7));
chart::Frame courseChart(Vec2(22.8, 10.6), Vec2(9, 7.3));
chart::Frame outcomeChart(Vec2(22.8, 1), Vec2(9, 7.3));

// They never change, so they are drawn once.
void showFriendships(const Network@ network) {
    draw::beginLayer("friendships", -1);
    for (int i = 0; i < population; i++) {
        for (int j = 0; j < network.friends[i].length(); j++) {
            const int other = network.friends[i][j];
            if (other > i) continue;
            const draw::Color color = draw::gray.faded(network.areNeighbors(i, other) ? 0.7 : 0.35);
            draw::line(network.homes[i], network.homes[other], color, 1);
        }
    }
    draw::endLayer();
}

void showPeople(const Network@ network, const Market@ market) {
    for (int i = 0; i < population; i++) {
        const bool isOwner = market.owned[i] != neither;
        draw::circle(network.homes[i], spacing * (isOwner ? 0.33 : 0.2), standardColors[market.owned[i]],
                     isOwner ? draw::none : draw::gray, 1);
    }
}

void showSales(const Market@ market, const Rules@ rules, double lastYear) {
    salesChart.setRange(Vec2(), Vec2(lastYear, 1));
    salesChart.open("Owners in this run, beside Bass's curve");
    for (int i = 0; i <= 2; i++) salesChart.markY(i / 2.0, chart::percent(i / 2.0));
    const int yearsPerMark = int(ceil(lastYear / 6));
    for (int year = 0; year <= lastYear; year += yearsPerMark) salesChart.markX(year, "Year " + year);
    array<array<Vec2>> lines(3, array<Vec2>(1)); // For each standard, then for both.
    for (int i = 0; i < market.purchases.length(); i++) {
        addOwner(lines[market.purchases[i]], market.years[i]);
        addOwner(lines.last(), market.years[i]);
    }
    for (int i = lines.length() - 1; i >= 0; i--) {
        lines[i].insertLast(Vec2(market.year, lines[i].last().y));
        salesChart.path(lines[i], i == neither ? draw::green : standardColors[i], i == neither ? 6 : 3);
    }
    array<Vec2> bass;
    for (int i = 0; i <= 60; i++) bass.insertLast(Vec2(lastYear * i / 60, bassShare(rules, lastYear * i / 60)));
    salesChart.path(bass, draw::ink, 2);
}

void addOwner(array<Vec2>@ line, double year) {
    line.insertLast(Vec2(year, double(line.length()) / population));
}

draw::Color colorOfLeader(double worseShare) {
    return standardColors[worseShare > 0.5 ? worse : better];
}

void showCourses(const Market@ market, const Trials@ trials) {
    courseChart.setRange(Vec2(0, -0.03), Vec2(log(population), 1.03));
    courseChart.open("VHS's share, sale by sale");
    for (int i = 0; i <= 2; i++) courseChart.markY(i / 2.0, chart::percent(i / 2.0));
    const array<int> marks = {1, 10, 100, population};
    for (int i = 0; i < marks.length(); i++) courseChart.markX(log(marks[i]), "" + marks[i]);
    for (int i = 0; i < trials.courses.length(); i++) {
        courseChart.path(trials.courses[i], colorOfLeader(trials.courses[i].last().y).faded(0.4), 1.5);
    }
    courseChart.path(courseOf(market), draw::green, 4);
}

void showOutcomes(const Trials@ trials) {
    const chart::Histogram@ counted = trials.measured.histogram;
    double tallest = 0;
    for (int bin = 0; bin < counted.weights.length(); bin++) {
        tallest = max(tallest, max(counted.share(bin), trials.predicted.histogram.share(bin)));
    }
    const double top = min(1.0, ceil(tallest * 5 + 0.1) / 5);
    outcomeChart.setRange(Vec2(), Vec2(1, top));
    outcomeChart.open("How " + trials.count + " runs ended");
    for (int i = 0; i <= 2; i++) outcomeChart.markY(top * i / 2, chart::percent(top * i / 2));
    outcomeChart.markX(0.15, "All Betamax");
    outcomeChart.markX(0.5, "Even");
    outcomeChart.markX(0.88, "All VHS");
    for (int bin = 0; bin < counted.weights.length(); bin++) {
        outcomeChart.bar(counted, bin, colorOfLeader(counted.edge(bin + 1)));
    }
    outcomeChart.outline(trials.predicted.histogram, draw::ink);
}
