#include "online/remote_game.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "online/shared_files.hpp"

#include <algorithm>

namespace fulcrum::online {

RemoteGame::RemoteGame(std::unique_ptr<net::Link> link, std::filesystem::path folder, launch::Settings settings,
                       launch::Console console, Errand errand)
    : m_folder(std::move(folder)), m_settings(std::move(settings)), m_errand(std::move(errand)),
      m_client(m_settings, console, std::move(link)) {}

void RemoteGame::tick(const Move& move) {
    if (m_isShowingEnding) return;
    client::Replica& replica = m_client.replica();
    if (m_game) m_client.sendMove(move);
    replica.receive();
    if (!m_game && replica.welcome()) {
        m_client.start(m_game.emplace(findCopy(*replica.welcome(), m_folder)), {});
        replica.send(net::Join{oneLine(m_settings.name, net::mostNameBytes)});
    }
    if (replica.entry() != 0 && !std::exchange(m_hasEntered, true)) m_ticks = -1;
    if (++m_ticks > ticksOfPatience && !m_hasEntered && !m_settings.hasWindow)
        m_ending = {"no game began within a minute"};
    if (!m_game) return;
    const std::optional<net::LobbyView>& view = replica.lobby();
    if (view && std::exchange(m_lobbyViewCount, replica.lobbyViewCount()) != replica.lobbyViewCount()) runErrand(*view);
    chooseScript();
    m_client.runScripts();
    if (const auto goodbye = ending(); goodbye && m_settings.hasWindow && !m_settings.ticks && !m_settings.isBot)
        showEnding(*goodbye);
}

void RemoteGame::showEnding(const net::Goodbye& ending) {
    m_isShowingEnding = true;
    frontend::Frontend& frontend = m_client.frontend();
    frontend.presentation().fillsWindow = true;
    frontend.presentation().gui.showMessage(
        "Disconnected", uppercase(ending.reason.substr(0, 1)) + ending.reason.substr(ending.reason.empty() ? 0 : 1),
        {"Close"}, [&frontend](int) { frontend.wantsToQuit = true; });
}

void RemoteGame::chooseScript() {
    const client::Replica& replica = m_client.replica();
    const Script wanted = replica.seat().id != 0                    ? Script::Game
                          : replica.lobby() && m_settings.hasWindow ? Script::Lobby
                                                                    : Script::None;
    if (std::exchange(m_script, wanted) == wanted) return;
    if (wanted == Script::Game) return m_client.start(*game());
    if (wanted == Script::None) return m_client.start(*game(), {});
    constexpr const char* ownLobby = "client/lobby.as";
    m_client.start(*game(), {game()->files.read(ownLobby) ? ownLobby : "common/lobby/main.as"});
}

void RemoteGame::runErrand(const net::LobbyView& view) {
    using enum net::LobbyRequest::Kind;
    using Place = net::LobbyView::Place;
    const auto ask = [this](const net::LobbyRequest& request) {
        if (std::exchange(m_asked, request.kind) != request.kind) m_client.replica().send(request);
    };
    const auto roomNamed = [&](const std::string& name) {
        return std::ranges::find_if(view.rooms,
                                    [&](const auto& each) { return equalsIgnoringCase(each.name, trimmed(name)); });
    };
    const bool exists = roomNamed(m_errand.room) != view.rooms.end();
    // Two that set out to create one room at once are no fault: the slower joins it.
    const bool isRefused = !view.refusal.empty() && !(m_asked == Create && exists);
    const bool isBack = view.place == Place::Hall && m_hasEntered;
    if (isRefused || isBack) {
        m_errand = {};
        if (!m_settings.hasWindow) m_ending = {isRefused ? view.refusal : "the match has ended", !isRefused};
    } else if (view.place == Place::Door && m_errand.password) {
        ask({m_errand.registers ? Register : SignIn, m_settings.name, *m_errand.password});
    } else if (view.place == Place::Door && !m_settings.hasWindow) {
        m_ending = {"the server has accounts: give --name, and its password in FULCRUM_PASSWORD"};
    } else if (view.place == Place::Hall && !m_errand.room.empty()) {
        ask({exists ? Join : Create, m_errand.room, m_errand.roomPassword});
    } else if (const auto room = roomNamed(view.room); view.place == Place::Room && room != view.rooms.end()) {
        const bool isReady =
            m_errand.players > 0 && std::ssize(room->members) >= std::min(m_errand.players, room->limit);
        if (isReady && room->members.front() == view.name) ask({Start});
    }
}

std::optional<net::Goodbye> RemoteGame::ending() const {
    const client::Replica& replica = m_client.replica();
    std::optional<net::Goodbye> ending = m_ending ? m_ending : replica.goodbye();
    if (!ending && !replica.isOpen()) ending = {m_game ? "the connection was lost" : "no server answered"};
    if (ending) ending->reason = oneLine(ending->reason, 300);
    return ending;
}

bool RemoteGame::isOver() {
    return (ending() && !m_isShowingEnding) || (m_game && m_client.frontend().wantsToQuit) ||
           (m_hasEntered && m_settings.ticks && m_ticks >= *m_settings.ticks);
}

} // namespace fulcrum::online
