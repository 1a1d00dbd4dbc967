#include "online/hub.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "online/shared_files.hpp"
#include "server/connection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

namespace fulcrum::online {

Hub::Hub(const launch::Game& game, launch::GameServer& server, launch::Settings settings, launch::Console console,
         const HubOptions& options)
    : m_game(game), m_server(server), m_settings(std::move(settings)), m_console(console), m_isLobby(options.isLobby),
      m_welcome(welcomeTo(game)) {
    if (!options.accounts.empty()) m_accounts.emplace(options.accounts);
}

Hub::~Hub() {
    recordMatches(m_server, ""); // One may have ended in the last tick.
    for (const Visitor& visitor : m_visitors) visitor.door->close("the server has closed", true);
}

void Hub::admit(std::unique_ptr<net::Link> link) {
    m_visitors.push_back({std::make_shared<server::Door>(std::move(link), false)});
}

void Hub::tick() {
    for (Visitor& visitor : m_visitors) {
        if (visitor.place != Place::Game) hear(visitor);
        const bool hasLeftTheGame = !m_isLobby && visitor.place == Place::Game && !m_server.seats(*visitor.door);
        if (hasLeftTheGame) visitor.door->close("you have left the game", true);
    }
    checkCredentials();
    for (Room& room : m_rooms) {
        if (room.server) tickRoom(room);
    }
    recordMatches(m_server, "");
    m_visitors.remove_if([this](Visitor& visitor) {
        // A game reads a client's last words and sees it off first.
        if (visitor.door->isOpen() || (visitor.place == Place::Game && (m_isLobby || m_server.seats(*visitor.door))))
            return false;
        if (visitor.place != Place::Game && !visitor.door->closeReason().empty()) {
            m_console.warnings << fmt::format("[{}] was dropped: {}\n",
                                              visitor.name.empty() ? "a visitor" : visitor.name,
                                              visitor.door->closeReason());
        }
        leaveRoom(visitor);
        if (m_beingChecked == &visitor) m_beingChecked = nullptr;
        return true;
    });
    m_rooms.remove_if([](const Room& room) { return room.members.empty(); });
    for (Visitor& visitor : m_visitors) {
        if (visitor.needsView) sendView(visitor);
    }
}

void Hub::hear(Visitor& visitor) {
    server::Door& door = *visitor.door;
    door.startTick();
    // One who has to type a password gets longer.
    const int patience = server::Connection::ticksUntilTimeOut * (visitor.hasJoined ? 10 : 1);
    if (visitor.place == Place::Door && ++visitor.ticksWaiting > patience)
        door.close("the client took too long to come in");
    while (visitor.place != Place::Game) {
        const std::optional<net::UpMessage> message = door.receive();
        if (!message) return;
        if (std::holds_alternative<net::Hello>(*message)) door.send(m_welcome);
        if (const auto* join = std::get_if<net::Join>(&*message)) greet(visitor, *join);
        if (const auto* line = std::get_if<net::ChatLine>(&*message))
            chat(visitor, oneLine(line->text, net::mostChatBytes));
        const auto* request = std::get_if<Request>(&*message);
        if (!request || !visitor.hasJoined) continue;
        if (std::string refusal = obey(visitor, *request); !refusal.empty()) refuse(visitor, std::move(refusal));
    }
}

void Hub::greet(Visitor& visitor, const net::Join& join) {
    if (std::exchange(visitor.hasJoined, true)) return visitor.door->close("the client joined twice");
    visitor.wantedName = oneLine(join.name, net::mostNameBytes);
    if (m_accounts) return void(visitor.needsView = true);
    letIn(visitor, server::freeName(join.name, [this](const std::string& name) {
              return std::ranges::any_of(m_visitors,
                                         [&](const Visitor& other) { return equalsIgnoringCase(other.name, name); });
          }));
}

void Hub::letIn(Visitor& visitor, const std::string& name) {
    visitor.name = name;
    visitor.place = Place::Hall;
    visitor.needsView = m_isLobby;
    if (m_isLobby) return;
    if (m_server.isFull()) return visitor.door->close("the game is full");
    seat(visitor, m_server);
}

void Hub::chat(const Visitor& speaker, const std::string& text) {
    if (text.empty() || speaker.place == Place::Door) return;
    for (const Visitor& listener : m_visitors) {
        if (listener.place == speaker.place && listener.room == speaker.room)
            listener.door->send(net::ChatLine{speaker.name, text});
    }
}

void Hub::refuse(Visitor& visitor, std::string reason, bool isWrongPassword) {
    visitor.refusal = std::move(reason);
    visitor.needsView = true;
    if (isWrongPassword && ++visitor.wrongPasswords == mostWrongPasswords)
        visitor.door->close("too many wrong passwords");
}

void Hub::noteChange() {
    for (Visitor& visitor : m_visitors)
        visitor.needsView |= visitor.place == Place::Hall || visitor.place == Place::Room;
}

void Hub::sendView(Visitor& visitor) {
    visitor.needsView = false;
    net::LobbyView view{visitor.place,
                        visitor.place == Place::Door ? visitor.wantedName : visitor.name,
                        visitor.room ? visitor.room->name : "",
                        {},
                        visitor.records,
                        std::exchange(visitor.refusal, {}),
                        m_accounts.has_value()};
    for (const Room& room : m_rooms) {
        if (visitor.place == Place::Door || room.members.empty()) continue;
        net::RoomListing& listing = view.rooms.emplace_back(
            net::RoomListing{room.name, {}, room.limit, !room.password.empty(), room.server != nullptr});
        for (const Visitor* member : room.members) listing.members.push_back(member->name);
    }
    visitor.door->send(view);
    if (!visitor.news.empty()) visitor.door->send(net::ChatLine{{}, std::exchange(visitor.news, {})});
}

void Hub::recordMatches(launch::GameServer& server, const std::string& room) {
    for (api::MatchResult& match : std::exchange(server.runtime().endedMatches, {})) {
        match.outcome = oneLine(match.outcome, net::mostChatBytes);
        m_console.warnings << fmt::format("A match has ended{}: {}\n", room.empty() ? "" : " in " + room,
                                          match.outcome);
        if (m_accounts) survive([&] { m_accounts->record(m_welcome.game, room, match); });
    }
}

bool Hub::survive(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const launch::ScriptError& error) {
        m_console.warnings << error.what();
    } catch (const InputError& error) {
        m_console.warnings << describe(error.diagnostic());
    }
    return false;
}

} // namespace fulcrum::online
