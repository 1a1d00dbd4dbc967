#pragma once

#include "net/messages.hpp"
#include <functional>

namespace fulcrum::server {

/// All that a client sends comes through here, and nothing that it sends can make it throw. A message that is
/// malformed, too long, replayed, of another protocol or part of a flood closes it, and the client is told why.
class Door {
public:
    /// What a client on a network may send: so many in each tick, with a reserve for bursts.
    struct Ration {
        int perTick;
        int reserve;
    };
    static constexpr Ration messageRation{8, 600};
    static constexpr Ration requestRation{3, 120}; ///< Commands, chat and requests to the lobby.

    /// A near client is in this process, on a link that loses and delays nothing.
    Door(std::unique_ptr<net::Link> link, bool isNear) : m_link(std::move(link)), m_isNear(isNear) {}

    /// Renews the rations.
    void startTick();
    /// Nothing before a Hello of our version, and that only once.
    std::optional<net::UpMessage> receive();
    /// Returns the number of bytes.
    std::size_t send(const net::DownMessage& message) { return net::sendDown(*m_link, message); }

    void close(std::string reason, bool isOrderly = false);
    bool isOpen() const { return m_link->isOpen(); }
    /// Empty unless this end closed it.
    const std::string& closeReason() const { return m_closeReason; }

    bool isNear() const { return m_isNear; }
    net::Download nextDownload() { return ++m_download; }

private:
    /// Empty when the message may pass.
    std::string faultIn(const net::UpMessage& message);

    std::unique_ptr<net::Link> m_link;
    bool m_isNear;
    bool m_isGreeted = false;
    int m_messagesLeft = messageRation.reserve;
    int m_requestsLeft = requestRation.reserve;
    net::Download m_download = 0;
    std::string m_closeReason;
};

/// What a client asked to be called, made fit to show, with a number after it while `isTaken`.
std::string freeName(std::string_view wanted, const std::function<bool(const std::string&)>& isTaken);

} // namespace fulcrum::server
