// The squirrel's tree. README.md gives the rules of its game, and provided/plan.as the functions that make a plan.
//
// Actions: goToSpot, goHome, goToPond, hide, dig, store, drink, nextSpot. Keys: nut, hawk, thirsty.

#include "provided/plan.as"

// Task 8. One tree that wins every game.
Plan@ squirrelTree() {
    // BEGIN SOLUTION
    // STARTER: return plan::action("goToSpot");
    Plan@ escape = plan::precondition(plan::isSet("hawk"), plan::action("hide"));
    // With memory, since the first sip ends the thirst.
    Plan@ refresh = plan::memorySequence("Drink", {
        plan::isSet("thirsty"), plan::action("goToPond"), plan::action("drink")
    });
    Plan@ deliver = plan::memorySequence("Deliver", {
        plan::isSet("nut"), plan::action("goHome"), plan::action("store")
    });
    Plan@ tryDigging = plan::memorySelector("Try", {plan::timeLimit(2, plan::action("dig")), plan::action("nextSpot")});
    Plan@ forage = plan::memorySequence("Forage", {plan::action("goToSpot"), tryDigging});
    return plan::reactiveSelector("Live", {escape, refresh, deliver, forage});
    // END SOLUTION
}
