// The part of Hub that keeps a lobby's rooms and their games.

#include "core/decode.hpp"
#include "core/text.hpp"
#include "online/hub.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::online {

std::string Hub::obey(Visitor& visitor, const Request& request) {
    using enum Request::Kind;
    if (request.kind == Register || request.kind == SignIn) {
        if (visitor.place != Place::Door)
            return m_accounts ? "you are signed in already" : "this server has no accounts";
        if (!visitor.credentials) visitor.credentials = request;
        return {};
    }
    if (visitor.place == Place::Door) return "sign in first";
    if (request.kind == Leave) {
        leaveRoom(visitor);
        return {};
    }
    if (request.kind == Create || request.kind == Join) {
        if (visitor.room) return "leave your room first";
        return request.kind == Create ? create(visitor, request) : join(visitor, request);
    }
    if (!visitor.room || visitor.room->members.front() != &visitor) return "only the host of a room can do that";
    if (request.kind == Kick) return kick(visitor, request.name);
    return request.kind == Start ? start(*visitor.room) : "the server knows no such request";
}

Hub::Room* Hub::findRoom(const std::string& name) {
    const std::string wanted = oneLine(name, net::mostUpBytes);
    const auto found = std::ranges::find_if(
        m_rooms, [&](const Room& room) { return !room.members.empty() && equalsIgnoringCase(room.name, wanted); });
    return found == m_rooms.end() ? nullptr : &*found;
}

launch::GameServer* Hub::gameOf(const std::string& room) {
    if (!m_isLobby) return room.empty() ? &m_server : nullptr;
    for (Room& each : m_rooms) {
        if (each.server && (room.empty() || &each == findRoom(room))) return each.server.get();
    }
    return nullptr;
}

std::string Hub::create(Visitor& visitor, const Request& request) {
    const std::string name = oneLine(request.name, net::mostUpBytes);
    const int most = std::min(m_server.runtime().maxPlayers.value_or(mostRoomPlayers), mostRoomPlayers);
    if (name.empty() || name.size() > net::mostNameBytes)
        return fmt::format("a room's name has from 1 to {} bytes", net::mostNameBytes);
    if (findRoom(name)) return "there is a room of that name already";
    if (request.limit < 0 || request.limit > most) return fmt::format("this game takes from 1 to {} players", most);
    if (m_rooms.size() >= mostRooms) return fmt::format("the server has {} rooms, which is its limit", mostRooms);
    visitor.room =
        &m_rooms.emplace_back(Room{name, request.password, request.limit == 0 ? most : request.limit, {&visitor}});
    visitor.place = Place::Room;
    noteChange();
    return {};
}

std::string Hub::join(Visitor& visitor, const Request& request) {
    Room* room = findRoom(request.name);
    if (!room) return "there is no such room";
    if (!room->password.empty() && room->password != request.password) {
        refuse(visitor, "that is not the room's password", true);
        return {};
    }
    if (std::ranges::count(room->kicked, lowercase(visitor.name)) > 0) return "the host has sent you out of that room";
    if (std::ssize(room->members) >= room->limit) return "that room is full";
    room->members.push_back(&visitor);
    visitor.room = room;
    visitor.place = Place::Room;
    if (room->server) seat(visitor, *room->server);
    noteChange();
    return {};
}

std::string Hub::kick(const Visitor& host, const std::string& name) {
    Room& room = *host.room;
    const auto member = std::find_if(room.members.begin() + 1, room.members.end(),
                                     [&](const Visitor* each) { return equalsIgnoringCase(each->name, name); });
    if (member == room.members.end()) return "no guest of your room has that name";
    room.kicked.push_back(lowercase(name));
    leaveRoom(**member, "the host has sent you out of the room");
    return {};
}

std::string Hub::start(Room& room) {
    ++m_settings.seed; // Each match has its own.
    if (!survive([&] { room.server = std::make_unique<launch::GameServer>(m_game, m_settings, m_console); })) {
        return "the game failed to start; the server's log says why";
    }
    for (Visitor* member : room.members) seat(*member, *room.server);
    noteChange();
    return {};
}

void Hub::seat(Visitor& visitor, launch::GameServer& server) {
    visitor.place = Place::Game;
    if (m_isLobby || m_accounts) sendView(visitor);
    server.admit(visitor.door, visitor.name);
}

void Hub::leaveRoom(Visitor& visitor, std::string reason) {
    Room* room = std::exchange(visitor.room, nullptr);
    if (!room) return;
    std::erase(room->members, &visitor);
    if (visitor.place == Place::Game && m_accounts)
        survive([&] { visitor.records = m_accounts->recordsOf(visitor.name); });
    visitor.place = Place::Hall;
    visitor.refusal = std::move(reason);
    noteChange();
}

void Hub::tickRoom(Room& room) {
    api::Runtime& runtime = room.server->runtime();
    const bool hasFailed = !survive([&] { room.server->tick(); });
    const bool isOver = hasFailed || runtime.wantsToQuit || !runtime.endedMatches.empty();
    for (const api::MatchResult& match : runtime.endedMatches) {
        for (Visitor* member : room.members) member->news = "The match has ended: " + match.outcome;
    }
    recordMatches(*room.server, room.name);
    for (Visitor* member : std::vector(room.members)) {
        if (isOver || !room.server->seats(*member->door))
            leaveRoom(*member, hasFailed ? "the game failed; the server's log says why" : "");
    }
}

} // namespace fulcrum::online
