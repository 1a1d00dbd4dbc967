#include "server/door.hpp"

#include "core/bytes.hpp"
#include "core/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::server {

void Door::startTick() {
    m_messagesLeft = std::min(m_messagesLeft + messageRation.perTick, messageRation.reserve);
    m_requestsLeft = std::min(m_requestsLeft + requestRation.perTick, requestRation.reserve);
}

std::optional<net::UpMessage> Door::receive() {
    try {
        std::optional<net::UpMessage> message = net::receiveUp(*m_link);
        // Being unreliable, Moves may overtake the Hello.
        while (message && !m_isGreeted && std::holds_alternative<net::Moves>(*message) && --m_messagesLeft > 0) {
            message = net::receiveUp(*m_link);
        }
        std::string fault = message ? faultIn(*message) : "";
        if (fault.empty()) return message;
        close(std::move(fault));
    } catch (const MalformedBytes& error) {
        close(error.what());
    }
    return std::nullopt;
}

std::string Door::faultIn(const net::UpMessage& message) {
    if (const auto* hello = std::get_if<net::Hello>(&message)) {
        if (std::exchange(m_isGreeted, true)) return "the client said hello twice";
        if (hello->version == net::protocolVersion) return {};
        return fmt::format("the client speaks protocol {}, and the server {}: both need the same version of Fulcrum",
                           hello->version, net::protocolVersion);
    }
    if (!m_isGreeted) return "the client did not say which protocol it speaks";
    const auto* moves = std::get_if<net::Moves>(&message);
    if (moves && moves->moves.size() > net::Moves::most) return "the message has too many moves";
    if (m_isNear || (--m_messagesLeft >= 0 && (moves || --m_requestsLeft >= 0))) return {};
    return fmt::format("the client sent too much too fast; the limit is {} commands in a tick", requestRation.perTick);
}

void Door::close(std::string reason, bool isOrderly) {
    if (isOpen()) {
        m_closeReason = std::move(reason);
        send(net::Goodbye{m_closeReason, isOrderly});
    }
    m_link->close();
}

std::string freeName(std::string_view wanted, const std::function<bool(const std::string&)>& isTaken) {
    const auto cut = [&](std::size_t bytes) {
        return oneLine(wanted, bytes).empty() ? "Player" : oneLine(wanted, bytes);
    };
    constexpr std::size_t roomForNumber = 4;
    std::string name = cut(net::mostNameBytes);
    for (int number = 2; isTaken(name); ++number)
        name = fmt::format("{} {}", cut(net::mostNameBytes - roomForNumber), number);
    return name;
}

} // namespace fulcrum::server
