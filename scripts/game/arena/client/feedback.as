// Numbers that float up from whoever is hit, and the screen shader's response to the player's own health.

#include "scene.as"

namespace feedback {

const double FLOAT_SECONDS = 0.9;

class FloatingNumber {
    string words;
    Vec2 start;
    draw::Color color;
    double birthTime = app::time();
}

array<FloatingNumber@> numbers;
double flash; // 1 at a hit, and fading.
double gloom; // 1 while dead.

void showAmount(int victimId, int amount, const string&in kind) {
    ghosts::Ghost@ victim = ghosts::find(victimId);
    if (victim is null) return;
    if (ghosts::own() !is null && ghosts::own().id == victimId) flash = 1;
    if (!draw::isWatched()) return;
    FloatingNumber number;
    number.words = (kind == "Heal" ? "+" : "") + amount;
    number.start = victim.position + Vec2(0, 1) + random::direction() * victim.size.x * 0.35;
    number.color = colorOf(kind);
    numbers.insertLast(number);
}

draw::Color colorOf(const string&in kind) {
    if (kind == "Fire") return draw::Color(1, 0.8, 0.3);
    if (kind == "Ice") return draw::Color(0.6, 0.85, 1);
    if (kind == "Poison") return draw::Color(0.6, 1, 0.5);
    return kind == "Hurt" ? draw::Color(1, 0.4, 0.4) : draw::white;
}

void update() {
    drawNumbers();
    ghosts::Ghost@ hero = ghosts::own();
    double peril = hero is null || hero.isDead ? 0.0 : clamp(1 - 3 * scene::healthOf(hero), 0.0, 0.6);
    flash *= 0.88;
    gloom = lerp(gloom, hero !is null && hero.isDead ? 1.0 : 0.0, 0.12);
    camera::setUniform("hurt", max(flash, peril));
    camera::setUniform("gloom", gloom);
}

void drawNumbers() {
    while (!numbers.isEmpty() && app::time() - numbers[0].birthTime > FLOAT_SECONDS) numbers.removeAt(0);
    for (int i = 0; i < numbers.length(); i++) {
        double age = (app::time() - numbers[i].birthTime) / FLOAT_SECONDS;
        draw::Color color = numbers[i].color.faded(1 - age * age * age);
        draw::label(numbers[i].start + Vec2(0, 1.5 * age), numbers[i].words, color, 22);
    }
}

}
