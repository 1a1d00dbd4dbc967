// Adaptive odds against closed forms, and in the state machines of real AIPlayers.

#include "checks.as"
#include "common/ai/adapting.as"

adapting::Odds@ askOrShoot(double weightOfAsking = 1) {
    adapting::Odds odds;
    odds.add("Ask", weightOfAsking);
    odds.add("Shoot");
    return odds;
}

void checkValues() {
    adapting::Odds@ odds = askOrShoot();
    odds.setRate(0.25);
    for (int i = 0; i < 5; i++) odds.learn("Ask", 2);
    expectNear(odds.valueOf("Ask"), 2 * (1 - pow(0.75, 5)), 1e-12, "the value after five equal rewards");
    expectNear(odds.valueOf("Shoot"), 0, 0, "the value of the untried option");
}

void checkChances() {
    adapting::Odds@ odds = askOrShoot(3);
    odds.setRate(0);
    odds.learn("Shoot", 1);
    expectNear(odds.chanceOf("Ask"), 0.75, 1e-12, "the chance at a rate of 0");
    odds.setRate(1);
    odds.setTemperature(0.5);
    odds.setExploration(0);
    odds.learn("Shoot", 0.5 * log(12));
    expectNear(odds.chanceOf("Shoot"), 12.0 / 15, 1e-12, "the chance at odds of 12 to 3");
    odds.setExploration(0.2);
    odds.learn("Shoot", 1e300);
    expectNear(odds.chanceOf("Ask"), 0.2 * 0.75, 1e-12, "the least chance");
    int asks = 0;
    for (int i = 0; i < 10000; i++) asks += odds.pick() == "Ask" ? 1 : 0;
    expectNear(asks, 1500, 4 * sqrt(10000 * 0.15 * 0.85), "the number of picks");
}

// Rewards of variance 1 leave a value with a variance of rate / (2 - rate).
void checkNoise(double rate) {
    const int count = 40000;
    adapting::Odds@ odds = askOrShoot();
    odds.setRate(rate);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        odds.learn("Ask", random::chance(0.5) ? 1 : -1);
        sum += pow(odds.valueOf("Ask"), 2);
    }
    expectNear(sum / count * (2 - rate) / rate, 1, 0.1, "the variance over its theory");
}

void checkErrors() {
    expectError(function() { askOrShoot().add("Ask"); }, "already an option called 'Ask'");
    expectError(function() { askOrShoot().add(""); }, "needs a name");
    expectError(function() { askOrShoot(0); }, "weight of 'Ask'");
    expectError(function() { askOrShoot().setRate(1.5); }, "learning rate must be from 0 to 1");
    expectError(function() { askOrShoot().setExploration(-1); }, "exploration must be from 0 to 1");
    expectError(function() { askOrShoot().setTemperature(0); }, "temperature must be above 0");
    expectError(function() { askOrShoot().learn("Ask", INF); }, "must be finite");
    expectError(function() { adapting::Odds().pick(); }, "call add first");
    expectError(function() { adapting::Chooser chooser(null); }, "needs odds");
    expectError(function() { adapting::Chooser(askOrShoot()).chose("Shot"); }, "'Shot'; there are: Ask, Shoot");
    expectError(function() {
        adapting::Chooser chooser(askOrShoot());
        chooser.decide();
        chooser.reward(1);
        chooser.reward(1);
    }, "reward it once");
}

adapting::Odds@ lore = askOrShoot(1000000);
array<string> deeds;

class Sentry : AIPlayerBehavior {
    fsm::StateMachine mind;
    adapting::Chooser chooser(lore);

    void onAdd() override {
        mind.addState("Alert");
        mind.addState("Ask");
        mind.addState("Shoot");
        mind.addTransition("Alert", "Ask", "choseAsk");
        mind.addTransition("Alert", "Shoot", "choseShoot");
    }

    void onTick() override { mind.tick(this); }
    void enterAlert() { chooser.decide(); }
    bool choseAsk() { return chooser.chose("Ask"); }
    bool choseShoot() { return chooser.chose("Shoot"); }
    void enterShoot() { deeds.insertLast("Shoot"); }

    void enterAsk() {
        deeds.insertLast("Ask");
        chooser.reward(-100);
        self.delete();
    }
}

void main() {
    checkValues();
    checkChances();
    checkNoise(0.1);
    checkNoise(0.6);
    checkErrors();
    lore.setExploration(0);
    sim::create("datablock AIPlayerData(SentryData) { class = \"Sentry\"; };");
}

void onTick() {
    if (sim::tick() == 1 || sim::tick() == 10) sim::create("new AIPlayer() { dataBlock = SentryData; };");
    if (sim::tick() < 20) return;
    expect(text::join(deeds, " ") == "Ask Shoot", "the first sentry asks, and the one that replaces it shoots");
    sim::quit();
}
