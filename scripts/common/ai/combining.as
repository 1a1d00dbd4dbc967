// Three ways to make one acceleration out of what several steering behaviours ask for.

#include "fuzzy.as"

namespace combine {

// One behaviour. Tell it what it asks for in each tick, and then combine the layers.
class Layer {
    bool isOn = true;  // One that is off is ignored.
    double weight = 1; // For byWeight.
    double truth;      // For byRules: how true the condition of its rule is, from 0 to 1.
    Vec2 acceleration;
    bool isActive;     // Whether it has anything to say.
    double share;      // Its part in the last result, from 0 to 1.

    // For a behaviour such as steer::avoidWalls, whose zero means "nothing to say".
    void propose(const Vec2&in acceleration) { propose(acceleration, !(acceleration == Vec2())); }

    // For one whose zero means "carry on as you are", and which must keep control all the same.
    void propose(const Vec2&in acceleration, bool isActive) {
        if (!acceleration.isFinite()) throw("a layer's acceleration must be finite");
        this.acceleration = acceleration;
        this.isActive = isActive;
    }

    bool speaks() const { return isOn && isActive; }
}

// The weighted sum of the active layers, within the vehicle's limit. Opposite wishes cancel.
Vec2 byWeight(const steer::Vehicle&in self, const array<Layer@>&in layers) {
    for (int i = 0; i < layers.length(); i++) {
        Layer@ layer = layers[i];
        if (!(layer.weight >= 0 && isFinite(layer.weight))) {
            throw("layer " + i + " needs a finite weight of 0 or more, not " + layer.weight);
        }
        layer.share = layer.speaks() ? layer.weight : 0.0;
    }
    const double total = normalizeShares(layers);
    return (meanOf(layers) * total).limited(self.maxAcceleration);
}

// Subsumption: the first active layer has sole control, so list the most urgent first.
Vec2 byPriority(const steer::Vehicle&in self, const array<Layer@>&in layers) {
    bool isTaken = false;
    for (int i = 0; i < layers.length(); i++) {
        Layer@ layer = layers[i];
        layer.share = layer.speaks() && !isTaken ? 1 : 0;
        isTaken = isTaken || layer.speaks();
    }
    return meanOf(layers).limited(self.maxAcceleration);
}

// Sugeno's method: the mean of the layers, each counted by the truth of its rule. The rule alone says when a layer
// applies, so isActive plays no part.
Vec2 byRules(const steer::Vehicle&in self, const array<Layer@>&in layers) {
    for (int i = 0; i < layers.length(); i++) {
        Layer@ layer = layers[i];
        layer.share = layer.isOn ? fuzzy::checked(layer.truth) : 0.0;
    }
    normalizeShares(layers);
    return meanOf(layers).limited(self.maxAcceleration);
}

// The index of the layer with the largest share of the last result, or -1 if none had any.
int leaderOf(const array<Layer@>&in layers) {
    int leader = -1;
    for (int i = 0; i < layers.length(); i++) {
        if (layers[i].share > (leader < 0 ? 0.0 : layers[leader].share)) leader = i;
    }
    return leader;
}

// Makes the shares add up to 1, unless all are 0, and returns what they added up to before.
double normalizeShares(const array<Layer@>&in layers) {
    double total = 0;
    for (int i = 0; i < layers.length(); i++) total += layers[i].share;
    for (int i = 0; i < layers.length() && total > 0; i++) {
        Layer@ layer = layers[i];
        layer.share /= total;
    }
    return total;
}

Vec2 meanOf(const array<Layer@>&in layers) {
    Vec2 sum;
    for (int i = 0; i < layers.length(); i++) sum = sum + layers[i].acceleration * layers[i].share;
    return sum;
}

}
