#pragma once

#include "core/ref.hpp"
#include "core/vec2.hpp"

#include "core/diagnostic.hpp"
#include <optional>
#include <string>
#include <vector>

namespace fulcrum::sim {
class Player;
}

namespace fulcrum::api {

class Runtime;

/// The other end of a connection, as scripts see it.
class Peer : public RefCounted {
public:
    virtual int id() const { return 0; }
    virtual std::string name() const { return {}; }
    virtual bool isConnected() const { return true; }
    virtual void disconnect(const std::string& /*reason*/) {}
    /// A line of chat from the server.
    virtual void tell(const std::string& /*text*/) {}
    /// Throws InputError for a command that is too large.
    virtual void send(const std::string& name, std::vector<std::string> arguments) = 0;

    /// On a server, the player that obeys this client's moves. May be null.
    virtual sim::Player* controlObject() const { return nullptr; }
    virtual Vec2 moveDirection() const { return {}; }
    virtual void setControlObject(sim::Player* /*player*/) {}

    int score = 0;
};

/// Calls the script's serverCmdName(client, ...) or, with no client, its clientCmdName(...). A command that fits no
/// function is dropped, since the other end must not make a script fail; the warning that is returned says why.
std::optional<Diagnostic> deliverCommand(Runtime& runtime, Peer* client, const std::string& name,
                                         const std::vector<std::string>& arguments);

} // namespace fulcrum::api
