#pragma once

#include "server/door.hpp"
#include "server/ghosting.hpp"
#include "server/move_queue.hpp"
#include "sim/player.hpp"

namespace fulcrum::server {

/// The server's end of one client of a game: its download, its Moves and its ghosts.
class Connection {
public:
    /// A client on a network that sends no Move, or does not finish a download, for this long is dropped: 30 seconds.
    static constexpr int ticksUntilTimeOut = 938;
    /// It is sent a Motion once in this many ticks, and about this much in all for each tick.
    static constexpr Tick ticksBetweenMotions = 2;
    static constexpr double bytesPerTick = 440;

    Connection(std::shared_ptr<Door> door, int id, const std::string& name);

    /// Reads all that has arrived.
    void receive();
    /// For the input phase: receives, and gives the next Move to the control object.
    void startTick();
    /// Whether it has finished a download since the last call.
    bool takeEntry() { return std::exchange(m_hasJustEntered, false); }
    bool isDownloading(const sim::World& world) const {
        return !m_isInGame || world.missionSerial() != m_missionSerial;
    }

    /// Those received since the last call, in order.
    std::vector<net::Command> takeCommands() { return std::exchange(m_commands, {}); }
    std::vector<std::string> takeChat() { return std::exchange(m_chat, {}); }
    const Move& move() const { return m_moves.current(); }

    /// Null for none. The player that it controlled before is told to stop.
    void setControlObject(sim::Player* player);
    /// Null when it has none, or that one is deleted.
    sim::Player* controlObject() const;

    /// It goes after the next snapshot, so that the ghosts that it speaks of are there. Throws InputError when it has
    /// too many arguments.
    void sendCommand(net::Command command);
    /// Must be called in every snapshot phase.
    void send(News& news);

    Door& door() const { return *m_door; }
    /// For a client that nobody looks at: a run must not depend on whether the server draws.
    void withholdDrawing() { m_getsDrawing = false; }
    /// The client has asked to go back to the lobby. What it sends after that is left for the lobby to read.
    bool wantsToLeave() const { return m_wantsToLeave; }

private:
    struct Mission {
        explicit Mission(bool isNear) : ghosting(isNear ? nullptr : &poses) {}

        PoseStream poses;
        Ghosting ghosting;
        Scope scope;
        std::optional<ObjectId> toldControl;
    };

    void accept(const net::Moves& moves);
    void accept(const net::Phase& answer);
    void accept(net::Command& command) { m_commands.push_back(std::move(command)); }
    void accept(net::ChatLine& line) { m_chat.push_back(std::move(line.text)); }
    void accept(const net::LobbyRequest& request);
    void accept(const net::Hello& /*hello*/) {}
    void accept(const net::Join& /*join*/) {}

    void advanceDownload(const sim::World& world);
    void beginPhase(int number);
    void sendDatablocks(const sim::Datablocks& datablocks);
    void sendSnapshot(News& news);
    void sendMotion(Tick now);
    void post(const net::DownMessage& message);

    std::shared_ptr<Door> m_door;
    int m_id;
    std::optional<int> m_missionSerial;
    net::Phase m_phase;
    bool m_isPhaseAnswered = false;
    bool m_isInGame = false;
    bool m_hasJustEntered = false;
    bool m_wantsToLeave = false;
    bool m_getsDrawing = true;
    int m_ticksDownloading = 0;
    int m_lastDatablockSerial = 0;
    std::optional<Mission> m_mission; ///< From the second phase.
    double m_credit = 0;              ///< Bytes that it may be sent.

    MoveQueue m_moves;
    Ref<sim::Player> m_controlObject;
    std::vector<net::Command> m_commands;
    std::vector<std::string> m_chat;
    std::vector<net::Command> m_outbox;
};

} // namespace fulcrum::server
