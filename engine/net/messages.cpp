#include "net/messages.hpp"

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::net {
namespace {

template <class Lossy, class Message>
std::size_t send(Link& link, const Message& message, std::size_t mostBytes) {
    if (const auto* command = std::get_if<Command>(&message)) command->check();
    std::string bytes = toBytes(message);
    const std::size_t size = bytes.size();
    if (size > mostBytes) {
        throw InputError(fmt::format("this message takes {} bytes, and a client may send {} at a time",
                                     withCommas(std::ssize(bytes)), withCommas(mostUpBytes)));
    }
    link.send(std::move(bytes), std::holds_alternative<Lossy>(message) ? Delivery::Unreliable : Delivery::Reliable);
    return size;
}

template <class Message>
Message parse(const std::string& bytes) {
    auto message = fromBytes<Message>(bytes);
    const auto* command = std::get_if<Command>(&message);
    if (command && command->arguments.size() > Command::mostArguments) {
        throw MalformedBytes("the command has too many arguments");
    }
    return message;
}

} // namespace

void Command::check() const {
    if (arguments.size() <= mostArguments) return;
    throw InputError(
        fmt::format("the command '{}' has {} arguments, and the limit is {}", name, arguments.size(), mostArguments),
        "join several values into one argument, or send several commands");
}

std::size_t sendUp(Link& link, const UpMessage& message) {
    return send<Moves>(link, message, mostUpBytes);
}

std::size_t sendDown(Link& link, const DownMessage& message) {
    return send<Motion>(link, message, SIZE_MAX);
}

std::optional<UpMessage> receiveUp(Link& link) {
    const std::optional<std::string> bytes = link.receive();
    if (!bytes) return std::nullopt;
    if (bytes->size() > mostUpBytes) throw MalformedBytes("the message is too long");
    return parse<UpMessage>(*bytes);
}

std::optional<DownMessage> receiveDown(Link& link, std::size_t* byteCount) {
    const std::optional<std::string> bytes = link.receive();
    if (!bytes) return std::nullopt;
    if (byteCount) *byteCount += bytes->size();
    return parse<DownMessage>(*bytes);
}

} // namespace fulcrum::net
