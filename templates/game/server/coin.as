// A pickup. The GoldCoin datablock names this class, so each coin gets an object of it.

#include "score.as"

class Coin : ItemBehavior {
    void onCollision(SimObject@ other) override {
        if (other.name != "Hero") return;
        scoreCoin(self.getInt("value"));
        self.delete();
    }
}
