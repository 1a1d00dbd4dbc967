#include "ai/buckets.hpp"

#include <utility>

namespace fulcrum::ai {

void Buckets::link(int thing, Cell cell) {
    const int next = std::exchange(m_firstIn[indexOf(cell)], thing);
    m_links[thing] = {cell, none, next};
    if (next != none) m_links[next].previous = thing;
}

void Buckets::unlink(int thing) {
    const Link& old = m_links[thing];
    (old.previous == none ? m_firstIn[indexOf(old.cell)] : m_links[old.previous].next) = old.next;
    if (old.next != none) m_links[old.next].previous = old.previous;
}

void Buckets::add(Cell cell) {
    m_links.emplace_back();
    link(static_cast<int>(m_links.size() - 1), cell);
}

void Buckets::move(int thing, Cell cell) {
    if (cell == cellOf(thing)) return;
    unlink(thing);
    link(thing, cell);
}

void Buckets::remove(int thing) {
    const auto last = static_cast<int>(m_links.size() - 1);
    unlink(thing);
    if (thing != last) {
        unlink(last);
        link(thing, cellOf(last));
    }
    m_links.pop_back();
}

Buckets::Area Buckets::around(Cell center, Cell reach) const {
    const auto spanOf = [&](int middle, int wanted, int size) {
        const int half = std::min(wanted, size);
        if (!m_wraps)
            return std::pair{std::max(middle - half, 0),
                             std::min(middle + half + 1, size) - std::max(middle - half, 0)};
        if (2 * half + 1 >= size) return std::pair{0, size};
        return std::pair{middle < half ? middle - half + size : middle - half, 2 * half + 1};
    };
    const auto [left, columns] = spanOf(center.x, reach.x, m_size.x);
    const auto [top, rows] = spanOf(center.y, reach.y, m_size.y);
    return {{left, top}, {columns, rows}};
}

} // namespace fulcrum::ai
