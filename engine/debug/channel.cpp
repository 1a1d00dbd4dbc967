#include "debug/channel.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <array>

namespace fulcrum::debug {
namespace {

[[noreturn]] void refuseInput(const std::string& why) {
    throw InputError("standard input is not the Debug Adapter Protocol: " + why,
                     "an editor runs 'fulcrum debug' for you; see docs/workbench.md");
}

} // namespace

std::optional<Json> Channel::receive() {
    std::size_t length = 0;
    for (std::array<char, 200> line{};;) {
        if (!std::fgets(line.data(), line.size(), stdin)) return std::nullopt;
        const std::string_view header = line.data();
        if (header == "\r\n") break;
        constexpr std::string_view name = "Content-Length:";
        if (header.starts_with(name)) length = std::strtoull(&line[name.size()], nullptr, 10);
        if (header.find(':') == std::string_view::npos) refuseInput("a message starts with no Content-Length");
    }
    if (length > mostBytes) refuseInput(fmt::format("a message is over {} bytes", mostBytes));
    std::string text(length, '\0');
    if (std::fread(text.data(), 1, length, stdin) < length) return std::nullopt;
    Json request = Json::parse(text, nullptr, false);
    if (!request.is_object() || !request["command"].is_string() || !request["seq"].is_number_integer()) {
        refuseInput("a message is not a request");
    }
    if (!request["arguments"].is_object()) request["arguments"] = Json::object();
    return request;
}

void Channel::respond(const Json& request, Json body) {
    send({{"type", "response"},
          {"request_seq", request["seq"]},
          {"command", request["command"]},
          {"success", true},
          {"body", std::move(body)}});
}

void Channel::refuse(const Json& request, const std::string& reason) {
    send({{"type", "response"},
          {"request_seq", request["seq"]},
          {"command", request["command"]},
          {"success", false},
          {"message", reason},
          {"body", Json::object()}});
}

void Channel::announce(const std::string& event, Json body) {
    send({{"type", "event"}, {"event", event}, {"body", std::move(body)}});
}

void Channel::send(Json message) {
    const std::lock_guard lock(m_sending);
    message["seq"] = ++m_lastNumber;
    const std::string text = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::fputs(fmt::format("Content-Length: {}\r\n\r\n{}", text.size(), text).c_str(), stdout);
    std::fflush(stdout);
}

} // namespace fulcrum::debug
