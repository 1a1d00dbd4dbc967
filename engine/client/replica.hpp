#pragma once

#include "client/predictor.hpp"
#include "client/timeline.hpp"
#include "net/messages.hpp"

namespace fulcrum::client {

/// The client's end of a connection, and its copy of all that the server has shown it.
class Replica {
public:
    /// Greets the server.
    explicit Replica(std::unique_ptr<net::Link> link);

    /// Applies what has arrived and is due. Call it once in each tick. A malformed message closes the connection.
    void receive();
    /// Call it once in each tick, before receive.
    void sendMove(const Move& move);
    /// Throws InputError when it is too large.
    void send(const net::UpMessage& message) { m_bytesSent += net::sendUp(*m_link, message); }
    void close() { m_link->close(); }

    /// Those received since the last call, in order.
    std::vector<net::Command> takeCommands() { return std::exchange(m_commands, {}); }
    std::vector<net::ChatLine> takeChat() { return std::exchange(m_chat, {}); }
    /// Those that came due in the latest receive.
    const std::vector<Effect>& effects() const { return m_effects; }

    /// The server's tick that it shows.
    Tick tick() const { return m_seat.isNear ? m_ghosts.snapshotTick() : m_timeline.shown(); }
    const Ghosts& world() const { return m_ghosts; }
    const std::map<ObjectId, Ghost>& ghosts() const { return m_ghosts.all(); }
    /// Null when there is none.
    const Ghost* find(ObjectId id) const { return m_ghosts.find(id); }
    /// 0 when it controls nothing.
    ObjectId controlled() const { return m_controlled; }
    Library& library() { return m_library; }
    const Library& library() const { return m_library; }

    const draw::Canvas& serverCanvas() const { return m_serverCanvas; }
    /// For the client's own drawing. It starts enabled; whoever draws on it calls startTick.
    draw::Canvas& localCanvas() { return m_localCanvas; }
    const draw::Canvas& localCanvas() const { return m_localCanvas; }
    /// Both canvases' overlays as one: the local title, caption and focus win if set, and the lists are joined.
    draw::Overlay overlay() const;

    const std::optional<net::Welcome>& welcome() const { return m_welcome; }
    /// Nothing on a server that has no lobby and no accounts.
    const std::optional<net::LobbyView>& lobby() const { return m_lobby; }
    int lobbyViewCount() const { return m_lobbyViewCount; }
    /// Its id is 0 while the client is in no game.
    const net::Seat& seat() const { return m_seat; }
    /// The download that has brought it into the game; 0 until one has, and during the next.
    net::Download entry() const { return m_entry; }

    /// False once the link has closed and all that came before has been shown.
    bool isOpen() const { return m_link->isOpen() || !m_inbox.empty(); }
    /// The server's last words, or ours about a malformed message.
    const std::optional<net::Goodbye>& goodbye() const { return m_goodbye; }

    bool isPredicting = true;
    const Predictor& predictor() const { return m_predictor; }
    std::size_t bytesReceived() const { return m_bytesReceived; }
    std::size_t bytesSent() const { return m_bytesSent; }

private:
    void readLink();
    void applyDueMessages();
    void forgetWorld();

    void accept(net::Goodbye& goodbye) { m_goodbye = std::move(goodbye); }
    void accept(net::Snapshot& snapshot);
    void accept(net::Command& command) { m_commands.push_back(std::move(command)); }
    void accept(const net::Motion& motion);
    void accept(const net::Phase& phase);
    void accept(const net::DatablockCopy& copy) { m_library.add(copy); }
    void accept(net::ChatLine& line) { m_chat.push_back(std::move(line)); }
    void accept(net::Welcome& welcome) { m_welcome = std::move(welcome); }
    void accept(net::Seat& seat) { m_seat = std::move(seat); }
    void accept(net::LobbyView& view);

    std::unique_ptr<net::Link> m_link;
    std::deque<net::DownMessage> m_inbox; ///< Reliable messages, which wait for the timeline to reach their snapshot.
    std::optional<net::Goodbye> m_goodbye;
    std::optional<net::Welcome> m_welcome;
    std::optional<net::LobbyView> m_lobby;
    int m_lobbyViewCount = 0;
    bool m_hasNewLobbyView = false;
    net::Seat m_seat;
    net::Receipt m_receipt;

    net::Download m_entry = 0;
    std::size_t m_bytesReceived = 0;
    std::size_t m_bytesSent = 0;

    std::vector<net::Command> m_commands;
    std::vector<net::ChatLine> m_chat;
    std::vector<Effect> m_effects;
    Library m_library;
    Ghosts m_ghosts;
    Timeline m_timeline;
    Predictor m_predictor;
    ObjectId m_controlled = 0;
    draw::Canvas m_serverCanvas;
    draw::Canvas m_localCanvas;
};

} // namespace fulcrum::client
