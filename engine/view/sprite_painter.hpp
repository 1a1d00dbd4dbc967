#pragma once

#include "view/art_store.hpp"
#include "view/pen.hpp"

namespace fulcrum::view {

/// A rectangle of a texture, on the screen. A negative width mirrors it.
void addQuad(std::vector<sf::Vertex>& quads, Vec2 center, Vec2 size, double angle, const Bounds& texels, Color tint,
             const mission::SpriteData* flips = nullptr);

/// Draws sprites, tiles, flashes and particles for one frame.
class SpritePainter {
public:
    /// The frame is `fraction` of the way from the tick before last to the last.
    SpritePainter(Pen& pen, ArtStore& art, const ui::Presentation& presentation, const client::Camera& camera,
                  double fraction)
        : m_pen(pen), m_art(art), m_presentation(presentation), m_camera(camera), m_later(fraction * tickSeconds) {}

    /// A client::Dresser. It declines one that is too small to make out, or whose image cannot be used.
    bool dress(ObjectId id, const client::Ghost& ghost, const net::Pose& pose);
    void paintEffects();

private:
    bool paintTiles(const client::Ghost& layer);
    void paintTile(const mission::SpriteData& sprite, int frame, const Bounds& metres, Color tint);
    bool paintSprite(const mission::SpriteData& sprite, int frame, const net::Pose& pose, Vec2 metres, Color tint);
    void paintParticle(const client::Particle& particle);
    /// Quads with the same sprite and blending are drawn together.
    void use(const mission::SpriteData* sprite, bool isAdditive = false);
    void flush();
    const sf::Texture* textureOf(const mission::SpriteData& sprite);

    Pen& m_pen;
    ArtStore& m_art;
    const ui::Presentation& m_presentation;
    const client::Camera& m_camera;
    double m_later; ///< Seconds.
    const mission::SpriteData* m_sprite = nullptr;
    bool m_isAdditive = false;
    std::vector<sf::Vertex> m_quads;
};

} // namespace fulcrum::view
