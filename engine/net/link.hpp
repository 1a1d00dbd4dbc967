#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace fulcrum::net {

enum class Delivery : std::uint8_t {
    Reliable,   ///< Arrives once, and in order with the other reliable messages.
    Unreliable, ///< May be lost or overtaken; for what the next message makes obsolete.
};

/// One end of a two-way channel for whole messages. No call blocks. Destroying an end closes the link.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// Does nothing once the link is closed.
    virtual void send(std::string bytes, Delivery delivery) = 0;
    /// The oldest unread message. What the other end sent before it closed the link can still be read. Throws
    /// MalformedBytes for one that is forged or replayed.
    virtual std::optional<std::string> receive() = 0;

    /// Discards what this end has not read.
    virtual void close() = 0;
    /// False once either end has closed it.
    virtual bool isOpen() const = 0;

    /// How the message that was received last had been sent.
    Delivery lastDelivery() const { return m_lastDelivery; }

protected:
    Delivery m_lastDelivery = Delivery::Reliable;
};

struct LinkEnds {
    std::unique_ptr<Link> server;
    std::unique_ptr<Link> client;
};

/// A link within one thread, which loses and delays nothing.
LinkEnds makeMemoryLink();

} // namespace fulcrum::net
