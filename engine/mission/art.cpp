#include "mission/art.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::mission {
namespace {

/// Empty when the field is missing.
std::string pathIn(const Fields& fields, std::string_view key) {
    const Field* field = fields.find(key);
    try {
        return field ? resolvePath("", field->value) : "";
    } catch (const InputError&) {
        refuse(*field, "a path inside the game's folder", "only what is in client/ reaches every player");
    }
}

Bounds regionIn(const Fields& fields) {
    constexpr std::string_view expected = "four numbers of pixels: left, top, width and height";
    const Field* field = fields.find("region");
    if (!field) return {};
    const std::vector<double> numbers = asNumbers(*field, expected);
    if (numbers.size() != 4 || numbers[0] < 0 || numbers[1] < 0 || numbers[2] < 1 || numbers[3] < 1)
        refuse(*field, expected);
    return {{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
}

Vec2 sizeIn(const Fields& fields, std::string_view key, double least) {
    const Vec2 size = fields.vector(key, {});
    if (fields.find(key) && !(size.x >= least && size.y >= least)) {
        refuse(*fields.find(key), fmt::format("at least {:g} each way", least));
    }
    return size;
}

std::vector<int> framesIn(const Field& field) {
    constexpr std::string_view expected = "the numbers of frames, from 0, such as \"4 5 6\"";
    std::vector<int> frames;
    for (const double number : asNumbers(field, expected)) {
        if (number < 0 || number != std::floor(number)) refuse(field, expected);
        frames.push_back(static_cast<int>(number));
    }
    if (frames.empty()) refuse(field, expected);
    return frames;
}

} // namespace

int Animation::frameAt(double seconds) const {
    return frames[static_cast<std::size_t>(std::fmax(seconds, 0) * framesPerSecond) % frames.size()];
}

SpriteData::SpriteData(const Fields& fields)
    : image(pathIn(fields, "image")), shader(pathIn(fields, "shader")), frameSize(sizeIn(fields, "frameSize", 1)),
      size(sizeIn(fields, "size", 0.01)), offset(fields.vector("offset", {})), region(regionIn(fields)),
      flipsX(fields.flag("flipX", false)), flipsY(fields.flag("flipY", false)),
      isTransposed(fields.flag("transpose", false)), colorKey(fields.color("colorKey", palette::none)),
      orientation(static_cast<Orientation>(fields.choice("orientation", {"turn", "flip", "fixed"}))),
      isSmooth(fields.flag("smooth", true)), leastPixels(fields.number("leastPixels", 5, 0, 1e4)) {
    if (image.empty()) throw InputError("a SpriteData needs the field 'image'");
    const auto rate = [&](const std::string& key, double otherwise) {
        return fields.number(key, otherwise, 0.01, 1000);
    };
    for (const auto& [name, field] : fields.indexed("animation")) {
        animations[name] = {framesIn(*field), rate("framesPerSecond[" + name + ']', rate("framesPerSecond", 8))};
    }
    animations.try_emplace("idle");
}

const Animation* SpriteData::find(std::string_view animation) const {
    const auto found = animations.find(lowercase(animation));
    return found == animations.end() ? nullptr : &found->second;
}

ParticleData::ParticleData(const Fields& fields)
    : count(fields.integer("count", 12, 0, 1000)), rate(fields.number("rate", 20, 0, 1000)),
      seconds(fields.number("lifetimeMS", 600, 1, 60'000) / 1000), speed(fields.number("speed", 3, 0, 1000)),
      variance(fields.number("variance", 0.5, 0, 1)), spread(fields.number("spread", 2 * pi, 0, 6.3)),
      radius(fields.number("radius", 0, 0, 1000)), drag(fields.number("drag", 0, 0, 1000)),
      gravity(fields.vector("gravity", {})), size(fields.number("size", 0.2, 0, 1000)),
      endSize(fields.number("endSize", size, 0, 1000)), color(fields.color("color", palette::white)),
      endColor(fields.color("endColor", color.faded(0))), isAdditive(fields.flag("additive", false)),
      sprite(fields.text("sprite")) {}

ExplosionData::ExplosionData(const Fields& fields)
    : sound(fields.text("sound")), sprite(fields.text("sprite")), shake(fields.number("shake", 0, 0, 100)),
      shakeSeconds(fields.number("shakeMS", 300, 1, 60'000) / 1000),
      shakeRange(fields.number("shakeRange", 15, 0.01, 1e5)) {
    const std::string names = fields.text("particles");
    for (const std::string_view name : words(names)) particles.emplace_back(name);
}

SoundData::SoundData(const Fields& fields)
    : file(pathIn(fields, "file")), volume(fields.number("volume", 1, 0, 1)), range(fields.number("range", 20, 0, 1e5)),
      pitchVariance(fields.number("pitchVariance", 0, 0, 0.9)) {
    if (file.empty()) throw InputError("a SoundData needs the field 'file'");
}

} // namespace fulcrum::mission
