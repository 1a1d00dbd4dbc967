#include "view/game_renderer.hpp"

#include "view/gui_painter.hpp"
#include "view/panel.hpp"
#include "view/rasterizer.hpp"
#include "view/sprite_painter.hpp"

#include <SFML/Graphics/Sprite.hpp>

namespace fulcrum::view {

void GameRenderer::draw(sf::RenderTarget& target, ui::Presentation& presentation, double fraction, double seconds) {
    const sf::Vector2u pixels = target.getSize();
    const Vec2 size{1.0 * pixels.x, 1.0 * pixels.y};
    if (!presentation.fillsWindow) {
        const Layout layout = m_plain.layOut(size, presentation.replica);
        m_camera.setViewport(layout.stage);
        m_camera.frame(m_framing.follow(presentation.replica, seconds), layout.stageMargin());
        return m_plain.draw(target, presentation.replica, layout, m_camera, fraction, {});
    }
    presentation.gui.resize(size / ui::Gui::scaleFor(size));
    m_camera = presentation.camera(size, fraction);
    m_camera.pan(presentation.effects.shakeOffset(fraction * tickSeconds) * m_camera.scale());

    const double time = presentation.now() + fraction * tickSeconds;
    const sf::Shader* shader = m_art.shader(presentation, presentation.screenShader, time, size);
    const bool isShaded = shader && (m_unshaded.getSize() == pixels || m_unshaded.create(pixels.x, pixels.y));
    drawWorld(isShaded ? m_unshaded : target, presentation, fraction);
    Pen pen(target);
    if (isShaded) {
        m_unshaded.display();
        sf::RenderStates states(sf::BlendNone);
        states.shader = shader;
        target.draw(sf::Sprite(m_unshaded.getTexture()), states);
    }
    drawOverlay(pen, presentation.replica.overlay());
    drawGui(pen, m_typesetter, m_art, presentation);
    pen.flush();
}

void GameRenderer::drawWorld(sf::RenderTarget& target, ui::Presentation& presentation, double fraction) {
    target.clear(toSfml(presentation.background));
    Pen pen(target);
    const client::Viewpoint viewpoint{m_camera, fraction, ui::Gui::scaleFor(pen.bounds().size()),
                                      !presentation.background.isLight()};
    Rasterizer rasterizer(pen, m_typesetter, m_cellTexture, viewpoint);
    SpritePainter sprites(pen, m_art, presentation, m_camera, fraction);
    presentation.ghostsDrawn = client::paint(
        presentation.replica, viewpoint, [&](const draw::Figure& figure) { std::visit(rasterizer, figure); },
        [&](ObjectId id, const client::Ghost& ghost, const net::Pose& pose) { return sprites.dress(id, ghost, pose); });
    sprites.paintEffects();
    pen.flush();
}

// A game has its GUI for words, but draw::title and the like must not vanish when it gains one.
void GameRenderer::drawOverlay(Pen& pen, const draw::Overlay& overlay) {
    const Layout layout(pen.bounds().size(), overlay, m_typesetter, 0);
    if (layout.header.size().y > 0)
        pen.fillBox({{}, {pen.bounds().high.x, layout.stage.low.y - 4 * layout.unit}}, palette::paper.faded(0.9));
    drawHeader(pen, m_typesetter, layout);
    drawPanel(pen, m_typesetter, layout, overlay);
}

} // namespace fulcrum::view
