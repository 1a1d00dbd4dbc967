// The page: one fight in close-up, all nine in small, the network's choice, fitness, the exam and the best tree.

#include "common/ai/chart.as"
#include "school.as"
#include "tree_diagram.as"

const Vec2 pageCorner(36, 21);
const Vec2 closeUpCenter(7, 13.7);
const double ringRadius = 9.5; // Metres of the fight that are in view.
const double closeUpScale = 0.67;
const double smallScale = 0.075;
const array<draw::Color> entrantColors = {draw::green, draw::gray, draw::slate}; // By Entrant.

Vec2 smallCenter(int ring) {
    return Vec2(0.8 + 1.55 * ring, 5.9);
}

class Picture {
    private int featured;
    private chart::Frame plot(Vec2(16.5, 13.6), Vec2(19, 6.2));
    private chart::Frame treePanel(Vec2(15, 4.2), Vec2(20.5, 7));
    private TreeDiagram diagram;

    void show(School@ school) {
        for (int i = 0; i < ringCount; i++) {
            const draw::Color rim = school.isExamining() ? entrantColors[school.entrantIn(i)] : draw::gray;
            draw::circle(smallCenter(i), ringRadius * smallScale, draw::white, rim, i == featured ? 4.0 : 1.5);
            showFight(school.bosses[i], smallCenter(i), smallScale, false);
        }
        draw::circle(closeUpCenter, ringRadius * closeUpScale, draw::white, draw::gray);
        showFight(school.bosses[featured], closeUpCenter, closeUpScale, true);
        if (school.isExamining()) showExam(school);
        else draw::label(Vec2(7, 4.5), "Nine fights share one population", draw::slate, 14);
        showMoods(cast<AdaptiveBrain>(school.bosses[featured].brain));
        showFitness(school);
        showChampion(school.population);
    }

    void click(School@ school, const Vec2&in where) {
        for (int i = 0; i < ringCount; i++) {
            if (where.distanceTo(smallCenter(i)) <= ringRadius * smallScale) featured = i;
        }
        SparringBoss@ boss = school.bosses[featured];
        const Vec2 offset = boss.view + (where - closeUpCenter) / closeUpScale - boss.self.position;
        if (offset.length() < boss.self.getNumber("radius") + 1) boss.weakPoints.strike(offset.angle(), INF);
    }

    private void showFight(SparringBoss@ boss, const Vec2&in center, double scale, bool isCloseUp) {
        Partner@ hero = boss.partner;
        const double sinceHurt = sim::time() - hero.hurtTime;
        draw::origin(center - boss.view * scale, scale);
        if (isCloseUp) showGround(boss.view);
        if (hero.zone !is null) draw::polygon(insideRing(hero.zone, boss.view), draw::red.faded(0.22), draw::red, 1);
        if (isCloseUp) showLimbs(boss.self);
        draw::circle(boss.self.position, boss.self.getNumber("radius"), draw::red, isCloseUp ? draw::ink : draw::none);
        draw::circle(hero.self.position, isCloseUp ? 0.6 : 1.3, sinceHurt < 0.2 ? draw::yellow : draw::blue);
        if (isCloseUp) showDetails(boss, sinceHurt);
        draw::origin(Vec2());
    }

    private void showGround(const Vec2&in view) {
        const int reach = int(ceil(ringRadius / groundPitch));
        for (int x = -reach; x <= reach; x++) {
            for (int y = -reach; y <= reach; y++) {
                const Vec2 dot = onGroundGrid(view) + Vec2(x, y) * groundPitch;
                if (dot.distanceTo(view) < ringRadius - 0.2) draw::circle(dot, 0.09, draw::gray.faded(0.6));
            }
        }
    }

    private array<Vec2>@ insideRing(Zone@ zone, const Vec2&in center) {
        array<Vec2>@ corners = zone.outline();
        for (int i = 0; i < corners.length(); i++) corners[i] = center + (corners[i] - center).limited(ringRadius);
        return corners;
    }

    // Two claws and a tail, to show which way it faces.
    private void showLimbs(AIPlayer@ body) {
        const array<double> bearings = {0.7, -0.7, PI};
        const array<double> tipBearings = {0.35, -0.35, PI};
        for (int i = 0; i < bearings.length(); i++) {
            const double angle = body.angle + bearings[i];
            draw::polygon({body.position + polar(1.6, angle - 0.35), body.position + polar(1.6, angle + 0.35),
                           body.position + polar(2.9, body.angle + tipBearings[i])}, draw::orange, draw::ink, 1.5);
        }
    }

