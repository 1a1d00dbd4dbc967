#include "transport/socket.hpp"

#include "core/diagnostic.hpp"
#include "core/text.hpp"

#include <enet/enet.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <span>
#include <utility>

namespace fulcrum::transport {

struct Socket::Host {
    Host(const ENetAddress* address, std::size_t peers)
        : enet(enet_host_create(address, peers, 2, 0, 0), enet_host_destroy) {}

    std::span<ENetPeer> peers() const { return {enet->peers, enet->peerCount}; }

    std::unique_ptr<ENetHost, void (*)(ENetHost*)> enet;
    bool isServer = false;
};

namespace {

using net::Delivery;

/// A link that is this far behind, in either direction, is cut: in messages unread, or in packets unsent.
constexpr std::size_t longestQueue = 20'000;
/// ENet sets memory aside for no more than this many bytes. It is well past what a client may send, so that one that is
/// a little over is told why it is dropped.
constexpr std::size_t longestFromClient = 100'000;

class PeerLink final : public net::Link {
public:
    PeerLink(std::shared_ptr<Socket::Host> host, ENetPeer& peer) : m_host(std::move(host)), m_peer(&peer) {
        peer.data = this;
        enet_peer_timeout(&peer, 0, timeoutSeconds * 1000, timeoutSeconds * 1000);
    }
    ~PeerLink() override { PeerLink::close(); }

    void send(std::string bytes, Delivery delivery) override {
        if (!m_peer) return;
        if (m_peer->state != ENET_PEER_STATE_CONNECTED) return void(m_unsent.emplace_back(std::move(bytes), delivery));
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(),
                                                delivery == Delivery::Reliable ? ENET_PACKET_FLAG_RELIABLE : 0);
        if (!packet) throw std::bad_alloc();
        if (enet_peer_send(m_peer, static_cast<enet_uint8>(delivery), packet) == 0) return;
        enet_packet_destroy(packet);
        close();
    }

    std::optional<std::string> receive() override {
        if (m_inbox.empty()) return std::nullopt;
        auto [bytes, delivery] = std::move(m_inbox.front());
        m_inbox.pop_front();
        m_lastDelivery = delivery;
        return std::move(bytes);
    }

    void close() override {
        m_inbox.clear();
        if (ENetPeer* peer = detach()) enet_peer_disconnect_later(peer, 0);
    }

    bool isOpen() const override { return m_peer != nullptr; }

    void onConnect() {
        // ENet would drop unreliable packets whenever the round trip varies. It cannot be set sooner, because the
        // handshake compares it.
        m_peer->packetThrottleDeceleration = 0;
        for (auto& [bytes, delivery] : std::exchange(m_unsent, {})) send(std::move(bytes), delivery);
    }

    void onPacket(const ENetEvent& event) {
        if (m_inbox.size() >= longestQueue) return close();
        m_inbox.emplace_back(std::string(reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength),
                             event.channelID == 0 ? Delivery::Reliable : Delivery::Unreliable);
    }

    ENetPeer* detach() {
        if (m_peer) m_peer->data = nullptr;
        return std::exchange(m_peer, nullptr);
    }

private:
    std::shared_ptr<Socket::Host> m_host;
    ENetPeer* m_peer;
    std::deque<std::pair<std::string, Delivery>> m_unsent;
    std::deque<std::pair<std::string, Delivery>> m_inbox;
};

/// ENet doubles its wait after each loss. On a slow link that leaves time for only three or four tries before the peer
/// counts as gone, and it has no setting for this.
void limitBackoff(ENetPeer& peer) {
    constexpr enet_uint32 slack = 250; // Milliseconds.
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent); node = enet_list_next(node)) {
        enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout;
        wait = std::min(wait, peer.roundTripTime + slack);
    }
    peer.nextTimeout = peer.host->serviceTime;
}

ENetAddress resolve(const Address& address) {
    ENetAddress resolved{0, static_cast<enet_uint16>(address.port)};
    if (enet_address_set_host(&resolved, address.host.c_str()) == 0) return resolved;
    throw InputError(fmt::format("there is no host '{}'", address.host),
                     "give an IPv4 address, or a name that has one");
}

} // namespace

