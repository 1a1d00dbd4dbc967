#pragma once

#include "client/replica.hpp"
#include "core/ref.hpp"
#include "net/lag.hpp"
#include "script/catalog/catalog.hpp"

namespace fulcrum::launch {

inline constexpr const char* simulatedClientsTopic = "simulated-clients";

/// A real client with no scripts, on a bad network, that the server's script steers and looks into.
class SimulatedClient final : public RefCounted {
public:
    SimulatedClient(std::unique_ptr<net::Link> link, std::shared_ptr<net::Conditions> lag)
        : replica(std::move(link)), conditions(std::move(lag)) {}

    void receive();

    client::Replica replica;
    std::shared_ptr<net::Conditions> conditions;
    Move move;
};

void bindSimulatedClients(script::Catalog& catalog);

} // namespace fulcrum::launch
