#include "view/typesetter.hpp"

#include "core/decode.hpp"
#include "core/diagnostic.hpp"
#include "core/text.hpp"

#include <SFML/System/Utf.hpp>

#include <algorithm>

namespace fulcrum::view {
namespace {

/// The height of Inter's capitals, as a part of its size.
constexpr double capHeight = 0.727;
/// SFML snaps glyphs and their advances to whole pixels, which makes small text lumpy. Glyphs that are made at
/// twice the size and drawn at half keep their shapes and spacing.
constexpr double oversampling = 2;

unsigned glyphSize(const TextStyle& style) {
    // SFML keeps a texture for every size, so large ones are magnified instead.
    return static_cast<unsigned>(std::clamp(std::round(style.size * oversampling), 4.0, 160.0));
}

std::u32string toCharacters(std::string_view text) {
    const std::string valid = validUtf8(truncated(text, Typesetter::mostBytes));
    std::u32string characters;
    sf::Utf8::toUtf32(valid.begin(), valid.end(), std::back_inserter(characters));
    std::ranges::replace_if(
        characters, [](char32_t each) { return each < U' ' && each != U'\n'; }, U' ');
    return characters;
}

std::string toUtf8(std::u32string_view characters) {
    std::string text;
    sf::Utf32::toUtf8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

void addGlyph(std::vector<sf::Vertex>& quads, const sf::Glyph& glyph, Vec2 origin, double scale, Color color) {
    const sf::IntRect& texels = glyph.textureRect;
    if (texels.width == 0) return;
    // With a blank texel all round, so that filtering does not cut the edges off.
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 offset{corner.x * (texels.width + 2) - 1, corner.y * (texels.height + 2) - 1};
        const Vec2 position = origin + (Vec2{glyph.bounds.left, glyph.bounds.top} + offset) * scale;
        quads.emplace_back(toSfml(position), toSfml(color),
                           toSfml(Vec2{texels.left + offset.x, texels.top + offset.y}));
    }
}

void load(sf::Font& font, const std::string& file) {
    if (!font.loadFromFile(file)) throw InputError("cannot read the font " + file, "install the package fonts-inter");
}

} // namespace

Typesetter::Typesetter() {
    load(m_regular, FULCRUM_FONT);
    load(m_bold, FULCRUM_BOLD_FONT);
}

double Typesetter::advanceOf(char32_t character, const TextStyle& style) const {
    const unsigned size = glyphSize(style);
    return fontFor(style).getGlyph(character, size, false).advance * style.size / size;
}

double Typesetter::widthOf(std::string_view line, const TextStyle& style) const {
    double width = 0;
    for (const char32_t character : toCharacters(line)) width += advanceOf(character, style);
    return width;
}

void Typesetter::draw(Pen& pen, std::string_view line, Vec2 at, const TextStyle& style) const {
    if (style.align != Align::Left) at.x -= widthOf(line, style) / (style.align == Align::Center ? 2 : 1);
    Vec2 origin{std::round(at.x), std::round(at.y + style.size * capHeight / 2)};

    const sf::Font& font = fontFor(style);
    const unsigned size = glyphSize(style);
    const double scale = style.size / size;
    const float haloWidth = std::ceil(static_cast<float>(size) / 8);
    std::vector<sf::Vertex> quads;
    std::vector<sf::Vertex> letters;
    for (const char32_t character : toCharacters(line)) {
        if (style.halo.alpha > 0) {
            // An outlined glyph has the bounds of the plain one, though it starts farther up and to the left.
            const Vec2 corner = origin - Vec2{haloWidth, haloWidth} * scale;
            addGlyph(quads, font.getGlyph(character, size, false, haloWidth), corner, scale, style.halo);
        }
        addGlyph(letters, font.getGlyph(character, size, false), origin, scale, style.color);
        origin.x += advanceOf(character, style);
    }
    quads.insert(quads.end(), letters.begin(), letters.end());
    if (!quads.empty()) pen.flush().draw(quads.data(), quads.size(), sf::Quads, &font.getTexture(size));
}

void Typesetter::drawFitted(Pen& pen, std::string_view text, Vec2 at, double width, const TextStyle& style) const {
    for (const std::string& line : wrap(text, width, style, 1)) draw(pen, line, at, style);
}

std::size_t Typesetter::countFitting(std::u32string_view text, double width, const TextStyle& style) const {
    std::size_t count = 0;
    for (; count < text.size(); ++count) {
        width -= advanceOf(text[count], style);
        if (width < 0 && count > 0) break;
    }
    return count;
}

std::vector<std::string> Typesetter::wrap(std::string_view text, double width, const TextStyle& style,
                                          std::size_t mostLines) const {
    const std::u32string characters = toCharacters(trimmed(text));
    std::u32string_view rest = characters;
    std::vector<std::string> lines;
    while (!rest.empty() && lines.size() < mostLines) {
        const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
        std::size_t end = countFitting(paragraph, width, style);
        if (end < rest.size() && lines.size() + 1 == mostLines) {
            end = countFitting(paragraph, width - advanceOf(U'…', style), style);
            lines.push_back(toUtf8(paragraph.substr(0, end)) + "…");
            break;
        }
        const std::size_t space = paragraph.rfind(U' ', end);
        if (end < paragraph.size() && space != std::u32string_view::npos && space > 0) end = space;
        lines.push_back(toUtf8(rest.substr(0, end)));
        rest.remove_prefix(end);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
    }
    return lines;
}

} // namespace fulcrum::view
