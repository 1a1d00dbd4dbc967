#pragma once

#include "client/painter.hpp"
#include "view/cell_texture.hpp"
#include "view/typesetter.hpp"

namespace fulcrum::view {

/// Draws figures as a viewpoint sees them; a visitor of draw::Figure. It lasts for one frame.
class Rasterizer {
public:
    Rasterizer(Pen& pen, const Typesetter& typesetter, CellTexture& cellTexture, const client::Viewpoint& viewpoint)
        : m_pen(pen), m_typesetter(typesetter), m_cellTexture(cellTexture), m_camera(viewpoint.camera),
          m_magnification(viewpoint.magnification) {}

    void operator()(const draw::Line& line);
    void operator()(const draw::Circle& circle);
    void operator()(const draw::Area& area);
    void operator()(const draw::Text& text);
    void operator()(const draw::Cells& cells) { m_cellTexture.draw(m_pen, cells, m_camera); }

private:
    Polyline toPixels(Polyline points) const;
    /// Returns the line without the part that the head covers.
    Polyline drawArrowhead(Polyline points, Color color, double width);

    Pen& m_pen;
    const Typesetter& m_typesetter;
    CellTexture& m_cellTexture;
    const client::Camera& m_camera;
    double m_magnification;
};

} // namespace fulcrum::view
