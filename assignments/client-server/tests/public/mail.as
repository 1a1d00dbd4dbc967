// What the server sends to its clients.

const double purseDelay = 0.1; // Seconds that a Purse may take.

// Only the tests of secrets judge the mail, so that one fault in it does not cost every test.
bool isMailJudged;

// Empties every client's mail. Returns the reason that `sender` was given for a refusal, if any.
string readMail(const TestHero@ sender) {
    string reason;
    for (int i = 0; i < everyone.length(); i++) {
        TestHero@ reader = everyone[i];
        if (!reader.hasLeft && !reader.client.isConnected) blame("disconnects", reader.title + " was disconnected");
        array<string>@ message = test::nextCommand(reader.client);
        for (; !message.isEmpty(); @message = test::nextCommand(reader.client)) {
            if (reader is sender && isRefusal(message)) reason = message[1].substr(0, 80);
            if (isMailJudged) judgeMessage(reader, message);
        }
    }
    return reason;
}

bool isRefusal(const array<string>&in message) { return message[0] == "Refused" && message.length() == 2; }

void judgeMessage(TestHero@ reader, const array<string>&in message) {
    if (isRefusal(message) && reader.wasRefused) return;
    array<string> arguments = message;
    arguments.removeAt(0);
    const string delivery =
        reader.title + " was sent " + (message[0] + "(" + text::join(arguments, ", ")).substr(0, 80) + ")";
    if (isRefusal(message)) blame("bad-message", delivery + ", but has broken no rule");

    const array<int> numbers = wholeNumbers(arguments);
    if (message[0] != "Purse" || numbers.length() != 3) blame("bad-message", delivery + ", which it cannot read");
    if (reader.body is null || numbers[0] != reader.body.id) {
        const TestHero@ owner = heroWithId(numbers[0]);
        if (owner is null) blame("bad-message", delivery + ", but no hero has the id " + numbers[0]);
        blameLeak(owner, reader, delivery + ", which is " + owner.title + "'s secret");
    }
    reader.purse = {numbers[1], numbers[2]};
}

// Empty unless all of them are.
array<int> wholeNumbers(const array<string>&in texts) {
    array<int> numbers;
    try {
        for (int i = 0; i < texts.length(); i++) numbers.insertLast(text::toInt(texts[i]));
    } catch {
        numbers.clear();
    }
    return numbers;
}

const TestHero@ heroWithId(int id) {
    for (int i = 0; i < everyone.length(); i++) {
        if (everyone[i].body !is null && everyone[i].body.id == id) return everyone[i];
    }
    return null;
}

// Each client that has a hero must now know what it carries, and nobody else may.
void expectPursesKnown() {
    wait(purseDelay);
    for (int i = 0; i < everyone.length(); i++) {
        const TestHero@ hero = everyone[i];
        if (!isObject(hero.body)) continue;
        if (hero.body.hasField("label") && !hero.body.getField("label").isEmpty()) {
            blame("leaks-secret", hero.title + " was given a label, which every client sees");
        }
        if (hero.hasLeft) continue;
        const string truth = hero.title + " has " + belongings(hero.gold.expected, hero.potions.expected);
        if (hero.purse.isEmpty()) blamePurse(hero, truth + ", but has been sent no Purse");
        if (hero.purse[0] != hero.gold.expected || hero.purse[1] != hero.potions.expected) {
            blamePurse(hero, truth + ", but was last told " + belongings(hero.purse[0], hero.purse[1]));
        }
    }
}

string belongings(int gold, int potions) { return gold + " gold and " + potions + " potions"; }
