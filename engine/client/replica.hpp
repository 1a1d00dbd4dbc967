#pragma once

#include "net/messages.hpp"

#include <utility>

namespace fulcrum::client {

/// What a client knows of one of the server's objects.
struct Ghost {
    Appearance appearance;
    net::Pose previous; ///< One snapshot ago; the same as `current` if it is new, still or has jumped.
    net::Pose current;

    /// `previous` at 0 and `current` at 1, turning the short way round.
    net::Pose poseAt(double fraction) const;
    /// What its shape covers in that pose.
    Bounds boundsAt(const net::Pose& pose) const;
};

/// The client's end of a connection, and its copy of all that the server has shown it.
class Replica {
public:
    /// Physics moves a body at most 2 metres in a tick, and pushes it a little to undo an overlap. Anything that
    /// goes farther has jumped, and is not drawn on the way.
    static constexpr double longestStride = 2.6;

    /// Greets the server.
    explicit Replica(std::unique_ptr<net::Link> link);

    /// Applies all that has arrived. A malformed message closes the connection.
    void receive();
    /// Those received since the last call, in order.
    std::vector<net::Command> takeCommands() { return std::exchange(m_commands, {}); }

    /// For the tick after the latest snapshot.
    void sendMove(const Move& move);
    /// Throws InputError when it has too many arguments.
    void sendCommand(net::Command command);

    /// That of the latest snapshot.
    Tick tick() const { return m_tick; }
    const std::map<ObjectId, Ghost>& ghosts() const { return m_ghosts; }
    /// Null when there is none.
    const Ghost* find(ObjectId id) const;
    /// 0 when it controls nothing.
    ObjectId controlled() const { return m_controlled; }

    const draw::Canvas& serverCanvas() const { return m_serverCanvas; }
    /// For the client's own drawing. It starts enabled; whoever draws on it calls startTick.
    draw::Canvas& localCanvas() { return m_localCanvas; }
    const draw::Canvas& localCanvas() const { return m_localCanvas; }
    /// Both canvases' overlays as one: the local title, caption and focus win if set, and the lists are joined.
    draw::Overlay overlay() const;

    bool isOpen() const { return m_link->isOpen(); }
    /// Empty unless this end closed it.
    const std::string& closeReason() const { return m_closeReason; }

private:
    void accept(net::Snapshot snapshot);
    void accept(net::Command command) { m_commands.push_back(std::move(command)); }

    std::unique_ptr<net::Link> m_link;
    std::string m_closeReason;
    std::vector<net::Command> m_commands;

    Tick m_tick = 0;
    ObjectId m_controlled = 0;
    std::map<ObjectId, Ghost> m_ghosts;
    std::vector<Ghost*> m_moving; ///< Those whose two poses differ, so that still ones cost nothing.
    draw::Canvas m_serverCanvas;
    draw::Canvas m_localCanvas;
};

} // namespace fulcrum::client
