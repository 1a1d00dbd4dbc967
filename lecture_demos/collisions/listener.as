// The behaviour of every thing. It never looks at the flags: the engine decides whether to call it.

#include "ledger.as"

class Listener : StaticShapeBehavior {
    void onCollision(SimObject@ other) override {
        ledger.heard(self, other);
        draw::note(self.name + ".onCollision(" + other.name + ")");
    }
}
