// Economy: chooses a mode and paces it.

#include "exchange_lesson.as"
#include "jobs_lesson.as"

const int ticksPerStep = 3;
const int headlessSteps = 240;

Lesson@ lesson;
Sliders@ sliders;

void main() {
    if (param::choice("mode", {"jobs", "exchange"}) == "jobs") @lesson = JobsLesson();
    else @lesson = ExchangeLesson();
    @sliders = Sliders();
    dragging::add(lesson);
    chart::setPage(Vec2(32.2, 19.1));
}

void onTick() {
    sliders.readLiveOnes();
    lesson.apply(sliders);
    if (sim::tick() % ticksPerStep == 0) {
        lesson.step();
        metrics::endRow();
    }
    if (draw::isWatched()) lesson.show();
    if (sim::hasWindow() || sim::tick() < headlessSteps * ticksPerStep) return;
    print(lesson.summary());
    sim::quit();
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    lesson.click(Vec2(x, y));
}
