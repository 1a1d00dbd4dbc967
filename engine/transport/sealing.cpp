#include "transport/sealing.hpp"

#include "core/bytes.hpp"

#include <sodium.h>

#include <array>
#include <utility>

namespace fulcrum::transport {
namespace {

using net::Delivery;
using Key = std::array<unsigned char, crypto_kx_SESSIONKEYBYTES>;

constexpr std::size_t counterBytes = sizeof(std::uint32_t);
constexpr std::size_t sealBytes = counterBytes + crypto_aead_chacha20poly1305_IETF_ABYTES;

unsigned char* bytesOf(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

auto nonceFor(std::uint32_t counter, Delivery delivery) {
    std::array<unsigned char, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{};
    std::memcpy(nonce.data(), &counter, counterBytes);
    nonce.back() = static_cast<unsigned char>(delivery);
    return nonce;
}

class SealedLink final : public net::Link {
public:
    SealedLink(std::unique_ptr<Link> link, Side side) : m_link(std::move(link)), m_side(side) {
        if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
        crypto_kx_keypair(m_public.data(), m_secret.data());
        m_link->send({m_public.begin(), m_public.end()}, Delivery::Reliable);
    }

    void send(std::string bytes, Delivery delivery) override {
        if (!m_hasKeys) {
            if (delivery == Delivery::Reliable) m_waiting.push_back(std::move(bytes));
            return;
        }
        const std::uint32_t counter = ++m_sent[static_cast<std::size_t>(delivery)];
        std::string packet(bytes.size() + sealBytes, '\0');
        std::memcpy(packet.data(), &counter, counterBytes);
        crypto_aead_chacha20poly1305_ietf_encrypt(bytesOf(packet) + counterBytes, nullptr, bytesOf(bytes), bytes.size(),
                                                  nullptr, 0, nullptr, nonceFor(counter, delivery).data(),
                                                  m_sendingKey.data());
        m_link->send(std::move(packet), delivery);
    }

    std::optional<std::string> receive() override {
        std::optional<std::string> packet = m_link->receive();
        if (!packet) return std::nullopt;
        m_lastDelivery = m_link->lastDelivery();
        if (m_hasKeys) return open(*packet);
        agree(*packet);
        return receive();
    }

    void close() override { m_link->close(); }
    bool isOpen() const override { return m_link->isOpen(); }

private:
    void agree(std::string& theirs) {
        const auto derive = m_side == Side::Server ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
        if (theirs.size() != crypto_kx_PUBLICKEYBYTES ||
            derive(m_receivingKey.data(), m_sendingKey.data(), m_public.data(), m_secret.data(), bytesOf(theirs)) !=
                0) {
            throw MalformedBytes("the other end is not Fulcrum");
        }
        sodium_memzero(m_secret.data(), m_secret.size());
        m_hasKeys = true;
        for (std::string& bytes : std::exchange(m_waiting, {})) send(std::move(bytes), Delivery::Reliable);
    }

    std::string open(std::string& packet) {
        if (packet.size() < sealBytes) throw MalformedBytes("the message is cut short");
        const auto counter = fromBytes<std::uint32_t>(std::string_view(packet).substr(0, counterBytes));
        std::string bytes(packet.size() - sealBytes, '\0');
        if (crypto_aead_chacha20poly1305_ietf_decrypt(
                bytesOf(bytes), nullptr, nullptr, bytesOf(packet) + counterBytes, packet.size() - counterBytes, nullptr,
                0, nonceFor(counter, m_lastDelivery).data(), m_receivingKey.data()) != 0) {
            throw MalformedBytes("the message is forged or damaged");
        }
        if (counter <= std::exchange(m_received[static_cast<std::size_t>(m_lastDelivery)], counter)) {
            throw MalformedBytes("the message is a replay of an earlier one");
        }
        return bytes;
    }

    std::unique_ptr<Link> m_link;
    Side m_side;
    Key m_public{};
    Key m_secret{};
    Key m_sendingKey{};
    Key m_receivingKey{};
    bool m_hasKeys = false;
    std::vector<std::string> m_waiting;
    std::array<std::uint32_t, 2> m_sent{}; ///< By Delivery.
    std::array<std::uint32_t, 2> m_received{};
};

} // namespace

std::unique_ptr<net::Link> sealed(std::unique_ptr<net::Link> link, Side side) {
    return std::make_unique<SealedLink>(std::move(link), side);
}

} // namespace fulcrum::transport
