#include "fixtures.as"
#include "server.as"
#include "cases.as"

const int firstTick = 10; // By then the simulated clients are in, and one of them has left.
net::SimulatedClient@ simulated;

net::SimulatedClient@ aSimulatedClient() {
    return simulated;
}

void main() {
    sim::loadMission("data/room.mis");
    setTheStage();
    @simulated = net::simulateClient("stays");
    net::simulateClient("leaves");
}

// A case has three ticks: its own, one in which the world runs with whatever it left there, and one to clear up.
void onTick() {
    if (sim::tick() == 5) {
        @departed = net::clients().last().name == "leaves" ? net::clients().last() : net::clients()[1];
        departed.disconnect("done");
        sim::get("Doomed").delete();
    }
    if (sim::tick() < firstTick || cases.isEmpty()) return;
    const int number = firstCase + (sim::tick() - firstTick) / 3;
    const int phase = (sim::tick() - firstTick) % 3;
    if (number >= cases.length()) sim::quit();
    else if (phase == 0) runCase(number, cases[number]);
    else if (phase == 2) sim::resetMission();
}
