#pragma once

#include "core/vec2.hpp"
#include "script/heap/container.hpp"

namespace fulcrum::script {

/// The `Grid<T>` of scripts.
class Grid final : public Container {
public:
    explicit Grid(asITypeInfo& type) : Container(type), m_items(subtype()) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool isInside(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height; }
    /// Throws InputError outside it.
    void* at(Cell cell) const;
    /// Row by row.
    const Storage& items() const { return m_items; }

    /// Replaces every element with `value` or, for null, the default one.
    void reset(int width, int height, const void* value);
    void assign(const Grid& other);

    std::vector<Storage*> storages() override { return {&m_items}; }
    std::vector<Listing> list() override;

private:
    friend struct Layout;

    Storage m_items;
    int m_width = 0;
    int m_height = 0;
};

} // namespace fulcrum::script
