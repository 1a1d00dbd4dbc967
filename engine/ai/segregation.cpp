#include "ai/segregation.hpp"

#include <algorithm>

namespace fulcrum::ai {

std::vector<Cell> Neighborhood::around(Cell center, Cell size) const {
    // The first index along one axis, which may be negative, and one past the last.
    const auto span = [this](int middle, int count) {
        const int reach = std::min(radius, count);
        if (!wraps) return std::pair(std::max(middle - reach, 0), std::min(middle + reach + 1, count));
        return std::pair(middle - reach, middle - reach + std::min(2 * reach + 1, count));
    };
    const auto [left, right] = span(center.x, size.x);
    const auto [top, bottom] = span(center.y, size.y);
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(right - left) * (bottom - top));
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Cell cell{(x + size.x) % size.x, (y + size.y) % size.y};
            if (cell != center) cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> Town::allCells() const {
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(m_cells); ++index) cells.push_back({index % m_size.x, index / m_size.x});
    return cells;
}

Town::Neighbors Town::neighborsOf(Cell home) const {
    Neighbors neighbors;
    for (const Cell cell : m_neighborhood.around(home, m_size)) {
        if (at(cell) == 0) continue;
        ++neighbors.all;
        if (at(cell) == at(home)) ++neighbors.alike;
    }
    return neighbors;
}

bool Town::isHappy(Cell home, double wanted) const {
    if (at(home) == 0) return true;
    const Neighbors neighbors = neighborsOf(home);
    return neighbors.all == 0 || 1.0 * neighbors.alike / neighbors.all >= wanted;
}

std::vector<Cell> Town::unhappy(double wanted) const {
    std::vector<Cell> homes = allCells();
    std::erase_if(homes, [&](Cell home) { return isHappy(home, wanted); });
    return homes;
}

double Town::similarity() const {
    double alike = 0;
    double all = 0;
    for (const Cell home : allCells()) {
        if (at(home) == 0) continue;
        const Neighbors neighbors = neighborsOf(home);
        alike += neighbors.alike;
        all += neighbors.all;
    }
    return all == 0 ? 1 : alike / all;
}

int Town::moveUnhappy(double wanted, Random& random) {
    std::vector<Cell> vacancies = allCells();
    std::erase_if(vacancies, [&](Cell cell) { return at(cell) != 0; });
    if (vacancies.empty()) return 0;
    std::vector<Cell> movers = unhappy(wanted);
    for (std::size_t left = movers.size(); left > 0; --left) {
        std::swap(movers[left - 1], movers[random.below(left)]);
        Cell& vacancy = vacancies[random.below(vacancies.size())];
        std::swap(at(vacancy), at(movers[left - 1]));
        vacancy = movers[left - 1];
    }
    return static_cast<int>(movers.size());
}

} // namespace fulcrum::ai
