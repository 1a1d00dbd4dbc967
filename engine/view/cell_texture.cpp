#include "view/cell_texture.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::view {
namespace {

// Sides of a cell, in pixels.
/// Below this, cells of unequal whole numbers of pixels look worse than blurred ones.
constexpr double leastCrispSide = 2;
constexpr double leastRuledSide = 9;
constexpr double widestSide = 1e7;

Color premultipliedMean(const draw::Cells& cells, Cell first, Cell end) {
    std::array<std::uint64_t, 4> sums{};
    for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column) {
            const Color color = cells.colors[static_cast<std::size_t>(row) * cells.columns + column];
            sums[0] += color.red * color.alpha;
            sums[1] += color.green * color.alpha;
            sums[2] += color.blue * color.alpha;
            sums[3] += 255 * color.alpha;
        }
    }
    const double share = 1 / (255.0 * (end.x - first.x) * (end.y - first.y));
    const auto mean = [&](std::uint64_t sum) {
        return static_cast<std::uint8_t>(static_cast<double>(sum) * share + 1e-6);
    };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]), mean(sums[3])};
}

int groupsIn(int count, int group) {
    return (count - 1) / group + 1;
}

} // namespace

bool CellTexture::upload(const draw::Cells& cells, Span span, int group) {
    const sf::Vector2u size(groupsIn(span.end.x - span.first.x, group), groupsIn(span.end.y - span.first.y, group));
    if (m_texture.getSize() != size && !m_texture.create(size.x, size.y)) return false;
    m_texels.clear();
    for (int row = span.first.y; row < span.end.y; row += group) {
        for (int column = span.first.x; column < span.end.x; column += group) {
            const Cell end{std::min(column + group, span.end.x), std::min(row + group, span.end.y)};
            m_texels.push_back(premultipliedMean(cells, {column, row}, end));
        }
    }
    static_assert(sizeof(Color) == 4);
    m_texture.update(reinterpret_cast<const sf::Uint8*>(m_texels.data()));
    return true;
}

void CellTexture::draw(Pen& pen, const draw::Cells& cells, const client::Camera& camera) {
    const Vec2 origin = camera.toPixel(cells.topLeft);
    const double side = cells.cellSize * camera.scale();
    if (cells.rows() == 0 || !isDrawable(origin) || !(side > 0 && side < widestSide)) return;

    const auto within = [](double index, int count) { return static_cast<int>(std::clamp<double>(index, 0, count)); };
    const Vec2 low = (camera.viewport().low - origin) / side;
    const Vec2 high = (camera.viewport().high - origin) / side;
    const Span span{{within(low.x, cells.columns), within(low.y, cells.rows())},
                    {within(std::ceil(high.x), cells.columns), within(std::ceil(high.y), cells.rows())}};
    if (span.first.x >= span.end.x || span.first.y >= span.end.y) return;

    // Cells smaller than a pixel are averaged, since picking among them would lose thin walls.
    const int group = std::max(1, within(1 / side, std::max(cells.columns, cells.rows())));
    if (!upload(cells, span, group)) return;
    m_texture.setSmooth(side < leastCrispSide);

    const auto cornerOf = [&](int column, int row) { return origin + Vec2{column * side, row * side}; };
    const Vec2 from = cornerOf(span.first.x, span.first.y);
    const Vec2 to = cornerOf(span.end.x, span.end.y);
    const Vec2 texels = (to - from) / (side * group);
    const std::array<sf::Vertex, 4> quad{{{toSfml(from), sf::Vector2f(0, 0)},
                                          {toSfml(Vec2{to.x, from.y}), toSfml(Vec2{texels.x, 0})},
                                          {toSfml(to), toSfml(texels)},
                                          {toSfml(Vec2{from.x, to.y}), toSfml(Vec2{0, texels.y})}}};
    sf::RenderStates states(&m_texture);
    states.blendMode = sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
    pen.flush().draw(quad.data(), quad.size(), sf::Quads, states);

    if (side < leastRuledSide) return;
    const Color hairline = palette::gray.faded(0.2);
    for (int column = span.first.x; column <= span.end.x; ++column) {
        const double x = std::round(cornerOf(column, 0).x);
        pen.fillBox({{x, from.y}, {x + 1, to.y}}, hairline);
    }
    for (int row = span.first.y; row <= span.end.y; ++row) {
        const double y = std::round(cornerOf(0, row).y);
        pen.fillBox({{from.x, y}, {to.x, y + 1}}, hairline);
    }
}

} // namespace fulcrum::view
