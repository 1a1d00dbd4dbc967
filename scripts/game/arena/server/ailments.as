// What the heroes' elements do to the boss after a hit. The numbers are the elements' fields in data/heroes.mis.

class Ailment {
    Hero@ hero;
    double endTime;
    double nextDoseTime;
}

// One for each hero, which each of that hero's hits renews.
class Ailments {
    private array<Ailment@> active;

    void inflict(Hero@ hero) {
        double seconds = hero.element.getNumber("seconds");
        if (seconds > 0) ailmentFrom(hero).endTime = sim::time() + seconds;
    }

    void update(SimObject@ victim) {
        for (int i = active.length() - 1; i >= 0; i--) {
            Ailment@ ailment = active[i];
            if (sim::time() > ailment.endTime || !isObject(ailment.hero.self)) {
                active.removeAt(i);
            } else if (sim::time() >= ailment.nextDoseTime) {
                ailment.nextDoseTime++;
                double dose = ailment.hero.element.getNumber("damagePerSecond");
                if (dose > 0) victim.damage(ailment.hero.self, dose, "poison");
            }
        }
    }

    // Two chills are no colder than one.
    double pace() {
        double slowest = 1;
        for (int i = 0; i < active.length(); i++) slowest = min(slowest, active[i].hero.element.getNumber("pace"));
        return slowest;
    }

    string names() {
        array<string> found;
        for (int i = 0; i < active.length(); i++) {
            string name = active[i].hero.element.getField("ailment");
            if (!found.contains(name)) found.insertLast(name);
        }
        return text::join(found, ", ");
    }

    string tint() {
        return active.isEmpty() ? "white" : active.last().hero.element.getField("victimTint");
    }

    private Ailment@ ailmentFrom(Hero@ hero) {
        for (int i = 0; i < active.length(); i++) {
            if (active[i].hero is hero) return active[i];
        }
        Ailment ailment;
        @ailment.hero = hero;
        ailment.nextDoseTime = sim::time() + 1;
        active.insertLast(ailment);
        return ailment;
    }
}
