#include "view/sprite_painter.hpp"

#include "client/bounds.hpp"

#include <algorithm>

namespace fulcrum::view {

void addQuad(std::vector<sf::Vertex>& quads, Vec2 center, Vec2 size, double angle, const Bounds& texels, Color tint,
             const mission::SpriteData* flips) {
    // In from the edge, so that smoothing or rounding takes nothing from the frame next door.
    const Bounds inner = client::grown(texels, flips && !flips->isSmooth ? -0.01 : -0.5);
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 offset = Vec2{(corner.x - 0.5) * size.x, (corner.y - 0.5) * size.y}.rotated(-angle);
        Vec2 source{flips && flips->flipsX ? 1 - corner.x : corner.x, flips && flips->flipsY ? 1 - corner.y : corner.y};
        if (flips && flips->isTransposed) std::swap(source.x, source.y);
        quads.emplace_back(toSfml(center + offset), toSfml(tint),
                           toSfml(inner.low + Vec2{source.x * inner.size().x, source.y * inner.size().y}));
    }
}

const sf::Texture* SpritePainter::textureOf(const mission::SpriteData& sprite) {
    return m_art.texture(m_presentation.files, sprite.image, sprite.isSmooth, sprite.colorKey);
}

void SpritePainter::use(const mission::SpriteData* sprite, bool isAdditive) {
    const auto lookOf = [](const mission::SpriteData& each) {
        return std::tie(each.image, each.shader, each.isSmooth, each.colorKey);
    };
    const bool looksTheSame = sprite == m_sprite || (sprite && m_sprite && lookOf(*sprite) == lookOf(*m_sprite));
    if (!looksTheSame || isAdditive != m_isAdditive) flush();
    m_sprite = sprite;
    m_isAdditive = isAdditive;
}

void SpritePainter::flush() {
    if (m_quads.empty()) return;
    sf::RenderStates states(m_isAdditive ? sf::BlendAdd : sf::BlendAlpha);
    if (m_sprite) {
        states.texture = textureOf(*m_sprite);
        states.shader =
            m_art.shader(m_presentation, m_sprite->shader, m_presentation.now() + m_later, m_camera.viewport().size());
    }
    m_pen.flush().draw(m_quads.data(), m_quads.size(), sf::Quads, states);
    m_quads.clear();
}

bool SpritePainter::dress(ObjectId id, const client::Ghost& ghost, const net::Pose& pose) {
    const mission::SpriteData& sprite = *ghost.sprite;
    const sf::Texture* texture = textureOf(sprite);
    if (!texture) return false;
    use(&sprite);
    const Vec2 ownSize = ghost.boundsAt({}).size();
    const Vec2 size = sprite.size != Vec2{} ? sprite.size : ownSize != Vec2{} ? ownSize : Vec2{1, 1};
    const int frame = m_presentation.animator.frameOf(id, ghost, m_presentation.now() + m_later);
    const bool isPainted = ghost.appearance.tiles.columns > 0
                               ? paintTiles(ghost)
                               : paintSprite(sprite, frame, pose, size, ghost.appearance.costume.tint);
    flush(); // The next thing may be a plain shape that lies over it.
    return isPainted;
}

bool SpritePainter::paintSprite(const mission::SpriteData& sprite, int frame, const net::Pose& pose, Vec2 metres,
                                Color tint) {
    using Orientation = mission::SpriteData::Orientation;
    const sf::Texture* texture = textureOf(sprite);
    const std::optional<Bounds> texels = texture ? m_art.frameOf(sprite, *texture, frame) : std::nullopt;
    Vec2 size = metres * m_camera.scale();
    if (!texels || std::max(size.x, size.y) < sprite.leastPixels) return false;
    const double angle = sprite.orientation == Orientation::Turn ? pose.angle : 0;
    Vec2 offset = sprite.offset.rotated(angle);
    if (sprite.orientation == Orientation::Flip && std::cos(pose.angle) < 0) {
        size.x = -size.x;
        offset.x = -offset.x;
    }
    addQuad(m_quads, m_camera.toPixel(pose.position + offset), size, angle, *texels, tint, &sprite);
    return true;
}

