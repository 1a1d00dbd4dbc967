#pragma once

#include "net/link.hpp"

#include <vector>

namespace fulcrum::transport {

inline constexpr int defaultPort = 28'000;
inline constexpr int mostPeers = 128;
/// A peer that has answered nothing for about this long is gone.
inline constexpr int timeoutSeconds = 8;

struct Address {
    std::string host = "127.0.0.1";
    int port = defaultPort;

    /// From "host:port", or a host alone. Throws InputError.
    static Address parse(const std::string& text);
    std::string text() const;
};

/// One UDP port, with ENet on it. Its links carry plain bytes, and move them only in poll and flush.
class Socket {
public:
    /// For a client.
    Socket();
    /// For a server. Port 0 is any that is free. Throws InputError.
    explicit Socket(const Address& address);
    Socket(const Socket&) = delete;
    /// Waits a moment for the last words of its links to arrive.
    ~Socket();

    /// What is sent on the link waits until the server answers. If it never does, the link closes. Throws InputError.
    std::unique_ptr<net::Link> connect(const Address& server);
    /// Takes in what has arrived, and returns the links of new clients.
    std::vector<std::unique_ptr<net::Link>> poll();
    void flush();

    int port() const;
    /// With the headers of UDP and IP. It wraps round at 2^32.
    std::uint32_t bytesReceived() const;

    struct Host;

private:
    std::shared_ptr<Host> m_host; ///< Its links share it.
};

} // namespace fulcrum::transport
