// An evening at the inn, run by your rules. They take a step each second.

#include "provided/plan.as"
#include "world.as"

rules::Engine@ inn;
Plan plan;
int closingTime; // Seconds
int stepCount;

void main() {
    closingTime = param::integer("closing", 60, 5, 300);
    draw::title("An evening at the inn");
    draw::caption("Your rules light the lamps, seat the guests, send the porters and mind the pots.");
    drawKey();
    openInn();
    @inn = rules::submitted("provided/inn.toml", "rules.clp", "provided/game/mapping.toml");
}

void onTick() {
    if (sim::time() >= stepCount) takeStep();
    plan.drawFacts(inn, 0.15);
    array<rules::Fact@>@ orders = inn.orders();
    for (int i = 0; i < orders.length(); i++) plan.drawOrder(orders[i]);
}

void takeStep() {
    passOneSecond();
    if (stepCount++ == closingTime) closings.insertLast("closing");
    draw::readout("Clock", floor(sim::time()) + " of " + closingTime + " s");
    draw::readout("Rules fired", "" + inn.step());
    if (inn.fault != "") param::refuse(inn.fault);
    const array<string> fired = inn.fired();
    for (int i = 0; i < fired.length(); i++) draw::note(fired[i]);
    if (!closings.isEmpty()) sim::quit();
}

void showReport(double takings, double debtors, double burnt) {
    const string report = "Takings: £" + takings + ". Debtors: " + debtors + ". Pots burnt: " + burnt + ".";
    draw::caption(report);
    print(report);
}
