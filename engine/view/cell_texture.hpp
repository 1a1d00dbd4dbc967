#pragma once

#include "client/camera.hpp"
#include "core/drawing.hpp"
#include "view/pen.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace fulcrum::view {

/// Draws Cells as one textured rectangle, however many there are. Only those in view are uploaded.
class CellTexture {
public:
    void draw(Pen& pen, const draw::Cells& cells, const client::Camera& camera);

private:
    /// The cells from `first` up to but not including `end`.
    struct Span {
        Cell first;
        Cell end;
    };

    /// Each texel is the mean of `group` by `group` cells. Returns false if the texture cannot be made.
    bool upload(const draw::Cells& cells, Span span, int group);

    sf::Texture m_texture;
    std::vector<Color> m_texels; ///< Multiplied by their alpha, so that a clear cell does not darken its neighbours.
};

} // namespace fulcrum::view
