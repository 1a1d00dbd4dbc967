#include "launch/simulated_client.hpp"

#include "api/handles.hpp"
#include "launch/game_server.hpp"

namespace fulcrum::launch {
namespace {

const client::Ghost& ghostIn(const SimulatedClient& client, const sim::SimObject* object) {
    if (const client::Ghost* ghost = client.replica.find(api::alive(object, "the object").id())) return *ghost;
    throw InputError("this client has no ghost of " + object->describe(), "test sees(object) first");
}

void setConditions(SimulatedClient& self, double latency, double jitter, double loss) {
    constexpr double longest = 5;
    constexpr double worstLoss = 0.9;
    if (!(latency >= 0 && latency <= longest && jitter >= 0 && jitter <= longest && loss >= 0 && loss <= worstLoss)) {
        throw InputError("latency and jitter are from 0 to 5 seconds, and loss is from 0 to 0.9");
    }
    *self.conditions = {latency, jitter, loss};
}

} // namespace

void SimulatedClient::receive() {
    replica.receive();
    replica.takeCommands();
    replica.takeChat();
}

void bindSimulatedClients(script::Catalog& catalog) {
    using Object = const sim::SimObject*;
    catalog.begin(simulatedClientsTopic, "net");
    script::TypeBinder type = api::bindHandleType(catalog, "SimulatedClient",
                                                  "A client in this process, on a network that is as bad as you like.");
    type.method("void setConditions(double latency, double jitter, double loss)",
                "Seconds each way, up to so many seconds more, and the fraction of packets lost.", setConditions);
    type.method("void setPrediction(bool isOn)", "It starts on.",
                [](SimulatedClient& self, bool isOn) { self.replica.isPredicting = isOn; });
    type.method("void steer(const Vec2&in direction)", "The direction of its Moves from the next tick.",
                [](SimulatedClient& self, const Vec2& direction) {
                    self.move.direction = mission::checked(direction, "the direction").limited(1);
                });
    type.method("bool sees(const SimObject@+ object) const", "Whether it has a ghost of it.",
                [](const SimulatedClient& self, Object object) { return object && self.replica.find(object->id()); });
    type.method("Vec2 positionOf(const SimObject@+ object) const", "Where it shows that ghost.",
                [](const SimulatedClient& self, Object object) { return ghostIn(self, object).current.position; });
    type.method("double get_roundTrip() const property", "Seconds from making a Move to hearing that it was obeyed.",
                [](const SimulatedClient& self) {
                    return static_cast<double>(self.replica.predictor().movesInFlight()) * tickSeconds;
                });
    type.method("double get_correction() const property", "How far wrong its latest prediction was, in metres.",
                [](const SimulatedClient& self) { return self.replica.predictor().lastError(); });
    catalog.function(
        "SimulatedClient@+ simulateClient(const string&in name)",
        "It downloads the mission like any other, and then gets onClientEnterGame.", [](const std::string& name) {
            return static_cast<GameServer*>(api::Runtime::current().options().owner)->simulateClient(name).get();
        });
}

} // namespace fulcrum::launch
