#pragma once

#include <nlohmann/json.hpp>

#include <cstdio>
#include <mutex>
#include <optional>

namespace fulcrum::debug {

using Json = nlohmann::json;

/// Messages of the Debug Adapter Protocol, on standard input and output. Any thread may send.
class Channel {
public:
    static constexpr std::size_t mostBytes = 1'000'000;

    /// Nothing at the end of the input. Throws InputError for what is not a request.
    static std::optional<Json> receive();

    void respond(const Json& request, Json body = Json::object());
    void refuse(const Json& request, const std::string& reason);
    void announce(const std::string& event, Json body = Json::object());

private:
    void send(Json message);

    std::mutex m_sending;
    int m_lastNumber = 0;
};

} // namespace fulcrum::debug