bool SpritePainter::paintTiles(const client::Ghost& layer) {
    const Tiles& tiles = layer.appearance.tiles;
    const Vec2 origin = layer.current.position;
    const double side = std::fmin(tiles.size.x, tiles.size.y) * m_camera.scale();
    if (!(side >= std::max(layer.sprite->leastPixels, 2.0)) || !isDrawable(m_camera.toPixel(origin)) ||
        !std::isfinite(side))
        return false;
    std::vector<const mission::SpriteData*> stamped{nullptr};
    double overhang = 0;
    for (const std::string& name : tiles.sprites) {
        const mission::SpriteData* sprite = stamped.emplace_back(m_presentation.replica.library().sprite(name));
        if (sprite) overhang = std::max(overhang, sprite->size.length() + sprite->offset.length());
    }
    const Bounds view = client::grown(m_camera.visible(), overhang);
    const auto rowOf = [&](double y) {
        return static_cast<int>(std::clamp<double>((origin.y - y) / tiles.size.y, 0, tiles.rows() - 1));
    };
    const auto columnOf = [&](double x) {
        return static_cast<int>(std::clamp<double>((x - origin.x) / tiles.size.x, 0, tiles.columns - 1));
    };
    for (int row = rowOf(view.high.y); tiles.rows() > 0 && row <= rowOf(view.low.y); ++row) {
        for (int column = columnOf(view.low.x); column <= columnOf(view.high.x); ++column) {
            const std::size_t cell = row * tiles.columns + column;
            const auto corner = [&](int x, int y) { return origin + Vec2{x * tiles.size.x, -y * tiles.size.y}; };
            const Bounds box{corner(column, row + 1), corner(column + 1, row)};
            const std::size_t frame = tiles.symbols.find(tiles.cells[cell]);
            if (cell >= tiles.stamps.size()) {
                if (frame != std::string::npos)
                    paintTile(*layer.sprite, static_cast<int>(frame), box, layer.appearance.costume.tint);
            } else if (const auto* sprite =
                           tiles.stamps[cell] < stamped.size() ? stamped[tiles.stamps[cell]] : nullptr) {
                // It stands on the cell's bottom left corner.
                const Vec2 low = box.low + sprite->offset;
                paintTile(*sprite, 0, {low, low + (sprite->size == Vec2{} ? tiles.size : sprite->size)},
                          layer.appearance.costume.tint);
            }
        }
    }
    return true;
}

void SpritePainter::paintTile(const mission::SpriteData& sprite, int frame, const Bounds& metres, Color tint) {
    const sf::Texture* texture = textureOf(sprite);
    const std::optional<Bounds> texels = texture ? m_art.frameOf(sprite, *texture, frame) : std::nullopt;
    if (!texels) return;
    // On whole pixels, so that no seam opens between two.
    Bounds box;
    for (const Vec2 corner : {metres.low, metres.high}) {
        const Vec2 pixel = m_camera.toPixel(corner) + Vec2{1e-4, 1e-4};
        box.include({std::round(pixel.x), std::round(pixel.y)});
    }
    use(&sprite);
    addQuad(m_quads, box.center(), box.size(), 0, *texels, tint, &sprite);
}

void SpritePainter::paintEffects() {
    for (const client::Flash& flash : m_presentation.effects.flashes()) {
        const mission::Animation& animation = *flash.sprite->find("idle");
        if (flash.age + m_later >= animation.seconds()) continue;
        use(flash.sprite);
        const Vec2 size = flash.sprite->size == Vec2{} ? Vec2{1, 1} : flash.sprite->size;
        paintSprite(*flash.sprite, animation.frameAt(flash.age + m_later), flash.pose, size, palette::white);
    }
    std::vector<const client::Particle*> particles;
    for (const client::Particle& particle : m_presentation.effects.particles()) particles.push_back(&particle);
    // Light goes over smoke, and each kind is then one batch.
    std::ranges::stable_sort(
        particles, {}, [](const client::Particle* each) { return std::pair(each->data->isAdditive, each->data); });
    for (const client::Particle* particle : particles) paintParticle(*particle);
    flush();
}

void SpritePainter::paintParticle(const client::Particle& particle) {
    const mission::ParticleData& data = *particle.data;
    const double age = particle.age + m_later;
    const double progress = std::min(1.0, age / particle.seconds);
    const double metres = std::lerp(data.size, data.endSize, progress);
    const Vec2 position = particle.position + particle.velocity * m_later;
    if (!client::covers(client::grown(m_camera.visible(), metres), position)) return;
    const Color color = data.color.mixed(data.endColor, progress);
    use(particle.sprite, data.isAdditive);
    if (particle.sprite) {
        paintSprite(*particle.sprite, particle.sprite->find("idle")->frameAt(age),
                    {position, particle.velocity.angle()}, {metres, metres}, color);
        return;
    }
    // An octagon, as three quads.
    const Vec2 center = m_camera.toPixel(position);
    for (const int corner : {0, 1, 2, 3, 0, 3, 4, 7, 4, 5, 6, 7}) {
        m_quads.emplace_back(toSfml(center + Vec2::fromAngle(corner * pi / 4) * (metres / 2 * m_camera.scale())),
                             toSfml(color));
    }
}

} // namespace fulcrum::view
