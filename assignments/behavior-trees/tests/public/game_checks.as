// Task 8: plays games with the submission's plan, on the engine's nodes, and says why one is lost.

#include "meadow_picture.as"

import Plan@ squirrelTree() from "submission";

const array<string> actions = {"goToSpot", "goHome", "goToPond", "hide", "dig", "store", "drink", "nextSpot"};
const array<string> senses = {"nut", "hawk", "thirsty"};
const int mostNodes = 60;

void expectKnown(const string&in name, const array<string>&in known, const string&in what) {
    test::expect(known.contains(name), "bad-plan",
                 "there is no " + what + " \"" + name.substr(0, 40) + "\"; there are " + text::join(known, ", "));
}

// Returns `counted` plus the nodes of this part. The limit on those also stops a plan that contains itself.
int checkPlan(const Plan@ part, int counted) {
    test::expect(part !is null, "bad-plan", "a node of the plan has a child that is null");
    test::expect(++counted <= mostNodes, "bad-plan", "the plan has more than " + mostNodes + " nodes");
    if (part.type == kind::action) expectKnown(part.name, actions, "action");
    if (part.type == kind::isSet) expectKnown(part.name, senses, "key");
    for (int i = 0; i < part.children.length(); i++) counted = checkPlan(part.children[i], counted);
    return counted;
}

bt::Node@ submittedRoot() {
    const Plan@ submitted = squirrelTree();
    test::expect(submitted !is null, "not-written", "squirrelTree returned null");
    checkPlan(submitted, 0);
    try {
        bt::Node@ root = nativeNode(submitted);
        bt::BehaviorTree(root); // Some faults show only when a tree is made.
        return root;
    } catch {
        const string error = getExceptionInfo(); // Its file and line are not the student's, so they are left out.
        test::fail("bad-plan", "the engine refuses the plan" + error.substr(max(0, error.findFirst(": "))));
    }
    return null;
}

// Plays the game again, and shows its last ticks.
void replay(const Game@ played, bt::Node@ root, int ticksShown) {
    Game game(played.meadow, root);
    const Vec2 bareSize = game.tree.diagramSize;
    while (!game.isOver()) {
        game.advance();
        if (game.tick <= played.tick - ticksShown) continue;
        drawGame(game, bareSize);
        if (!game.isOver()) test::frame(gameTick / 2);
    }
    if (!game.isWon()) draw::circle(game.position, 1, draw::none, draw::red, 3);
}

string secondsOf(int ticks) {
    return text::fixed(ticks * gameTick, 1) + " s";
}

void reportLoss(const Game@ game) {
    const array<string>@ leaves = game.tree.runningLeaves();
    const string state = "at " + secondsOf(game.tick) + ", with " + game.stored + " of " + nutCount +
                         " nuts stored and " + (leaves.isEmpty() ? "nothing" : text::join(leaves, " and ")) +
                         " running, ";
    test::expect(!game.isCaught(), "caught",
                 state + "the squirrel is in the open " + secondsOf(game.hawkTicks) + " after the hawk came");
    const Tally@ tally = game.tally;
    const string stuck = state + "the squirrel has stored none for " + secondsOf(tally.ticks);
    const int often = patienceTicks / 50; // More than the hawk's visits can explain.
    test::expect(tally.drinks < often || !game.meadow.has(thirst), "dithers",
                 stuck + ", and has begun " + tally.drinks + " drinks");
    test::expect(!game.hasNut, "keeps-nut", stuck + ", although it holds one");
    test::expect(tally.thirstyDigs == 0 || tally.drinks > 0, "stays-thirsty",
                 stuck + ", and has tried " + tally.thirstyDigs + " times to dig while thirsty");
    test::expect(tally.ticksDiggingNuts < often, "digs-too-briefly",
                 stuck + ", although it has dug at nuts for " + secondsOf(tally.ticksDiggingNuts) + " in all");
    test::expect(tally.ticksDiggingStones < often, "digs-stone",
                 stuck + ", and has dug at stones for " + secondsOf(tally.ticksDiggingStones));
    test::fail("no-progress", stuck);
}

void checkGames(int count, int troubles) {
    bt::Node@ root = submittedRoot();
    for (int i = 0; i < count; i++) {
        Game game(Meadow(troubles), root);
        while (!game.isOver()) game.advance();
        if (draw::isWatched() && (!game.isWon() || i == count - 1)) replay(game, root, game.isWon() ? 400 : 100);
        if (!game.isWon()) reportLoss(game);
    }
}
