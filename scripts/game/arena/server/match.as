// One fight, from the first loadout to the result. It belongs to the mission, so each mission starts afresh.

#include "boss.as"
#include "classes.as"
#include "rock.as"

Match@ currentMatch() {
    return cast<Match>(sim::get("Match").behavior);
}

// Nobody is watching, and nobody could join.
bool isUnattended() {
    return !net::isOnline() && !sim::hasWindow();
}

class Match : SimObjectBehavior {
    array<Hero@> heroes;
    private double seconds;
    private int deaths;

    void onAdd() override {
        if (isUnattended()) self.schedule(self.getNumber("unattendedSeconds"), "giveUp");
    }

    void onTick() override {
        if (!heroes.isEmpty() && !isWon()) seconds += sim::tickSeconds;
        if (lineage !is null) lineage.update();
        int choosing = net::clients().length() - heroes.length();
        if (choosing != self.getInt("choosing")) self.setField("choosing", choosing);
    }

    // Empty when the client may have a hero.
    string reasonToRefuse(net::Client@ client) {
        if (isWon()) return "This fight is over.";
        if (indexOf(client) >= 0) return "You already have a hero in this fight.";
        return "";
    }

    void enlist(net::Client@ client, const Loadout&in loadout) {
        Hero@ hero = cast<Hero>(sim::spawn(loadout.heroClass, freeSpawnPoint()).behavior);
        hero.equip(client, loadout);
        heroes.insertLast(hero);
        theBoss().scaleFor(heroes.length());
        string choice = loadout.element.lower() + " " + loadout.heroClass.lower();
        events::log("loadout", client.name + ": " + choice);
        net::announce(client.name + " joins the fight: " + choice + ".");
        if (lineage !is null) lineage.introduce();
    }

    void dismiss(net::Client@ client) {
        int index = indexOf(client);
        if (index < 0) return;
        heroes[index].self.delete();
        heroes.removeAt(index);
        net::announce(client.name + " has left the fight.");
        if (isWon()) return;
        theBoss().scaleFor(max(1, heroes.length()));
        if (heroes.isEmpty()) startOver();
    }

    Vec2 freeSpawnPoint() {
        array<SimObject@>@ points = cast<SimGroup>(sim::get("SpawnPoints")).members;
        for (int i = 0; i < points.length(); i++) {
            if (sim::findInCircle(points[i].position, 0.5, mask::players).isEmpty()) return points[i].position;
        }
        return points[0].position;
    }

    void onHeroDied(Hero@ hero, const string&in cause) {
        deaths++;
        theBoss().feed();
        events::log("death", hero.client.name + ": " + cause);
        net::announce(hero.client.name + " fell to the " + cause + ". The boss heals.");
    }

    void onBossDied() {
        self.setField("seconds", seconds);
        events::log("victory", text::fixed(seconds, 1));
        report("Won in");
        self.schedule(self.getNumber("resultSeconds"), "finish");
    }

    void finish() {
        net::endMatch("Won");
        if (isUnattended()) sim::quit();
        else sim::loadMission(MISSION);
    }

    void giveUp() {
        if (isWon()) return;
        if (heroes.isEmpty()) print("Gave up, because nobody chose a hero. Add --bot to have one play.");
        else report("Gave up after");
        sim::quit();
    }

    bool isWon() {
        return theBoss().self.isDead;
    }

    // Whoever comes next should not find a fight half won.
    private void startOver() {
        theBoss().restore();
        if (lineage !is null) lineage.save();
        seconds = 0;
        deaths = 0;
    }

    private void report(const string&in outcome) {
        array<string> scores;
        for (int i = 0; i < heroes.length(); i++) scores.insertLast(heroes[i].summary());
        print(outcome + " " + text::fixed(seconds, 0) + " s with " + deaths + (deaths == 1 ? " death" : " deaths") +
              ". Damage: " + (scores.isEmpty() ? "none" : text::join(scores, ", ")) + ".");
        metrics::record("won", isWon() ? 1 : 0);
        metrics::record("seconds", seconds);
        metrics::record("deaths", deaths);
        if (lineage !is null) lineage.finishMatch();
        metrics::endRow();
    }

    private int indexOf(net::Client@ client) {
        for (int i = 0; i < heroes.length(); i++) {
            if (heroes[i].client.id == client.id) return i;
        }
        return -1;
    }
}
