// The triggers' own behaviour. The engine passes each of their callbacks on to the rest of their group.

#include "hero.as"
#include "quest.as"

class Room : TriggerBehavior {
    void onEnterTrigger(Trigger@ trigger, SimObject@ visitor) override {
        visitor.setField("room", self.getField("title"));
        events::log("room", self.group.name);
    }
}

class Stairs : TriggerBehavior {
    void onEnterTrigger(Trigger@ trigger, SimObject@ visitor) override {
        if (livingHero(visitor) is null) return;
        quest::finish(true, visitor.getField("room"));
        sim::playEffect("PickedUp", self.position);
        visitor.delete();
    }
}
