#include "launch/local_game.hpp"

namespace fulcrum::launch {

LocalGame::LocalGame(Game game, const Settings& settings, Console console)
    : m_game(std::move(game)), m_ticksLeft(settings.ticks), m_server(m_game, settings, console),
      m_client(m_game, settings, console, std::move(m_link.client)) {
    m_server.admit(std::move(m_link.server));
    m_server.sendSnapshots();
    m_client.replica().receive();
}

void LocalGame::tick(const Move& move) {
    if (m_ticksLeft) --*m_ticksLeft;
    m_client.replica().sendMove(move);
    m_server.tick();
    m_client.receive();
}

bool LocalGame::isOver() {
    return m_server.runtime().wantsToQuit || m_ticksLeft == 0;
}

void LocalGame::runToTheEnd(const std::function<void()>& afterTick) {
    if (!m_ticksLeft && !m_server.canQuit()) {
        throw InputError("nothing would end this run, because no script calls sim::quit()",
                         "add --ticks N; a minute of play is 1875 ticks");
    }
    for (; !isOver(); afterTick()) tick();
}

} // namespace fulcrum::launch
