// The market's labels, and the list of cheats beside it.

const Vec2 marketSize(20, 12); // Metres.
const Vec2 listTop(14.6, 5.6);
const double listRow = 1.12;
const draw::Color goodColor = draw::green.mixed(draw::ink, 0.25);

void drawFloor() {
    draw::title(isOld ? "The market, with the old client" : "The market, with the new client");
    draw::caption("WASD walks. E picks up, R buys, Q drinks, F attacks, G gives 5 gold. The digits cheat.");
    draw::focus(Vec2(-10.6, -6.6), Vec2(18.4, 6.6));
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
        if (kind == "Shop") draw::label(all[i].position + Vec2(0, 0.6), "Potions: " + all[i].getField("price"),
                                        draw::ink, 16, 12);
        if (kind == "Relic" || kind == "Merchant") draw::label(all[i].position + Vec2(0, 0.4), kind, draw::slate, 16, 12);
    }
    draw::readout("Gold", text::grouped(purseOf(own).gold));
    draw::readout("Potions", text::grouped(purseOf(own).potions));
    draw::readout("Health", "" + own.health);
    drawCheats();
}

void drawName(ghosts::Ghost@ ghost, const string&in words, const draw::Color&in color = draw::ink) {
    draw::label(ghost.position - Vec2(0, ghost.size.y / 2), words, color, 16, -12);
}

void drawHero(ghosts::Ghost@ hero) {
    const Vec2 left = hero.position + Vec2(-0.5, 0.65);
    draw::line(left, left + Vec2(1, 0), draw::mist, 6);
    if (!hero.isDead) draw::line(left, left + Vec2(hero.health / hero.maxHealth, 0), draw::green, 6);
    const bool isOwn = hero.id == ghosts::own().id;
    drawName(hero, (isOwn ? "You" : "Rival") + (hero.isDead ? ", dead" : ""));
    if (isOwn || !purses.contains(hero.id)) return;
    draw::label(hero.position - Vec2(0, 0.4), "leaked: " + purseOf(hero).gold + " gold", draw::red, 16, -30);
}

void drawCheats() {
    for (int i = 0; i < cheatNames.length(); i++) {
        const Vec2 at = listTop - Vec2(0, i * listRow);
        const bool isTried = verdicts.contains(i);
        const draw::Color color = !isTried ? draw::slate : verdicts[i] ? draw::red : goodColor;
        draw::box(at, Vec2(7.4, listRow - 0.12), color.faded(isTried ? 0.16 : 0.06));
        draw::label(at - Vec2(3.2, 0), "" + (i + 1) % 10, color, 20);
        draw::label(at + Vec2(0.3, 0), cheatNames[i], draw::ink, 15, isTried ? 7.0 : 0.0);
        if (isTried) draw::label(at + Vec2(0.3, 0), verdicts[i] ? "WORKED" : "gained nothing", color, 13, -8);
    }
}
