#include "../fixtures.as"
#include "cases.as"

ghosts::Ghost@ vanished;
int ticks = 0;

void onTick() {
    if (vanished is null) @vanished = ghosts::find("Doomed");
    if (++ticks < 10 || cases.isEmpty()) return;
    const int number = firstCase + ticks - 10;
    if (number < cases.length()) runCase(number, cases[number]);
    else app::quit();
}
