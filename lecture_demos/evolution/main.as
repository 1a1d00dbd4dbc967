// Evolution: reads the parameters, runs the school, and records each generation and the exam.

#include "picture.as"

School@ school;
Picture picture;
Style style;

void main() {
    style = Style(styleNames.find(param::choice("style", styleNames)));
    const string selection = param::choice("selection", SELECTIONS);
    const int size = param::integer("population", 32, 4, 64);
    const int generations = param::integer("generations", 16, 1, 60);
    sim::loadMission("rings.mis");
    @school = School(style, selection, size, generations);
    applySliders();
    chart::setPage(pageCorner);
}

void applySliders() {
    school.population.changeChance = param::number("change", CHANGE_CHANCE, 0, 1);
}

void onTick() {
    applySliders();
    if (school.update()) recordGeneration();
    if (draw::isWatched()) show();
    if (sim::hasWindow() || school.examTime() < examSeconds) return;
    recordExam();
    sim::quit();
}

void recordGeneration() {
    metrics::record("generation", school.means.last().x);
    metrics::record("mean", school.means.last().y);
    metrics::record("best", school.bests.last().y);
    metrics::endRow();
}

void recordExam() {
    metrics::record("evolved", school.examResult(evolved));
    metrics::record("generation_zero", school.examResult(generationZero));
    metrics::record("plain", school.examResult(plainBrain));
    metrics::record("network_error", theTemper().error);
    metrics::record("tree", school.population.champion.genome.behavior().text());
    metrics::endRow();
    print("Damage a minute against the " + styleNames[style] + ": evolved " + resultOf(evolved) + ", generation zero " +
          resultOf(generationZero) + ", plain brain " + resultOf(plainBrain) + ". The best tree is " +
          school.population.champion.genome.behavior().text() + ".");
}

string resultOf(Entrant entrant) {
    return text::fixed(school.examResult(entrant), 0);
}

void show() {
    evolution::Population@ population = school.population;
    draw::title("Evolution: a boss learns to fight a " + styleNames[style]);
    const string stage = school.isExamining() ? "The exam: who does most damage?" : "Trees that hurt it breed.";
    draw::caption("The hero " + styleHabits[style] + ". " + stage +
                  "\nClick a small ring to watch it, or a weak point to break it. + runs faster.");
    draw::clearPanel();
    draw::readout("Generation", population.generation + " of " + school.lastGeneration);
    draw::readout("Trees tried", population.triedCount() + " of " + population.members.length());
    draw::readout("Network's RMS error", text::fixed(theTemper().error, 4));
    picture.show(school);
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    picture.click(school, Vec2(x, y));
}
