// The dungeon's two behaviours. Neither has an onTick, so neither runs while its room is empty.

#include "ledger.as"

// It hears the callbacks only because it is in the same group as the trigger.
class Monster : AIPlayerBehavior {
    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        ledger.monsterHeard(self);
        self.setField("color", "orange");
    }

    void onTickTrigger(Trigger@ room) override {
        ledger.monsterHeard(self);
        self.setMoveDestination(room.occupants[0].position);
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        ledger.monsterHeard(self);
        self.setField("color", "gray");
        self.stop();
    }
}

// The trigger's own behaviour, which hears each callback before the group does. It is here only to keep count.
class RoomWatcher : TriggerBehavior {
    void onEnterTrigger(Trigger@ room, SimObject@ visitor) override {
        ledger.triggerFired(room, enter);
    }

    void onTickTrigger(Trigger@ room) override {
        ledger.triggerFired(room, tick);
    }

    void onLeaveTrigger(Trigger@ room, SimObject@ visitor) override {
        ledger.triggerFired(room, leave);
    }
}
