#pragma once

#include "net/messages.hpp"
#include "sim/player.hpp"

#include <unordered_set>

namespace fulcrum::server {

/// The server's end of one client. Nothing that the client sends can make it throw.
class Connection {
public:
    explicit Connection(std::unique_ptr<net::Link> link) : m_link(std::move(link)) {}

    /// For the input phase. Reads all that has arrived, and gives the latest Move, if one came, to the control
    /// object. A Move that is not finite is ignored; a malformed message or another protocol closes the connection.
    void receive();
    /// Those received since the last call, in order.
    std::vector<net::Command> takeCommands() { return std::exchange(m_commands, {}); }
    /// The latest one, with a direction no longer than 1.
    const Move& move() const { return m_latest.move; }

    /// Null for none. The player that it controlled before is told to stop.
    void setControlObject(sim::Player* player);
    /// Null when it has none, or that one is deleted.
    sim::Player* controlObject() const;

    /// Throws InputError when it has too many arguments.
    void sendCommand(net::Command command);
    /// The first call sends every visual object and the whole canvas. Later ones send only what changed, so there
    /// must be one in every snapshot phase from then on. `changes` is this tick's canvas.takeChanges(), which all
    /// connections share.
    void sendSnapshot(const sim::World& world, const draw::Canvas& canvas, draw::CanvasChanges changes);

    /// Stops the control object too.
    void close(std::string reason);
    bool isOpen() const { return m_link->isOpen(); }
    /// Empty unless this end closed it.
    const std::string& closeReason() const { return m_closeReason; }

private:
    void accept(net::Hello hello);
    void accept(net::TimedMove timed);
    void accept(net::Command command);

    void introduce(const sim::SimObject& object, net::Snapshot& snapshot);
    void update(const sim::SimObject& object, net::Snapshot& snapshot);

    std::unique_ptr<net::Link> m_link;
    std::string m_closeReason;
    bool m_isGreeted = false;

    net::TimedMove m_latest;
    bool m_hasNewMove = false;
    std::vector<net::Command> m_commands;
    Ref<sim::Player> m_controlObject;

    bool m_hasSentWorld = false;
    std::unordered_set<ObjectId> m_ghosted; ///< The objects that the client knows of.
};

} // namespace fulcrum::server
