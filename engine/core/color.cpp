#include "core/color.hpp"

#include "core/text.hpp"

#include <charconv>
#include <cmath>

namespace fulcrum {
namespace {

/// NaN becomes 0.
double toFraction(double value) {
    return std::fmin(1.0, std::fmax(0.0, value));
}

std::uint8_t blend(std::uint8_t from, std::uint8_t to, double fraction) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * toFraction(fraction)));
}

std::optional<Color> parseHex(std::string_view digits) {
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
    if (digits.size() == 6) return Color::fromHex(bits);
    if (digits.size() != 8) return std::nullopt;
    Color color = Color::fromHex(bits >> 8U);
    color.alpha = static_cast<std::uint8_t>(bits);
    return color;
}

} // namespace

Color Color::faded(double opacity) const {
    return {red, green, blue, blend(0, alpha, opacity)};
}

Color Color::mixed(Color other, double fraction) const {
    return {blend(red, other.red, fraction), blend(green, other.green, fraction), blend(blue, other.blue, fraction),
            blend(alpha, other.alpha, fraction)};
}

std::optional<Color> parseColor(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) return parseHex(text.substr(1));
    for (const NamedColor& named : namedColors) {
        if (equalsIgnoringCase(named.name, text)) return named.color;
    }

    const std::vector<std::string_view> parts = words(text);
    if (parts.size() != 3 && parts.size() != 4) return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<double> level = parseNumber(parts[i]);
        if (!level || *level < 0 || *level > 1) return std::nullopt;
        channels[i] = blend(0, 255, *level);
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

} // namespace fulcrum
