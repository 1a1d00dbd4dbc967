// What is drawn over the world to make a fight readable: health, coming blows and blasts, and the bow's aim.

namespace markings {

const draw::Color danger = draw::Color(1, 0.25, 0.15);
const draw::Color wood = draw::Color(0.8, 0.55, 0.25);

void update(ghosts::Ghost@ hero) {
    array<ghosts::Ghost@>@ monsters = ghosts::findAll("AIPlayer");
    array<ghosts::Ghost@>@ barrels = ghosts::findAll("PowderBarrel");

    draw::beginLayer("warnings", -1); // On the floor, under the bodies.
    for (int i = 0; i < monsters.length(); i++) drawWindup(monsters[i]);
    for (int i = 0; i < barrels.length(); i++) {
        if (!barrels[i].getFlag("isLit")) continue;
        draw::circle(barrels[i].position, barrels[i].getNumber("blastRadius"), danger.faded(0.15), danger);
    }
    draw::endLayer();

    draw::beginLayer("markings");
    for (int i = 0; i < monsters.length(); i++) drawHealth(monsters[i]);
    if (hero !is null && !hero.isDead) drawBow(hero);
    draw::endLayer();
}

// Datablocks are public, so the warning has the weapon's true reach.
void drawWindup(ghosts::Ghost@ monster) {
    string weapon = monster.getField("windingUp");
    if (weapon == "BoneBow") {
        drawAim(monster, monster.getNumber("attackRange"), danger.faded(0.8));
    } else if (weapon == "ShardSpell") {
        draw::circle(monster.position, 2.2, draw::sky.faded(0.3), draw::sky, 3);
    } else if (weapon != "") {
        double reach = monster.getNumber("radius") + text::toNumber(ghosts::dataField(weapon, "range"));
        array<Vec2> sector = arcAhead(monster, reach, text::toNumber(ghosts::dataField(weapon, "arc")));
        sector.insertLast(monster.position);
        draw::polygon(sector, danger.faded(0.3), danger);
    }
}

void drawHealth(ghosts::Ghost@ monster) {
    if (monster.health == monster.maxHealth || monster.name == "TheGuardian") return;
    Vec2 center = monster.position + Vec2(0, 0.95);
    double share = monster.health / monster.maxHealth;
    draw::box(center, Vec2(1.06, 0.16), draw::ink);
    draw::box(center - Vec2((1 - share) / 2, 0), Vec2(share, 0.1), danger);
}

void drawBow(ghosts::Ghost@ hero) {
    string state = hero.getField("bowState");
    if (state != "Draw" && state != "Aim") return;
    array<Vec2> limbs = arcAhead(hero, 0.9, 1.7);
    Vec2 nock = hero.position + polar(state == "Aim" ? 0.2 : 0.5, hero.angle);
    draw::path({limbs[0], nock, limbs.last()}, draw::mist, 1);
    draw::path(limbs, wood, 4);
    draw::arrow(nock, nock + polar(1, hero.angle), draw::white);
    if (state == "Aim") drawAim(hero, 10, draw::white.faded(0.5));
}

// It stops short of the first wall.
void drawAim(ghosts::Ghost@ archer, double range, const draw::Color&in color) {
    double length = 1;
    while (length < range && ghosts::isClear(archer.position, archer.position + polar(length + 0.5, archer.angle))) {
        length += 0.5;
    }
    draw::dashes(archer.position + polar(0.9, archer.angle), archer.position + polar(length, archer.angle), color);
}

array<Vec2> arcAhead(ghosts::Ghost@ ghost, double radius, double width) {
    const int segments = 10;
    array<Vec2> points;
    for (int i = 0; i <= segments; i++) {
        points.insertLast(ghost.position + polar(radius, ghost.angle + width * (1.0 * i / segments - 0.5)));
    }
    return points;
}

}
