// The screen on which a player picks a class, an element and skills. It shows until the server gives them a hero.

#include "scene.as"

namespace loadoutScreen {

const draw::Color GOLD(1, 0.78, 0.3);

gui::Control@ screen;
Loadout@ chosen; // It is kept from one fight to the next.

void install() {
    @screen = gui::load("client/loadout.gui");
    @chosen = Loadout();
}

// The figures come from the datablocks, which have arrived by onEnterGame.
void reset() {
    for (int i = 0; i < HERO_CLASSES.length(); i++) {
        gui::get(HERO_CLASSES[i] + "Health").setText(ghosts::dataField(HERO_CLASSES[i], "maxHealth") + " health");
    }
    gui::get("Fight").setEnabled(true);
    refresh();
}

void update() {
    bool isWanted = ghosts::own() is null && !scene::boss().isDead;
    if (isWanted != screen.isVisible) screen.setVisible(isWanted);
    if (isWanted) gui::get("Party").setText(describeParty());
}

void chooseClass(gui::Control@ button) {
    chosen.heroClass = button.name;
    acknowledge();
}

void chooseElement(gui::Control@ button) {
    chosen.element = button.name;
    acknowledge();
}

void addPoint(gui::Control@ button) {
    chosen.points[SKILLS.find(button.name.replaced("More", ""))]++;
    acknowledge();
}

void removePoint(gui::Control@ button) {
    chosen.points[SKILLS.find(button.name.replaced("Less", ""))]--;
    acknowledge();
}

void submit() {
    array<string> arguments = {chosen.heroClass, chosen.element};
    for (int i = 0; i < SKILLS.length(); i++) arguments.insertLast("" + chosen.points[i]);
    net::commandToServer("ChooseLoadout", arguments);
    gui::get("Fight").setEnabled(false); // Until the server answers.
    audio::play("ClickSound");
}

void showRefusal(const string&in reason) {
    gui::get("Fight").setEnabled(true);
    if (screen.isVisible && !scene::boss().isDead) gui::messageBox("The server refused that", reason);
}

void acknowledge() {
    audio::play("ClickSound");
    refresh();
}

void refresh() {
    highlight(HERO_CLASSES, chosen.heroClass);
    highlight(ELEMENTS, chosen.element);
    for (int i = 0; i < SKILLS.length(); i++) showSkill(SKILLS[i], chosen.points[i]);
    gui::get("PointsLeft").setText("Skills: " + chosen.pointsLeft() + " of " + SKILL_POINTS + " points left");
}

void highlight(const array<string>&in names, const string&in picked) {
    for (int i = 0; i < names.length(); i++) {
        gui::Control@ button = gui::get(names[i]);
        button.setBorder(names[i] == picked ? GOLD : draw::none);
        button.setBackground(names[i] == picked ? draw::Color(0.42, 0.22, 0.14) : draw::Color(0.17, 0.13, 0.22));
    }
}

void showSkill(const string&in skill, int points) {
    double bonus = points * text::toNumber(ghosts::dataField(chosen.heroClass, "bonus[" + skill + "]"));
    gui::get(skill + "Points").setValue(double(points) / MOST_POINTS_IN_A_SKILL);
    gui::get(skill + "Points").setText("+" + text::fixed(100 * bonus, 0) + "%");
    gui::get("Less" + skill).setEnabled(points > 0);
    gui::get("More" + skill).setEnabled(points < MOST_POINTS_IN_A_SKILL && chosen.pointsLeft() > 0);
}

string describeParty() {
    array<string> names;
    array<ghosts::Ghost@>@ heroes = scene::heroes();
    for (int i = 0; i < heroes.length(); i++) {
        string choice = heroes[i].getField("element") + " " + heroes[i].dataBlock;
        names.insertLast(heroes[i].label + " (" + choice.lower() + ")");
    }
    return names.isEmpty() ? "Up to three heroes against the Colossus" : "With you: " + text::join(names, ", ");
}

}
