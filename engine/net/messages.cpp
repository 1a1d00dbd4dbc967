#include "net/messages.hpp"

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::net {
namespace {

template <class Message>
const Command* overlongCommand(const Message& message) {
    const auto* command = std::get_if<Command>(&message);
    return command && command->arguments.size() > Command::mostArguments ? command : nullptr;
}

template <class Message>
void send(Link& link, const Message& message, Delivery delivery) {
    if (const Command* command = overlongCommand(message)) {
        throw InputError(fmt::format("the command '{}' has {} arguments, and the limit is {}", command->name,
                                     command->arguments.size(), Command::mostArguments),
                         "join several values into one argument, or send several commands");
    }
    link.send(toBytes(message), delivery);
}

template <class Message>
std::optional<Message> receive(Link& link) {
    const std::optional<std::string> bytes = link.receive();
    if (!bytes) return std::nullopt;
    auto message = fromBytes<Message>(*bytes);
    if (overlongCommand(message)) throw MalformedBytes("the command has too many arguments");
    return message;
}

} // namespace

void sendUp(Link& link, const UpMessage& message) {
    send(link, message, std::holds_alternative<TimedMove>(message) ? Delivery::Unreliable : Delivery::Reliable);
}

void sendDown(Link& link, const DownMessage& message) {
    send(link, message, Delivery::Reliable); // Each snapshot builds on the one before.
}

std::optional<UpMessage> receiveUp(Link& link) {
    return receive<UpMessage>(link);
}

std::optional<DownMessage> receiveDown(Link& link) {
    return receive<DownMessage>(link);
}

} // namespace fulcrum::net
