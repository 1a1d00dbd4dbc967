#pragma once

#include "api/peer.hpp"
#include "core/decode.hpp"
#include "server/connection.hpp"

namespace fulcrum::launch {

/// One client of a game server, as its scripts see it.
class Seat final : public api::Peer {
public:
    Seat(std::shared_ptr<server::Door> door, int id, std::string name)
        : connection(std::move(door), id, name), m_id(id), m_name(std::move(name)) {}

    int id() const override { return m_id; }
    std::string name() const override { return m_name; }
    bool isConnected() const override { return !connection.wantsToLeave() && connection.door().isOpen(); }
    sim::Player* controlObject() const override { return connection.controlObject(); }
    Vec2 moveDirection() const override { return connection.move().direction; }
    void setControlObject(sim::Player* player) override { connection.setControlObject(player); }

    // A script may keep a seat whose door has since led into another game.
    void send(const std::string& name, std::vector<std::string> arguments) override {
        if (isConnected()) connection.sendCommand({name, std::move(arguments)});
    }
    void disconnect(const std::string& reason) override {
        if (isConnected()) connection.door().close(oneLine(reason, net::mostChatBytes));
    }
    void tell(const std::string& text) override { hear({{}, oneLine(text, net::mostChatBytes)}); }
    void hear(const net::ChatLine& line) const {
        if (isConnected()) connection.door().send(line);
    }

    server::Connection connection;
    bool hasEntered = false;

    int droppedCommands = 0;

private:
    int m_id;
    std::string m_name;
};

} // namespace fulcrum::launch
