// Finishes a trip before it thinks about water, and races the digging against a wait instead of limiting its time.

#include "provided/plan.as"

Plan@ squirrelTree() {
    Plan@ moveOn = plan::memorySequence("Move on", {plan::wait(3), plan::action("nextSpot")});
    Plan@ dig = plan::parallel("Race", 1, {plan::action("dig"), moveOn});
    Plan@ work = plan::memorySelector("Work", {
        plan::reactiveSequence("Deliver", {plan::isSet("nut"), plan::action("goHome"), plan::action("store")}),
        plan::memorySequence("Drink", {plan::isSet("thirsty"), plan::action("goToPond"), plan::action("drink")}),
        plan::reactiveSequence("Forage", {plan::action("goToSpot"), dig})
    });
    Plan@ flee = plan::memorySequence("Flee", {plan::isSet("hawk"), plan::action("hide")});
    return plan::reactiveSelector("Root", {flee, work});
}
