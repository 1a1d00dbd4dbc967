// Nine bosses share one population while it evolves. Then an exam compares it with its ancestors and the plain brain.

#include "common/ai/evolution_file.as"
#include "common/colossus/adaptive_brain.as"
#include "partner.as"

const int ringCount = 9;
const double examSeconds = 60;
const double groundPitch = 3; // Metres between the dots that show the ground going by.

// In the exam, a third of the rings go to each.
enum Entrant { evolved, generationZero, plainBrain }

const array<string> entrantNames = {"Evolved", "Generation zero", "Plain brain"};

Vec2 onGroundGrid(const Vec2&in point) {
    return Vec2(round(point.x / groundPitch), round(point.y / groundPitch)) * groundPitch;
}

class SparringBoss : Colossus {
    Partner@ partner;
    Vec2 view; // The middle of its picture, which trails after the fight.

    array<Player@>@ foes() override { return {partner.self}; }

    // The ground has no edge. While the boss rests, a fight that has strayed is carried back, clear of the others.
    void onTick() override {
        Colossus::onTick();
        view += ((self.position + partner.self.position) / 2 - view) * 0.04;
        if (self.getField("state") != "Rest" || self.position.distanceTo(lair) < 2 * groundPitch) return;
        const Vec2 shift = onGroundGrid(lair - self.position);
        self.setPosition(self.position + shift);
        partner.self.setPosition(partner.self.position + shift);
        view += shift;
    }

    // Every entrant starts the exam alike.
    void beginAfresh(Brain@ next) {
        @brain = next;
        enterState("Pause");
        self.setPosition(lair);
        self.setEnergy(self.maxEnergy);
        partner.self.setPosition(lair + random::direction() * 7);
        view = lair;
        damageDealt = 0;
    }
}

class School {
    evolution::Population@ population;
    array<SparringBoss@> bosses;
    array<Vec2> means; // Generation and dynamic score.
    array<Vec2> bests;
    int lastGeneration;
    private evolution::Population@ ancestors;
    private double examStart = INF;

    School(Style style, const string&in selection, int size, int generations) {
        lastGeneration = generations;
        @population = newBossPopulation(selection, size);
        @ancestors = newBossPopulation(selection, size);
        evolution::fromText(evolution::toText(population), ancestors);
        ancestors.isFrozen = true;
        for (int i = 0; i < ringCount; i++) addRing(Vec2(1 + i % 3, 1 + i / 3) * 300, style); // Far from the camera.
    }

    // True if a generation has just ended.
    bool update() {
        if (population.generation == means.length()) return false;
        means.insertLast(Vec2(population.generation - 1, population.meanScore));
        bests.insertLast(Vec2(population.generation - 1, population.champion.dynamicScore()));
        if (population.generation == lastGeneration) beginExam();
        return true;
    }

    bool isExamining() const { return population.isFrozen; }
    double examTime() const { return max(0.0, sim::time() - examStart); }
    Entrant entrantIn(int ring) const { return Entrant(ring * entrantNames.length() / ringCount); }

    // Damage a minute, for one boss.
    double examResult(Entrant entrant) const {
        double damage = 0;
        for (int i = 0; i < ringCount; i++) damage += entrantIn(i) == entrant ? bosses[i].damageDealt : 0.0;
        return damage * entrantNames.length() / ringCount * 60 / max(examTime(), 5.0);
    }

    private void addRing(const Vec2&in center, Style style) {
        SparringBoss@ boss = cast<SparringBoss>(sim::spawn("RingBoss", center).behavior);
        @boss.partner = cast<Partner>(sim::spawn("RingHero", center + Vec2(7, 0)).behavior);
        @boss.partner.boss = boss;
        boss.partner.style = style;
        boss.weakPoints.grow(boss.self);
        boss.beginAfresh(AdaptiveBrain(population));
        bosses.insertLast(boss);
    }

    private void beginExam() {
        population.isFrozen = true;
        examStart = sim::time();
        for (int i = 0; i < ringCount; i++) {
            if (entrantIn(i) == plainBrain) bosses[i].beginAfresh(RuleBrain());
            else bosses[i].beginAfresh(AdaptiveBrain(entrantIn(i) == evolved ? population : ancestors));
        }
    }
}