    private void showDetails(SparringBoss@ boss, double sinceHurt) {
        AIPlayer@ body = boss.self;
        const double radius = body.getNumber("radius");
        for (int i = 0; i < boss.weakPoints.points.length(); i++) {
            drawOrgan(placeOfOrgan(i, body.position, body.angle, radius), boss.weakPoints.points[i].health);
        }
        draw::label(boss.view + Vec2(0, ringRadius - 1.3), body.getField("state"), draw::ink, 18);
        draw::label(boss.partner.self.position, "hero", draw::blue, 14, -22);
        if (sinceHurt > 0.9) return;
        const Vec2 place = boss.partner.self.position + Vec2(0, 1.3 + sinceHurt);
        draw::label(place, "-" + boss.partner.lastHurt, draw::red, 18);
    }

    private void showExam(School@ school) {
        for (int i = 0; i < entrantNames.length(); i++) {
            const Vec2 place(smallCenter(3 * i + 1).x, 4.6);
            const string result = text::fixed(school.examResult(Entrant(i)), 0) + " a minute";
            draw::label(place, entrantNames[i], draw::ink, 14);
            draw::label(place, result, i == evolved ? draw::green : draw::slate, 16, -19);
        }
    }

    // `brain` is null for the plain one, which has no network.
    private void showMoods(AdaptiveBrain@ brain) {
        const double left = 0.2, width = 35.3, y = 1.0;
        const int count = MOOD_NAMES.length();
        for (int i = 0; i < count; i++) {
            const Vec2 place(left + width * (i + 0.5) / count, y);
            const bool isChosen = brain !is null && moodAt(brain.output) == i;
            draw::box(place, Vec2(width / count, 1), isChosen ? draw::yellow : draw::white, draw::gray, 1);
            draw::label(place, MOOD_NAMES[i], isChosen ? draw::ink : draw::slate, 14);
        }
        const string words = brain is null ? "The plain brain has no emotions" : feelingsOf(brain);
        draw::label(Vec2(left + width / 2, y + 1.4), words, draw::ink, 15);
        if (brain is null) return;
        const Vec2 tip(left + width * brain.output, y + 0.5);
        draw::polygon({tip, tip + Vec2(0.25, 0.45), tip + Vec2(-0.25, 0.45)}, draw::ink);
    }

    private string feelingsOf(AdaptiveBrain@ brain) {
        array<string> felt;
        for (int i = 0; i < EMOTION_NAMES.length(); i++) {
            if (brain.emotions.levels[i] > 0.6) felt.insertLast(EMOTION_NAMES[i]);
        }
        return "It feels " + (felt.isEmpty() ? "little" : text::join(felt, ", ")) + ", so the network gives " +
               text::fixed(brain.output, 2);
    }

    private void showFitness(School@ school) {
        const int last = max(1, school.lastGeneration - 1);
        const int most = 25;
        plot.setRange(Vec2(), Vec2(last, most));
        plot.open("Dynamic fitness (damage a second), by generation");
        for (int y = 0; y <= most; y += 5) plot.markY(y, "" + y);
        for (int x = 0; x <= last; x += 1 + last / 8) plot.markX(x, "" + x);
        showSeries(school.bests, draw::green, "Fittest tree");
        showSeries(school.means, draw::blue, "Mean of the population");
    }

    private void showSeries(const array<Vec2>&in values, const draw::Color&in color, const string&in meaning) {
        plot.path(values, color);
        for (int i = 0; i < values.length(); i++) draw::circle(plot.place(values[i]), 0.11, color);
        draw::legend(meaning, color);
    }

    private void showChampion(evolution::Population@ population) {
        const Vec2 center = treePanel.place(Vec2(0.5, 0.5));
        treePanel.open("The fittest tree of generation " + max(0, population.generation - 1));
        if (population.champion is null) draw::label(center, "Every tree must have a turn first", draw::slate, 15);
        else diagram.show(population.champion.genome.behavior(), center, Vec2(20, 6.6));
        draw::legend("Action: then its children", geneColors[evolve::action]);
        draw::legend("Condition: picks a child", geneColors[evolve::condition]);
        draw::legend("Decorator: repeats them", geneColors[evolve::decorator]);
        draw::legend("Boss, and its next blow", draw::red);
        draw::legend("Weak point", draw::sky);
    }
}
