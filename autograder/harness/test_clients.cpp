// The part of the `test` namespace that plays the clients of a submitted server.

#include "api/handles.hpp"
#include "harness/harness.hpp"
#include "net/messages.hpp"
#include "script/heap/container.hpp"
#include "sim/player.hpp"

#include <deque>

namespace fulcrum::harness {
namespace {

using Text = const std::string&;

class TestClient final : public api::Peer {
public:
    TestClient(int id, std::string name) : m_id(id), m_name(std::move(name)) {}

    int id() const override { return m_id; }
    std::string name() const override { return m_name; }
    bool isConnected() const override { return m_isConnected; }
    void disconnect(Text /*reason*/) override { m_isConnected = false; }
    sim::Player* controlObject() const override {
        return m_player && !m_player->isDeleted() ? m_player.get() : nullptr;
    }
    void setControlObject(sim::Player* player) override { m_player = player; }

    void send(Text name, std::vector<std::string> arguments) override {
        net::Command{name, arguments}.check();
        arguments.insert(arguments.begin(), name);
        if (m_isConnected) received.push_back(std::move(arguments));
    }

    std::deque<std::vector<std::string>> received;

private:
    int m_id;
    std::string m_name;
    bool m_isConnected = true;
    Ref<sim::Player> m_player;
};

TestClient& testClient(api::Peer* client) {
    if (!client) api::refuseNull("the client");
    return static_cast<TestClient&>(*client); // A worker has no other kind.
}

api::Peer* connectClient(Text name) {
    Harness& harness = Harness::current();
    return harness.runtime().peers.emplace_back(new TestClient(harness.nextClientId(), name)).get();
}

bool sendAs(api::Peer* client, Text name, const script::Array& arguments) {
    api::Runtime& runtime = api::Runtime::current();
    std::string& whyDropped = Harness::current().whyDropped =
        testClient(client).isConnected() ? "" : "the client has been disconnected";
    if (!whyDropped.empty()) return false;
    const std::optional<Diagnostic> fault =
        api::deliverCommand(runtime, client, name, arguments.toVector<std::string>());
    runtime.host().unwindIfFailed();
    if (fault) whyDropped = fault->message + (fault->hint.empty() ? "" : "; " + fault->hint);
    return !fault;
}

} // namespace

void bindTestClients(script::Catalog& catalog) {
    catalog.function("net::Client@+ connect(const string&in name)",
                     "Adds a client to net::clients(). Call the submission's onClientEnterGame yourself.",
                     connectClient);
    catalog.function("void leave(net::Client@+ client)", "Takes it out again. Call onClientLeaveGame yourself.",
                     [](api::Peer* client) {
                         testClient(client).disconnect({});
                         std::erase(api::Runtime::current().peers, Ref(client));
                     });
    catalog.function(
        "bool send(net::Client@+ client, const string&in name, const array<string>&in arguments = array<string>())",
        "Delivers a command from that client at once. False when no serverCmd function takes those "
        "arguments, or the client has been disconnected.",
        sendAs);
    catalog.function("string whyDropped()", "Why the latest send was false; otherwise empty.",
                     [] { return Harness::current().whyDropped; });
    catalog.function(
        "array<string>@ nextCommand(net::Client@+ client)",
        "Takes the oldest command that it was sent: the name, then the arguments. Empty when there is none.",
        [](api::Peer* client) {
            auto& received = testClient(client).received;
            if (received.empty()) return script::Array::resultOf(std::vector<std::string>{});
            const std::vector<std::string> oldest = std::move(received.front());
            received.pop_front();
            return script::Array::resultOf(oldest);
        });
}

} // namespace fulcrum::harness
