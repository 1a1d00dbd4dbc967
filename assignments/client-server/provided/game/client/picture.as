// The market's labels, and the list of cheats beside it.

const Vec2 marketSize(20, 14); // Metres.
const Vec2 listTop(14.7, 6.7);
const double listRow = 1.49;
const draw::Color goodColor = draw::green.mixed(draw::ink, 0.25);

void drawFloor() {
    draw::title(isOld ? "The market, with the old client" : "The market, with the new client");
    draw::caption("WASD walks. E picks up, R buys, Q drinks, F attacks, G gives 5 gold. The digits cheat.");
    draw::focus(Vec2(-10.4, -7.5), Vec2(18.5, 7.5));
    draw::beginLayer("floor", -2);
    draw::box(Vec2(), marketSize, draw::white);
    ghosts::Ghost@ fire = ghosts::find("Embers");
    draw::box(fire.position, fire.size, draw::red.faded(0.35), draw::red);
    draw::label(fire.position, "Fire");
    draw::endLayer();
}

void drawMarket() {
    ghosts::Ghost@ own = ghosts::own();
    draw::beginLayer("reach", -1);
    draw::circle(own.position, own.getNumber("reach"), draw::sky.faded(0.12), draw::sky.faded(0.6));
    draw::endLayer();
    array<ghosts::Ghost@>@ all = ghosts::findAll();
    for (int i = 0; i < all.length(); i++) {
        const string kind = all[i].dataBlock;
        if (kind == "Hero") drawHero(all[i]);
        if (kind == "Coin") drawName(all[i], all[i].getField("value"));
        if (kind == "Shop") drawName(all[i], "Shop: " + all[i].getField("price") + " gold", isAbove: true);
        if (kind == "Relic" || kind == "Merchant") drawName(all[i], kind, isAbove: true);
    }
    draw::readout("Gold", text::grouped(purseOf(own).gold));
    draw::readout("Potions", text::grouped(purseOf(own).potions));
    draw::readout("Health", "" + own.health);
    drawCheats();
}

void drawName(ghosts::Ghost@ ghost, const string&in words, bool isAbove = false) {
    const double side = isAbove ? 1.0 : -1.0;
    draw::label(ghost.position + Vec2(0, side * ghost.size.y / 2), words, draw::ink, 16, side * 13);
}

void drawHero(ghosts::Ghost@ hero) {
    const Vec2 left = hero.position + Vec2(-0.5, 0.65);
    draw::line(left, left + Vec2(1, 0), draw::mist, 6);
    if (!hero.isDead) draw::line(left, left + Vec2(hero.health / hero.maxHealth, 0), draw::green, 6);
    const bool isOwn = hero.id == ghosts::own().id;
    drawName(hero, (isOwn ? "You" : "Rival") + (hero.isDead ? ", dead" : ""));
    if (isOwn || !purses.contains(hero.id)) return;
    draw::label(left + Vec2(0.5, 0), purseOf(hero).gold + " gold!", draw::red, 16, 14); // It should be a secret.
}

void drawCheats() {
    for (int i = 0; i < cheatNames.length(); i++) {
        const Vec2 at = listTop - Vec2(0, i * listRow);
        const bool isTried = verdicts.contains(i);
        const draw::Color color = !isTried ? draw::slate : verdicts[i] ? draw::red : goodColor;
        draw::box(at, Vec2(7.8, listRow - 0.12), color.faded(isTried ? 0.16 : 0.06));
        draw::label(at - Vec2(3.4, 0), "" + (i + 1) % 10, color, 20);
        draw::label(at + Vec2(0.35, 0), cheatNames[i], draw::ink, 15, isTried ? 9.0 : 0.0);
        if (isTried) draw::label(at + Vec2(0.35, 0), verdicts[i] ? "WORKED" : "gained nothing", color, 14, -10);
    }
}
