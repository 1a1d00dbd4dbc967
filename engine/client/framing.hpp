#pragma once

#include "client/replica.hpp"

namespace fulcrum::client {

/// The overlay's focus if it has one, or else all that is drawn. Whatever is not finite or lies absurdly far away
/// is left out, so that one stray figure cannot shrink the rest to nothing.
Bounds subjectOf(const Replica& replica);

/// Chooses what a live camera frames. Refitting at every step would make the picture pump as things wander, so
/// without a focus the frame only grows, until the scene has become much smaller than it.
class Framing {
public:
    /// Glides towards the subject for `seconds`. The first subject is framed at once.
    Bounds follow(const Replica& replica, double seconds);

private:
    Bounds m_target;
    Bounds m_shown;
};

} // namespace fulcrum::client
