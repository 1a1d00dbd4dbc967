#include "api/behaviors.hpp"
#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "script/call.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Held;
using sim::SimObject;

int schedule(double seconds, SimObject* owner, asIScriptFunction* function, asIScriptObject* object = nullptr) {
    if (!function) refuseNull("the action");
    script::chargeItems(2);
    Runtime& runtime = Runtime::current();
    const auto id = std::make_shared<sim::EventId>();
    *id = runtime.world().timers().schedule(runtime.world().now(), seconds, owner,
                                            [&runtime, id, action = Held(function), target = Held(object)] {
                                                runtime.guestEvents.erase(*id);
                                                script::Call(runtime.host(), action.get(), target.get()).run();
                                            });
    if (runtime.host().payer() == script::Role::Guest) runtime.guestEvents.insert(*id);
    return *id;
}

int scheduleMethod(SimObject& self, double seconds, const std::string& name) {
    asIScriptObject* behavior = Runtime::current().behaviors().scriptObjectOf(commanded(self));
    if (!behavior) {
        throw InputError(fmt::format("{} has no behaviour to call '{}' on", self.describe(), name),
                         "a behaviour is attached once its constructor has finished: schedule from onAdd instead");
    }
    const asITypeInfo& type = *behavior->GetObjectType();
    std::vector<std::string> names;
    for (asUINT index = 0; index < type.GetMethodCount(); ++index) {
        asIScriptFunction* method = type.GetMethodByIndex(index);
        if (method->GetParamCount() > 0) continue;
        if (method->GetName() == name) return schedule(seconds, &self, method, behavior);
        names.emplace_back(method->GetName());
    }
    throw InputError(fmt::format("{} has no method '{}' without parameters", type.GetName(), name),
                     didYouMean(name, names));
}

void cancel(int event) {
    Runtime& runtime = Runtime::current();
    const bool isGuests = runtime.guestEvents.erase(event) > 0;
    if (isGuests || runtime.host().payer() == script::Role::Main) runtime.world().timers().cancel(event);
}

double timeLeft(int event) {
    sim::World& world = Runtime::current().world();
    return static_cast<double>(world.timers().dueTick(event).value_or(world.now()) - world.now()) * tickSeconds;
}

} // namespace

void bindTimers(script::Catalog& catalog) {
    catalog.begin("timers", "sim");
    catalog.funcdef("void Action()", "A function to call later. For a method, write sim::Action(this.method).");
    catalog.function(
        "int schedule(double seconds, Action@+ action)",
        "Calls it once, on the first later tick that is at least that far off. Returns the event's id, never 0.",
        [](double seconds, asIScriptFunction* action) { return schedule(seconds, nullptr, action); });
    catalog.function("void cancel(int event)", "Does nothing for 0, or for an event that is over.", cancel);
    catalog.function("bool isEventPending(int event)", "Whether it is still to come.",
                     [](int event) { return Runtime::current().world().timers().dueTick(event).has_value(); });
    catalog.function("double getEventTimeLeft(int event)", "In seconds; 0 unless it is pending.", timeLeft);

    catalog.begin("timers");
    bindWithSubclasses(catalog, "SimObject", [](script::TypeBinder type) {
        type.method("int schedule(double seconds, const string&in method)",
                    "As sim::schedule, for a method of its behaviour. The event is dropped if the object is deleted.",
                    scheduleMethod);
        type.method("int schedule(double seconds, sim::Action@+ action)", "The same, for any function.",
                    [](SimObject& self, double seconds, asIScriptFunction* action) {
                        return schedule(seconds, &alive(self), action);
                    });
    });
}

} // namespace fulcrum::api
