#pragma once

#include "core/appearance.hpp"
#include "sim/datablock.hpp"

namespace fulcrum::sim {

/// An object's health and energy.
struct Vitals {
    Gauge health;
    Gauge energy;
    double healthRegen = 0; ///< Per second.
    double energyRegen = 0;
    bool isInvulnerable = false;

    /// A gauge that comes into use starts full. Throws InputError.
    void read(const Fields& fields);
    bool isDead() const { return health.most > 0 && health.level == 0; }
    bool isRecovering() const;
    void recoverForATick();

    bool operator==(const Vitals&) const = default;
};

} // namespace fulcrum::sim
