#pragma once

#include "client/painter.hpp"
#include "view/cell_texture.hpp"
#include "view/status.hpp"

#include <filesystem>

namespace fulcrum::view {

inline constexpr Vec2 defaultSize{1280, 720};

/// Has `draw` fill a target off screen, and saves that as a PNG. Throws InputError.
void savePicture(const std::filesystem::path& file, Vec2 size, const std::function<void(sf::RenderTarget&)>& draw);
/// fulcrum-001.png, or the next that is free.
std::filesystem::path unusedScreenshotName();

/// The title and the caption.
void drawHeader(Pen& pen, const Typesetter& typesetter, const Layout& layout);

/// Draws whole frames. A Display must outlive it.
class Renderer {
public:
    Layout layOut(Vec2 size, const client::Replica& replica, std::size_t sliderCount = 0) const {
        return {size, replica.overlay(), m_typesetter, sliderCount};
    }

    /// The camera's viewport must be the layout's stage.
    void draw(sf::RenderTarget& target, const client::Replica& replica, const Layout& layout,
              const client::Camera& camera, double fraction, const Status& status);

    /// Draws off screen, with no status, and saves that as a PNG. Throws InputError.
    void save(const std::filesystem::path& file, Vec2 size, const client::Replica& replica,
              const client::Camera& camera);

private:
    Typesetter m_typesetter;
    CellTexture m_cellTexture;
};

} // namespace fulcrum::view
