// One long routine under a guard. It never asks about thirst, but drinks before every dig, and is slow to give up.

#include "provided/plan.as"

Plan@ squirrelTree() {
    Plan@ fetch = plan::memorySequence("Fetch", {
        plan::action("goToPond"), plan::action("drink"), plan::action("nextSpot"), plan::action("goToSpot"),
        plan::timeLimit(5, plan::action("dig"))
    });
    Plan@ routine = plan::memorySequence("Routine", {
        plan::memorySelector("Have a nut", {plan::isSet("nut"), fetch}), plan::action("goHome"), plan::action("store")
    });
    Plan@ safe = plan::invert(plan::isSet("hawk"));
    Plan@ stayHidden = plan::succeed(plan::action("hide"));
    return plan::reactiveSelector("Day", {plan::precondition(safe, plan::succeed(routine)), stayHidden});
}
