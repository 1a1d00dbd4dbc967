#pragma once

#include "view/pen.hpp"

#include <SFML/Graphics/Font.hpp>

#include <string>

namespace fulcrum::view {

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
    double size = 16; ///< Pixels.
    Color color = palette::ink;
    bool isBold = false;
    Align align = Align::Left;
    Color halo{};

    double lineHeight() const { return std::round(size * 1.35); }
};

/// Measures, wraps and draws UTF-8 text. Bytes that are not UTF-8 show as U+FFFD.
class Typesetter {
public:
    /// Text is cut off here, since no window has room for more.
    static constexpr std::size_t mostBytes = 2000;

    /// Throws InputError when a font is missing.
    Typesetter();

    /// One line. `at` is halfway up its capitals, at the end or the middle that the style names.
    void draw(Pen& pen, std::string_view line, Vec2 at, const TextStyle& style) const;
    /// The same, cut short with an ellipsis if it is wider than `width`.
    void drawFitted(Pen& pen, std::string_view text, Vec2 at, double width, const TextStyle& style) const;
    double widthOf(std::string_view line, const TextStyle& style) const;

    /// Breaks at newlines and spaces, and inside a word that is too long for a line. If there is more than fits in
    /// `mostLines`, the last ends in an ellipsis.
    std::vector<std::string> wrap(std::string_view text, double width, const TextStyle& style,
                                  std::size_t mostLines) const;

private:
    const sf::Font& fontFor(const TextStyle& style) const { return style.isBold ? m_bold : m_regular; }
    double advanceOf(char32_t character, const TextStyle& style) const;
    /// How many characters from the start fit; at least one, if there are any.
    std::size_t countFitting(std::u32string_view text, double width, const TextStyle& style) const;

    sf::Font m_regular;
    sf::Font m_bold;
};

} // namespace fulcrum::view
