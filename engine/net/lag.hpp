#pragma once

#include "net/link.hpp"

#include <functional>

namespace fulcrum::net {

/// A bad network, the same in each direction.
struct Conditions {
    double latency = 0; ///< Seconds, one way.
    double jitter = 0;  ///< Each message takes up to this many seconds more.
    double loss = 0;    ///< The fraction of packets that are lost; below 1.

    bool operator==(const Conditions&) const = default;
};

/// Puts those conditions on a link. A reliable message that is lost comes a round trip later, and holds up those behind
/// it. Messages move only when the link is used. `conditions` may be changed at any time; `clock` gives seconds.
std::unique_ptr<Link> lagged(std::unique_ptr<Link> link, std::shared_ptr<const Conditions> conditions,
                             std::function<double()> clock, std::uint64_t seed);

} // namespace fulcrum::net
