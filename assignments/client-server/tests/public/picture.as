// What a failed test shows: the round and its latest events, as text and as a replay. It judges nothing.

const int timelineLength = 7;
const draw::Color faultColor = draw::red;
const draw::Color expectedColor = draw::green.mixed(draw::ink, 0.25);

// In metres from the middle of the round.
const Vec2 viewCorner(-4.8, -5.2);
const Vec2 oppositeCorner(15, 5.2);
const Vec2 ledgerCorner(6.6, 4.6);
const double ledgerColumn = 2.45;
const double ledgerRow = 0.62;

Vec2 middle;
array<string> timeline;
const TestCommand@ shownCommand;
draw::Color commandColor;

void note(const string&in event, const string&in detail = "") {
    const string line = text::fixed(sim::time(), 2) + " s  " + event;
    timeline.insertLast(line + (detail.isEmpty() ? "" : ": " + detail));
    if (timeline.length() > timelineLength) timeline.removeAt(0);
    draw::note(line);
    showText(); // Now, so that a script error in the coming call has a picture too.
}

void showText() {
    string lines;
    for (int i = 0; i < things.length(); i++) {
        const Vec2 at = things[i].place - middle;
        lines += things[i].title + ": id " + things[i].body.id + ", at (" + text::fixed(at.x, 1) + ", " +
                 text::fixed(at.y, 1) + ")" + details(things[i]) + "\n";
    }
    test::picture(lines + "\n" + text::join(timeline, "\n"));
}

string details(const TestThing@ thing) {
    const TestHero@ hero = cast<TestHero>(thing);
    if (hero !is null) {
        return ", gold " + hero.gold.before + ", potions " + hero.potions.before + ", health " + hero.health.before +
               "\n     reach " + hero.reach + ", attackDamage " + hero.attackDamage + ", attackCooldown " +
               hero.cooldown + ", potionHealth " + hero.potionHealth;
    }
    if (thing.worth == 0) return "";
    return (thing.title.startsWith("Coin") ? ", value " : ", price ") + thing.worth;
}

// Just before it is sent.
void showCommand(const TestCommand@ sent, const string&in why, const draw::Color&in color) {
    @shownCommand = sent;
    commandColor = color;
    note(sent.describe(), why);
    draw::caption(sent.describe() + ": " + why);
    if (!draw::isWatched()) return;
    drawScene();
    drawLedger(false);
    test::frame(0.7);
}

void showFor(double seconds) {
    if (!draw::isWatched()) return;
    drawRound();
    test::frame(seconds);
}

void drawRound() {
    if (!draw::isWatched()) return;
    drawScene();
    drawLedger(true);
}

void drawScene() {
    draw::legend("Should work", draw::green);
    draw::legend("Should be refused", draw::orange);
    draw::legend("The fault", faultColor);
    draw::focus(middle + viewCorner, middle + oppositeCorner);
    draw::beginLayer("reach", -1);
    if (shownCommand !is null && shownCommand.sender.body !is null) {
        const TestHero@ sender = shownCommand.sender;
        draw::circle(sender.place, sender.reach, draw::sky.faded(0.12), draw::sky);
    }
    draw::beginLayer("names", 2);
    for (int i = 0; i < things.length(); i++) drawName(things[i]);
    if (shownCommand !is null && shownCommand.sender.body !is null) drawCommand();
    draw::endLayer();
}

void drawName(const TestThing@ thing) {
    if (thing.title.startsWith("Wall")) return;
    string name = thing.title + " #" + thing.body.id;
    const TestHero@ hero = cast<TestHero>(thing);
    if (hero !is null && hero.health.before == 0) name += ", dead";
    if (hero !is null && hero.hasLeft) name += ", left";
    if (!isObject(thing.body)) draw::circle(thing.place, 0.25, draw::none, draw::gray);
    draw::label(thing.place - Vec2(0, 0.4), name, draw::ink, 16, -13);
}

void drawCommand() {
    const Vec2 from = shownCommand.sender.place;
    const Vec2 way = shownCommand.target is null ? Vec2() : shownCommand.target.place - from;
    draw::circle(from, 0.5, draw::none, commandColor, 4);
    if (way.length() > 1) draw::arrow(from + way.limited(0.5), from + way - way.limited(0.35), commandColor, 4);
}

// The facts, side by side. Until the command has been sent, there is nothing of the student's to show.
void drawLedger(bool hasResult) {
    draw::beginLayer("ledger");
    Vec2 row = middle + ledgerCorner;
    drawRow(row, {"", "Before", "Yours", "Expected"}, draw::slate);
    for (int i = 0; i < facts.length(); i++) {
        const TestFact@ fact = facts[i];
        const bool isWrong = hasResult && !fact.holds();
        if (fact.key == "exists" && !fact.title.startsWith("Coin") && !isWrong) continue;
        row.y -= ledgerRow;
        const draw::Color band = isWrong ? faultColor : expectedColor;
        if (isWrong || fact.expected != fact.before) {
            draw::box(row + Vec2(1.5 * ledgerColumn - 0.2, 0), Vec2(4 * ledgerColumn, ledgerRow), band.faded(0.14));
        }
        const string yours = hasResult ? fact.show(fact.actual()) : "";
        drawRow(row, {fact.title, fact.show(fact.before), yours, fact.show(fact.expected)},
                isWrong ? faultColor : draw::ink);
    }
    draw::endLayer();
}

void drawRow(const Vec2&in left, const array<string>&in cells, const draw::Color&in color) {
    for (int i = 0; i < cells.length(); i++) draw::label(left + Vec2(i * ledgerColumn, 0), cells[i], color, 16);
}

// Each of these ends the test.

void blame(const string&in diagnosis, const string&in message) {
    showText();
    drawRound();
    draw::caption(message.replaced("\n", ". "));
    test::fail(diagnosis, message);
}

void blameLeak(const TestHero@ owner, const TestHero@ reader, const string&in message) {
    if (isInView(reader) && isInView(owner)) {
        const Vec2 gap = (reader.place - owner.place).limited(0.6);
        draw::arrow(owner.place + gap, reader.place - gap, faultColor, 4);
    }
    drawVerdict("Yours: " + owner.title + "'s Purse went to " + reader.title, "Expected: to its own client only");
    blame("leaks-secret", message);
}

void blamePurse(const TestHero@ hero, const string&in message) {
    draw::circle(hero.place, 0.6, draw::none, faultColor, 4);
    drawVerdict("Yours: " + (hero.purse.isEmpty() ? "no Purse" : belongings(hero.purse[0], hero.purse[1])),
                "Expected: " + belongings(hero.gold.expected, hero.potions.expected));
    blame("stale-purse", message);
}

bool isInView(const TestHero@ hero) { return hero.body !is null && hero.place.distanceTo(middle) < oppositeCorner.y; }

void drawVerdict(const string&in yours, const string&in expected) {
    const Vec2 at = middle + Vec2(ledgerCorner.x + 1.5 * ledgerColumn, viewCorner.y + 0.9);
    draw::label(at, yours, faultColor, 20, 13);
    draw::label(at, expected, expectedColor, 20, -13);
}
