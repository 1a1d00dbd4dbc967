#include "view/art_store.hpp"

#include "core/text.hpp"
#include "view/pen.hpp"

#include <SFML/System/Err.hpp>
#include <fmt/core.h>

#include <sstream>

namespace fulcrum::view {
namespace {

/// What SFML says while `load` fails; nothing if it succeeds.
std::optional<std::string> complaintOf(const std::function<bool()>& load) {
    std::ostringstream words;
    std::streambuf* const before = sf::err().rdbuf(words.rdbuf());
    const bool isLoaded = load();
    sf::err().rdbuf(before);
    return isLoaded ? std::nullopt : std::optional(std::string(trimmed(words.str())));
}

} // namespace

const sf::Texture* ArtStore::texture(const DiskFiles& files, const std::string& path, bool isSmooth, Color key) {
    const auto [entry, isNew] = m_textures.try_emplace({path, isSmooth, toSfml(key).toInteger()});
    std::error_code error;
    // A missing file has been reported, with the datablock that names it.
    if (!isNew || !std::filesystem::is_regular_file(files.locate(path), error)) return entry->second.get();
    auto texture = std::make_unique<sf::Texture>();
    const auto load = [&] {
        sf::Image image;
        if (!image.loadFromFile(files.locate(path).string())) return false;
        if (key.alpha > 0) image.createMaskFromColor(toSfml(key));
        return texture->loadFromImage(image);
    };
    if (const auto complaint = complaintOf(load)) {
        m_warn({"this cannot be used as an image",
                {files.displayName(path)},
                "save it as a PNG",
                Severity::Warning,
                {},
                {*complaint}});
        return nullptr;
    }
    texture->setSmooth(isSmooth);
    return (entry->second = std::move(texture)).get();
}

const sf::Shader* ArtStore::shader(const ui::Presentation& presentation, const std::string& path, double time,
                                   Vec2 resolution) {
    if (path.empty()) return nullptr;
    const auto [entry, isNew] = m_shaders.try_emplace(path);
    if (const std::optional<std::string> source = isNew ? presentation.files.read(path) : std::nullopt) {
        entry->second = std::make_unique<sf::Shader>();
        if (const auto complaint = complaintOf(
                [&, entry = entry] { return entry->second->loadFromMemory(*source, sf::Shader::Fragment); })) {
            m_warn({"this shader cannot be used, so the picture is drawn without it",
                    {presentation.files.displayName(path)},
                    {},
                    Severity::Warning,
                    {},
                    {*complaint}});
            entry->second.reset();
        }
    }
    sf::Shader* shader = entry->second.get();
    if (!shader) return nullptr;
    shader->setUniform("texture", sf::Shader::CurrentTexture);
    shader->setUniform("time", static_cast<float>(time));
    shader->setUniform("resolution", toSfml(resolution));
    for (const auto& [name, values] : presentation.uniforms) {
        if (values.size() == 1) shader->setUniform(name, values[0]);
        if (values.size() == 2) shader->setUniform(name, sf::Glsl::Vec2(values[0], values[1]));
        if (values.size() == 4) shader->setUniform(name, sf::Glsl::Vec4(values[0], values[1], values[2], values[3]));
    }
    return shader;
}

std::optional<Bounds> ArtStore::frameOf(const mission::SpriteData& sprite, const sf::Texture& texture, int frame) {
    if (!sprite.region.isEmpty()) return sprite.region;
    const Vec2 whole{1.0 * texture.getSize().x, 1.0 * texture.getSize().y};
    const Vec2 size = sprite.frameSize == Vec2{} ? whole : sprite.frameSize;
    const int columns = static_cast<int>(whole.x / size.x);
    const int count = columns * static_cast<int>(whole.y / size.y);
    if (frame < count) {
        const int row = frame / columns;
        const Vec2 corner{frame % columns * size.x, row * size.y};
        return Bounds{corner, corner + size};
    }
    if (m_shortSheets.insert(sprite.image).second) {
        m_warn({fmt::format("frame {} is wanted, but this image has {} of {:g} by {:g} pixels", frame,
                            counted(count, "frame"), size.x, size.y),
                {sprite.image},
                "frames count from 0",
                Severity::Warning});
    }
    return std::nullopt;
}

} // namespace fulcrum::view
