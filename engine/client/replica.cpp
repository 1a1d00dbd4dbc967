#include "client/replica.hpp"

#include "core/bytes.hpp"

namespace fulcrum::client {
namespace {

template <class T>
void append(std::vector<T>& items, const std::vector<T>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

} // namespace

Replica::Replica(std::unique_ptr<net::Link> link) : m_link(std::move(link)) {
    m_localCanvas.setEnabled(true);
    send(net::Hello{});
}

void Replica::receive() {
    m_hasNewLobbyView = false;
    m_effects.clear();
    try {
        readLink();
        if (!m_seat.isNear) {
            m_ghosts.startTick();
            m_timeline.advance();
        }
        applyDueMessages();
    } catch (const MalformedBytes& error) {
        m_goodbye = {std::string("the server sent nonsense: ") + error.what()};
        m_inbox.clear();
        m_link->close();
    }
    if (m_seat.isNear) return;
    const std::optional<net::Pose> own = m_predictor.predict(m_ghosts, m_controlled);
    m_timeline.pose(m_ghosts, own && isPredicting ? m_controlled : 0);
    if (own && isPredicting) m_ghosts.move(m_controlled, *own, find(m_controlled)->posedAt);
}

void Replica::readLink() {
    while (std::optional<net::DownMessage> message = net::receiveDown(*m_link, &m_bytesReceived)) {
        if (const auto* motion = std::get_if<net::Motion>(&*message)) {
            accept(*motion);
        } else {
            m_inbox.push_back(std::move(*message));
        }
    }
}

void Replica::applyDueMessages() {
    for (; !m_inbox.empty(); m_inbox.pop_front()) {
        const auto* snapshot = std::get_if<net::Snapshot>(&m_inbox.front());
        if (snapshot && !m_seat.isNear && m_entry != 0) {
            m_timeline.hearOf(snapshot->tick);
            if (snapshot->tick > m_timeline.shown()) return;
        }
        // A game's script hears its last commands before the lobby's replaces it.
        if (std::holds_alternative<net::LobbyView>(m_inbox.front()) && !m_commands.empty()) return;
        std::visit([this](auto& each) { this->accept(each); }, m_inbox.front());
    }
}

void Replica::accept(net::Snapshot& snapshot) {
    if (m_seat.isNear) m_ghosts.startTick();
    m_ghosts.apply(snapshot, m_library);
    m_controlled = snapshot.controlled;
    m_serverCanvas.apply(std::move(snapshot.canvas));
    append(m_effects, snapshot.effects);
    if (snapshot.isInGame) m_entry = m_receipt.download;
}

void Replica::accept(const net::Motion& motion) {
    if (motion.download != m_receipt.download) return;
    m_receipt.note(motion.number);
    m_timeline.add(motion);
    m_predictor.correct(motion.control, motion.tick);
}

void Replica::accept(const net::Phase& phase) {
    if (phase.number == 1) forgetWorld();
    m_receipt.download = phase.download;
    send(phase);
}

void Replica::accept(net::LobbyView& view) {
    if (view.place != net::LobbyView::Place::Game) {
        forgetWorld();
        m_seat.id = 0;
    }
    // Nobody has yet seen one that came in the same tick.
    if (m_lobby && m_hasNewLobbyView && view.refusal.empty()) view.refusal = m_lobby->refusal;
    m_hasNewLobbyView = true;
    m_lobby = std::move(view);
    ++m_lobbyViewCount;
}

void Replica::forgetWorld() {
    m_ghosts = {};
    m_timeline = {};
    m_predictor.forgetControl();
    m_controlled = 0;
    m_serverCanvas = {};
    m_receipt = {};
    m_entry = 0;
}

void Replica::sendMove(const Move& move) {
    if (m_seat.id == 0) return;
    net::Moves moves = m_predictor.add(move);
    moves.receipt = m_receipt;
    send(moves);
}

draw::Overlay Replica::overlay() const {
    draw::Overlay both = m_serverCanvas.overlay();
    const draw::Overlay& local = m_localCanvas.overlay();
    if (!local.title.empty()) both.title = local.title;
    if (!local.caption.empty()) both.caption = local.caption;
    if (!local.focus.isEmpty()) both.focus = local.focus;
    append(both.readouts, local.readouts);
    append(both.legend, local.legend);
    append(both.log, local.log);
    append(both.plots, local.plots);
    return both;
}

} // namespace fulcrum::client
