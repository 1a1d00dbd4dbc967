#pragma once

#include "net/link.hpp"

namespace fulcrum::transport {

enum class Side : std::uint8_t { Server, Client };

/// Encrypts a link with keys that the two ends agree on at its start, and numbers each message so that one that is
/// sent again is refused. It stops an eavesdropper, but does not prove who is at the other end. The link must deliver
/// unreliable messages in order or not at all. These bytes must stay the same in every version.
std::unique_ptr<net::Link> sealed(std::unique_ptr<net::Link> link, Side side);

} // namespace fulcrum::transport
