#include "view/sprite_painter.hpp"

#include "client/bounds.hpp"

#include <algorithm>

namespace fulcrum::view {

void addQuad(std::vector<sf::Vertex>& quads, Vec2 center, Vec2 size, double angle, const Bounds& texels, Color tint) {
    // Half a texel in from the edge, so that smoothing takes nothing from the frame next door.
    const Bounds inner = client::grown(texels, -0.5);
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 offset = Vec2{(corner.x - 0.5) * size.x, (corner.y - 0.5) * size.y}.rotated(-angle);
        quads.emplace_back(toSfml(center + offset), toSfml(tint),
                           toSfml(inner.low + Vec2{corner.x * inner.size().x, corner.y * inner.size().y}));
    }
}

const sf::Texture* SpritePainter::textureOf(const mission::SpriteData& sprite) {
    return m_art.texture(m_presentation.files, sprite.image, sprite.isSmooth);
}

void SpritePainter::use(const mission::SpriteData* sprite, bool isAdditive) {
    if (sprite != m_sprite || isAdditive != m_isAdditive) flush();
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
    const bool isPainted = ghost.appearance.look == Look::Ground
                               ? paintTiles(ghost, *texture)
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
    addQuad(m_quads, m_camera.toPixel(pose.position + offset), size, angle, *texels, tint);
    return true;
}

bool SpritePainter::paintTiles(const client::Ghost& layer, const sf::Texture& texture) {
    const Tiles& tiles = layer.appearance.tiles;
    const double side = tiles.size * m_camera.scale();
    const Vec2 origin = m_camera.toPixel(layer.current.position);
    if (!(side >= std::max(layer.sprite->leastPixels, 2.0)) || !isDrawable(origin) || !std::isfinite(side))
        return false;
    const auto within = [&](double pixels, int count) {
        return static_cast<int>(std::clamp<double>(pixels / side, 0, count));
    };
    const Vec2 far = m_camera.viewport().high - origin + Vec2{side, side};
    for (int row = within(-origin.y, tiles.rows()); row < within(far.y, tiles.rows()); ++row) {
        for (int column = within(-origin.x, tiles.columns); column < within(far.x, tiles.columns); ++column) {
            const std::size_t frame = tiles.symbols.find(tiles.cells[row * tiles.columns + column]);
            const auto texels = frame == std::string::npos
                                    ? std::nullopt
                                    : m_art.frameOf(*layer.sprite, texture, static_cast<int>(frame));
            // On whole pixels, so that no seam opens between two.
            const auto corner = [&](int x, int y) {
                return Vec2{std::round(origin.x + x * side), std::round(origin.y + y * side)};
            };
            const Bounds box{corner(column, row), corner(column + 1, row + 1)};
            if (texels) addQuad(m_quads, box.center(), box.size(), 0, *texels, layer.appearance.costume.tint);
        }
    }
    return true;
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
