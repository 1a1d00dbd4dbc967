#include "sandbox/channel.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

namespace fulcrum::sandbox {
namespace {

using Length = std::uint32_t;

constexpr Length longestReply = 64'000'000;

/// Repeats a read or a write until all the bytes have moved.
template <class Byte>
bool moveAll(Byte* bytes, std::size_t count, const auto& moveSome) {
    while (count > 0) {
        const ssize_t moved = moveSome(bytes, count);
        if (moved < 0 && (errno == EINTR || errno == EAGAIN)) continue;
        if (moved <= 0) return false;
        bytes += moved;
        count -= moved;
    }
    return true;
}

std::optional<std::string> receiveWith(const auto& readSome, Length longest) {
    Length length = 0;
    if (!moveAll(reinterpret_cast<char*>(&length), sizeof length, readSome) || length > longest) return std::nullopt;
    std::string message(length, '\0');
    if (!moveAll(message.data(), length, readSome)) return std::nullopt;
    return message;
}

bool sendWith(const auto& writeSome, std::string_view message) {
    const auto length = static_cast<Length>(message.size());
    const std::string framed = std::string(reinterpret_cast<const char*>(&length), sizeof length).append(message);
    return moveAll(framed.data(), framed.size(), writeSome);
}

bool isReadyBy(int socket, short event, Deadline deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd watched{socket, event, 0};
    return poll(&watched, 1, static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX))) != 0;
}

} // namespace

std::optional<std::string> receiveFromJudge() {
    return receiveWith([](char* bytes, std::size_t count) { return read(workerSocket, bytes, count); }, UINT32_MAX);
}

bool sendToJudge(std::string_view message) {
    return sendWith([](const char* bytes, std::size_t count) { return write(workerSocket, bytes, count); }, message);
}

std::optional<std::string> receiveFrom(int socket, Deadline deadline) {
    const auto readSome = [&](char* bytes, std::size_t count) {
        return isReadyBy(socket, POLLIN, deadline) ? recv(socket, bytes, count, MSG_DONTWAIT) : 0;
    };
    return receiveWith(readSome, longestReply);
}

bool sendTo(int socket, std::string_view message, Deadline deadline) {
    const auto writeSome = [&](const char* bytes, std::size_t count) {
        return isReadyBy(socket, POLLOUT, deadline) ? send(socket, bytes, count, MSG_DONTWAIT | MSG_NOSIGNAL) : 0;
    };
    return sendWith(writeSome, message);
}

} // namespace fulcrum::sandbox
