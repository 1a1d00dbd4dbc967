#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fulcrum {

/// sRGB; an alpha of 0 is invisible.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    static constexpr Color fromHex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), 255};
    }

    /// Multiplies the alpha by `opacity`, which is clamped to 0..1.
    Color faded(double opacity) const;
    /// This colour at 0, `other` at 1.
    Color mixed(Color other, double fraction) const;
    /// Whether it needs a dark colour beside it to be seen on paper.
    bool isLight() const { return 0.299 * red + 0.587 * green + 0.114 * blue > 200; }

    bool operator==(const Color&) const = default;
    void serialize(auto& archive) { archive(red, green, blue, alpha); }
};

/// Dark ink on light paper, which survives a projector in a lit room. The hues are Okabe and Ito's, which stay
/// distinct for colour-blind viewers.
namespace palette {
inline constexpr Color none{};
inline constexpr Color paper = Color::fromHex(0xF6F4EF);
inline constexpr Color white = Color::fromHex(0xFFFFFF);
inline constexpr Color mist = Color::fromHex(0xDDDCD8);
inline constexpr Color gray = Color::fromHex(0x8A919E);
inline constexpr Color slate = Color::fromHex(0x465066);
inline constexpr Color ink = Color::fromHex(0x1D2433);
inline constexpr Color blue = Color::fromHex(0x0072B2);
inline constexpr Color sky = Color::fromHex(0x56B4E9);
inline constexpr Color green = Color::fromHex(0x009E73);
inline constexpr Color yellow = Color::fromHex(0xF0E442);
inline constexpr Color orange = Color::fromHex(0xE69F00);
inline constexpr Color red = Color::fromHex(0xD55E00);
inline constexpr Color purple = Color::fromHex(0xCC79A7);
} // namespace palette

struct NamedColor {
    std::string_view name;
    Color color;
};

inline constexpr std::array<NamedColor, 14> namedColors{{
    {"none", palette::none},
    {"paper", palette::paper},
    {"white", palette::white},
    {"mist", palette::mist},
    {"gray", palette::gray},
    {"slate", palette::slate},
    {"ink", palette::ink},
    {"blue", palette::blue},
    {"sky", palette::sky},
    {"green", palette::green},
    {"yellow", palette::yellow},
    {"orange", palette::orange},
    {"red", palette::red},
    {"purple", palette::purple},
}};

/// A palette name, "#RRGGBB", "#RRGGBBAA", or Torque's three or four numbers from 0 to 1.
std::optional<Color> parseColor(std::string_view text);

} // namespace fulcrum