Address Address::parse(const std::string& text) {
    const std::vector<std::string_view> parts = split(trimmed(text), ":");
    const std::int64_t port = parts.size() == 1 ? defaultPort : parseInteger(parts.back()).value_or(0);
    if (parts.size() > 2 || parts.front().empty() || parseInteger(parts.front()) || port < 1 || port > UINT16_MAX) {
        throw InputError(fmt::format("'{}' is not an address", text),
                         "write it as HOST:PORT, such as 127.0.0.1:28000; a port is from 1 to 65535");
    }
    return {std::string(parts.front()), static_cast<int>(port)};
}

std::string Address::text() const {
    return fmt::format("{}:{}", host, port);
}

Socket::Socket() : m_host(std::make_shared<Host>(nullptr, 1)) {
    if (!m_host->enet) throw InputError(fmt::format("cannot open a socket: {}", std::strerror(errno)));
}

Socket::Socket(const Address& address) {
    const ENetAddress resolved = resolve(address);
    m_host = std::make_shared<Host>(&resolved, mostPeers);
    if (!m_host->enet) {
        const bool isTaken = errno == EADDRINUSE;
        throw InputError(fmt::format("cannot listen on {}: {}", address.text(), std::strerror(errno)),
                         isTaken ? "another server has that port: stop it, or give another --port" : "");
    }
    m_host->isServer = true;
    m_host->enet->maximumWaitingData = 4 * longestFromClient;
}

Socket::~Socket() {
    constexpr enet_uint32 patience = 1000; // Milliseconds.
    const auto isLeaving = [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECT_LATER || peer.state == ENET_PEER_STATE_DISCONNECTING;
    };
    for (const enet_uint32 start = enet_time_get();
         enet_time_get() - start < patience && std::ranges::any_of(m_host->peers(), isLeaving);) {
        poll();
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        enet_socket_wait(m_host->enet->socket, &condition, 10);
    }
}

std::unique_ptr<net::Link> Socket::connect(const Address& server) {
    const ENetAddress resolved = resolve(server);
    ENetPeer* peer = enet_host_connect(m_host->enet.get(), &resolved, 2, 0);
    if (!peer) throw std::logic_error("a client's socket takes one connection");
    // Knock often, for a server that is only just starting.
    peer->roundTripTime = 200;
    return std::make_unique<PeerLink>(m_host, *peer);
}

std::vector<std::unique_ptr<net::Link>> Socket::poll() {
    constexpr int mostEvents = 10'000; // So that a flood cannot keep the tick waiting.
    std::vector<std::unique_ptr<net::Link>> arrivals;
    ENetEvent event{};
    // ENet has one limit for both directions, and a mission may be large.
    if (m_host->isServer) m_host->enet->maximumPacketSize = longestFromClient;
    for (int count = 0; count < mostEvents && enet_host_service(m_host->enet.get(), &event, 0) > 0; ++count) {
        auto* link = static_cast<PeerLink*>(event.peer->data);
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            if (link) link->onPacket(event);
            enet_packet_destroy(event.packet);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            if (link) link->detach();
        } else if (link) {
            link->onConnect();
        } else if (m_host->isServer) {
            auto arrival = std::make_unique<PeerLink>(m_host, *event.peer);
            arrival->onConnect();
            arrivals.push_back(std::move(arrival));
        }
    }
    m_host->enet->maximumPacketSize = ENET_HOST_DEFAULT_MAXIMUM_PACKET_SIZE;
    for (ENetPeer& peer : m_host->peers()) {
        limitBackoff(peer);
        if (!peer.data || enet_list_size(&peer.outgoingCommands) < longestQueue) continue;
        enet_peer_disconnect_now(static_cast<PeerLink*>(peer.data)->detach(), 0);
    }
    return arrivals;
}

void Socket::flush() {
    enet_host_flush(m_host->enet.get());
}

int Socket::port() const {
    return m_host->enet->address.port;
}

std::uint32_t Socket::bytesReceived() const {
    constexpr std::uint32_t headerBytes = 28;
    return m_host->enet->totalReceivedData + headerBytes * m_host->enet->totalReceivedPackets;
}

} // namespace fulcrum::transport
