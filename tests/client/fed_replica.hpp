#pragma once

#include "client/replica.hpp"

namespace fulcrum::client {

/// A replica whose server is the test: fill in `next`, then deliver it.
struct FedReplica {
    ObjectId add(Appearance appearance, Vec2 position, double angle = 0) {
        next.styled.push_back({++lastId, std::move(appearance)});
        move(lastId, position, angle);
        return lastId;
    }

    void move(ObjectId id, Vec2 position, double angle = 0) { next.moved.push_back({id, {position, angle}}); }

    void draw(draw::Figure figure, int depth = 1) {
        draw::Layer& layer = next.canvas.layers[std::to_string(depth)];
        layer.depth = depth;
        layer.figures.push_back(std::move(figure));
    }

    draw::Overlay& overlay() { return next.canvas.overlay ? *next.canvas.overlay : next.canvas.overlay.emplace(); }

    void deliver() {
        next.tick = replica.tick() + 1;
        net::sendDown(*ends.server, std::exchange(next, {}));
        replica.receive();
    }

    net::LinkEnds ends = net::makeMemoryLink();
    Replica replica{std::move(ends.client)};
    net::Snapshot next;
    ObjectId lastId = 0;
};

inline Appearance disc(Look look, double radius, Color color, std::string label = {}) {
    return {look, {radius}, color, std::move(label)};
}

inline Appearance box(Look look, Vec2 size, Color color, std::string label = {}) {
    return {look, {0, boxPolygon(size)}, color, std::move(label)};
}

} // namespace fulcrum::client
