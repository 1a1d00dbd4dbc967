// Four needs, the most urgent first.

#include "provided/plan.as"

Plan@ squirrelTree() {
    Plan@ flee = plan::precondition(plan::isSet("hawk"), plan::action("hide"));
    Plan@ drink = plan::memorySequence("Drink", {
        plan::isSet("thirsty"), plan::action("goToPond"), plan::action("drink")
    });
    Plan@ store = plan::memorySequence("Store", {plan::isSet("nut"), plan::action("goHome"), plan::action("store")});
    Plan@ dig = plan::memorySelector("Dig", {plan::timeLimit(2, plan::action("dig")), plan::action("nextSpot")});
    Plan@ forage = plan::memorySequence("Forage", {plan::action("goToSpot"), dig});
    return plan::reactiveSelector("Live", {flee, drink, store, forage});
}
