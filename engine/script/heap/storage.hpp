#pragma once

#include "script/heap/element_type.hpp"

#include <span>

namespace fulcrum::script {

/// Something that calls script code in the middle of its work, and must not be changed by that code.
class Lockable {
    friend class Lock;
    friend struct Layout;
    mutable bool m_isLocked = false;
};

/// Throws InputError if the thing is locked already.
class Lock {
public:
    explicit Lock(const Lockable& thing) : m_thing(thing) {
        if (std::exchange(thing.m_isLocked, true)) refuse();
    }
    Lock(const Lock&) = delete;
    ~Lock() { m_thing.m_isLocked = false; }

private:
    [[noreturn]] static void refuse();

    const Lockable& m_thing;
};

/// A row of script values: what every container is made of. It checks no index, and charges the running script for
/// its work. An element's constructor or destructor may read it; changing it from there is an InputError.
class Storage : public Lockable {
public:
    explicit Storage(const ElementType& type) : m_type(type) {}
    Storage(const Storage&) = delete;
    ~Storage();

    const ElementType& type() const { return m_type; }
    std::size_t size() const { return m_size; }
    void* slot(std::size_t index) const { return m_bytes + index * m_type.slotSize(); }
    void* at(std::size_t index) const { return m_type.valueIn(slot(index)); }

    /// A null `value` is the default one. It may be an element of this storage.
    void insert(std::size_t index, const void* value);
    void append(const void* value) { insert(m_size, value); }
    /// From now on, an element can still be read at its old address after the storage has grown once.
    void keepOldElements() { m_keepsOldBlock = true; }
    /// For a storage of handles. None may be null.
    void appendHandles(std::span<void* const> objects);
    void replace(std::size_t index, const void* value);
    void resize(std::size_t size, const void* value = nullptr);
    void erase(std::size_t index, std::size_t count);
    /// Makes this a copy of `other`, vacant slots included.
    void assign(const Storage& other);
    /// Keeps the elements at these distinct indices, in this order. The others must be vacant.
    void rearrange(const std::vector<std::size_t>& order);

    void vacate(std::size_t index);

    /// AngelScript cannot return a template's subtype by value, so these return the address of a value that lasts
    /// until the next call of either. `take` leaves its slot vacant; `hold` makes a copy.
    void* take(std::size_t index);
    void* hold(const void* value);

    /// The slot of that value, for the garbage collector.
    void* heldSlot() { return m_held.data(); }

private:
    friend struct Layout;

    void* keep(const ElementType::Slot& owned);
    ElementType::Slot exchange(std::size_t index, const ElementType::Slot& owned);
    void makeRoom(std::size_t size);
    void store(std::size_t index, const ElementType::Slot& made);

    const ElementType& m_type;
    std::byte* m_bytes = nullptr; ///< A block that it owns.
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
    ElementType::Slot m_held{};
    bool m_keepsOldBlock = false;
    std::byte* m_oldBlock = nullptr;
};

} // namespace fulcrum::script
