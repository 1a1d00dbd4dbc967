#pragma once

#include "ui/presentation.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace fulcrum::view {

using Warn = std::function<void(const Diagnostic&)>;

/// A game's images and shaders, each loaded when it is first needed. One that cannot be used is null, with a warning
/// the first time.
class ArtStore {
public:
    explicit ArtStore(Warn warn) : m_warn(std::move(warn)) {}

    const sf::Texture* texture(const DiskFiles& files, const std::string& path, bool isSmooth, Color key = {});
    /// With the presentation's uniforms, and `texture`, `time` and `resolution`, set.
    const sf::Shader* shader(const ui::Presentation& presentation, const std::string& path, double time,
                             Vec2 resolution);
    /// In texels. Nothing when the frame is not in the image.
    std::optional<Bounds> frameOf(const mission::SpriteData& sprite, const sf::Texture& texture, int frame);

private:
    Warn m_warn;
    std::map<std::tuple<std::string, bool, std::uint32_t>, std::unique_ptr<sf::Texture>> m_textures;
    std::map<std::string, std::unique_ptr<sf::Shader>> m_shaders;
    std::set<std::string> m_shortSheets;
};

} // namespace fulcrum::view
