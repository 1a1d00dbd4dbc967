#pragma once

#include "core/vec2.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fulcrum::ai {

/// Which things are in each cell of a grid. Things are numbered from 0, with no gaps.
class Buckets {
public:
    /// A rectangle of cells, in which a torus's may run past its edges.
    struct Area {
        Cell first;
        Cell size;

        std::size_t cells() const { return static_cast<std::size_t>(size.x) * size.y; }
    };

    Buckets(Cell size, bool wraps) : m_size(size), m_wraps(wraps), m_firstIn(Area{{}, size}.cells(), none) {}

    Cell size() const { return m_size; }
    bool wraps() const { return m_wraps; }
    int indexOf(Cell cell) const { return cell.y * m_size.x + cell.x; }
    Cell cellAt(int index) const { return {index % m_size.x, index / m_size.x}; }
    Cell cellOf(int thing) const { return m_links[thing].cell; }
    bool isEmpty(Cell cell) const { return m_firstIn[indexOf(cell)] == none; }

    /// The one that came last to a cell that is not empty.
    int firstIn(Cell cell) const { return m_firstIn[indexOf(cell)]; }

    void reserve(std::size_t things) { m_links.reserve(things); }
    /// It gets the next number.
    void add(Cell cell);
    void move(int thing, Cell cell);
    /// The last thing takes its number.
    void remove(int thing);

    /// The cells within so many columns and rows of one that is inside, each once.
    Area around(Cell center, Cell reach) const;

    /// Row by row.
    void forEachCell(Area area, auto visit) const {
        for (int row = 0, y = area.first.y; row < area.size.y; ++row, y = y + 1 == m_size.y ? 0 : y + 1) {
            for (int column = 0, x = area.first.x; column < area.size.x; ++column, x = x + 1 == m_size.x ? 0 : x + 1)
                visit(Cell{x, y});
        }
    }

    void forEachThing(Area area, auto visit) const {
        forEachCell(area, [&](Cell cell) {
            for (int thing = m_firstIn[indexOf(cell)]; thing != none; thing = m_links[thing].next) visit(thing);
        });
    }

private:
    static constexpr int none = -1;

    struct Link {
        Cell cell;
        int previous;
        int next;
    };

    void link(int thing, Cell cell);
    void unlink(int thing);

    Cell m_size;
    bool m_wraps;
    std::vector<int> m_firstIn;
    std::vector<Link> m_links;
};

} // namespace fulcrum::ai
