#pragma once

#include "client/framing.hpp"
#include "view/art_store.hpp"
#include "view/renderer.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

namespace fulcrum::view {

/// Draws a game's whole frames. A Display must outlive it.
class GameRenderer {
public:
    explicit GameRenderer(Warn warn) : m_art(std::move(warn)) {}

    /// `seconds` is the time since the last frame. One that does not fill the window is framed as a lecture's picture
    /// is.
    void draw(sf::RenderTarget& target, ui::Presentation& presentation, double fraction, double seconds);
    /// That of the last frame.
    const client::Camera& camera() const { return m_camera; }

private:
    void drawWorld(sf::RenderTarget& target, ui::Presentation& presentation, double fraction);
    void drawOverlay(Pen& pen, const draw::Overlay& overlay);

    Renderer m_plain;
    client::Framing m_framing;
    client::Camera m_camera;
    Typesetter m_typesetter;
    CellTexture m_cellTexture;
    ArtStore m_art;
    sf::RenderTexture m_unshaded;
};

} // namespace fulcrum::view
