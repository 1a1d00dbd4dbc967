#include "script/heap/storage.hpp"

#include "script/heap/memory.hpp"

#include <algorithm>
#include <cstring>

namespace fulcrum::script {
namespace {

constexpr std::size_t movedBytesPerStep = 256;

bool isVacant(const ElementType& type, void* slot) {
    return !type.isPlain() && *static_cast<void**>(slot) == nullptr;
}

} // namespace

void Lock::refuse() {
    throw InputError(
        "a container was changed or searched in the middle of being sorted, searched or copied",
        "a comparison, constructor or destructor must not change or search the container that calls it; use a copy");
}

void Storage::makeRoom(std::size_t size) {
    if (size <= m_capacity) return;
    if (size > static_cast<std::size_t>(std::numeric_limits<int>::max())) throw std::bad_alloc();
    const std::size_t capacity = std::max({size, m_capacity + m_capacity / 2, std::size_t{4}});
    chargeBytes(capacity * m_type.slotSize());
    auto* larger = static_cast<std::byte*>(requireBlock(capacity * m_type.slotSize()));
    std::copy_n(m_bytes, m_size * m_type.slotSize(), larger);
    std::byte* old = std::exchange(m_bytes, larger);
    freeBlock(m_keepsOldBlock ? std::exchange(m_oldBlock, old) : old);
    m_capacity = capacity;
}

void Storage::store(std::size_t index, const ElementType::Slot& made) {
    m_type.copySlot(slot(index), made.data());
}

void Storage::insert(std::size_t index, const void* value) {
    const Lock lock(*this);
    const std::size_t movedBytes = (m_size - index) * m_type.slotSize();
    chargeItems(movedBytes, movedBytesPerStep);
    const ElementType::Slot made = m_type.make(value);
    try {
        makeRoom(m_size + 1);
    } catch (...) {
        m_type.destroy(made.data());
        throw;
    }
    if (movedBytes > 0) std::memmove(slot(index + 1), slot(index), movedBytes);
    store(index, made);
    ++m_size;
}

void Storage::appendHandles(std::span<void* const> objects) {
    const Lock lock(*this);
    makeRoom(m_size + objects.size());
    std::ranges::copy(objects, static_cast<void**>(slot(m_size)));
    m_size += objects.size();
    const Referent referent = m_type.referent();
    for (void* object : objects) addOwner(object, referent, *m_type.info());
}

void Storage::replace(std::size_t index, const void* value) {
    const Lock lock(*this);
    m_type.destroy(exchange(index, m_type.make(value)).data());
}

void Storage::vacate(std::size_t index) {
    const Lock lock(*this);
    m_type.destroy(exchange(index, {}).data());
}

void Storage::resize(std::size_t size, const void* value) {
    if (size <= m_size) return erase(size, m_size - size);
    const Lock lock(*this);
    // Growing moves the elements, and `value` may be one of them.
    ElementType::Slot copy{};
    if (value && (m_type.isPlain() || m_type.isHandle())) value = std::memcpy(copy.data(), value, m_type.slotSize());
    makeRoom(size);
    chargeItems((size - m_size) * m_type.slotSize(), movedBytesPerStep);
    for (; m_size < size; ++m_size) {
        if (!m_type.isPlain() && !m_type.isHandle()) chargeItems(1);
        store(m_size, m_type.make(value));
    }
}

void Storage::erase(std::size_t index, std::size_t count) {
    if (count == 0) return;
    const Lock lock(*this);
    const std::size_t movedBytes = (m_size - index - count) * m_type.slotSize();
    chargeItems(movedBytes, movedBytesPerStep);
    std::vector<void*> doomed(m_type.isPlain() ? 0 : count);
    if (!doomed.empty()) std::memcpy(doomed.data(), slot(index), count * sizeof(void*));
    std::memmove(slot(index), slot(index + count), movedBytes);
    m_size -= count;
    for (void* const& object : doomed) m_type.destroy(&object);
}

void Storage::assign(const Storage& other) {
    if (&other == this) return;
    erase(0, m_size);
    const Lock lock(*this);
    makeRoom(other.m_size);
    if (m_type.isPlain()) {
        chargeItems(other.m_size * m_type.slotSize(), movedBytesPerStep);
        m_size = other.m_size;
        std::copy_n(other.m_bytes, m_size * m_type.slotSize(), m_bytes);
        return;
    }
    chargeItems(other.m_size, m_type.isHandle() ? 4 : 1);
    const Lock otherLock(other);
    for (; m_size < other.m_size; ++m_size) {
        store(m_size, isVacant(m_type, other.slot(m_size)) ? ElementType::Slot{} : m_type.make(other.at(m_size)));
    }
}

void Storage::rearrange(const std::vector<std::size_t>& order) {
    const Lock lock(*this);
    const std::size_t slotSize = m_type.slotSize();
    const std::vector<std::byte> before(m_bytes, m_bytes + m_size * slotSize);
    m_size = order.size();
    for (std::size_t index = 0; index < m_size; ++index) {
        std::memcpy(slot(index), &before[order[index] * slotSize], slotSize);
    }
}

ElementType::Slot Storage::exchange(std::size_t index, const ElementType::Slot& owned) {
    ElementType::Slot old{};
    m_type.copySlot(old.data(), slot(index));
    store(index, owned);
    return old;
}

void* Storage::keep(const ElementType::Slot& owned) {
    m_type.destroy(std::exchange(m_held, owned).data());
    return m_type.valueIn(m_held.data());
}

void* Storage::take(std::size_t index) {
    const Lock lock(*this);
    return keep(exchange(index, {}));
}

void* Storage::hold(const void* value) {
    const Lock lock(*this);
    return keep(m_type.make(value));
}

Storage::~Storage() {
    if (!m_type.isPlain()) {
        m_type.destroy(m_held.data());
        const Referent referent = m_type.referent();
        for (void* object : std::span(static_cast<void**>(slot(0)), m_size)) {
            if (object) release(object, referent, *m_type.info());
        }
    }
    freeBlock(m_bytes);
    if (m_oldBlock) freeBlock(m_oldBlock);
}

} // namespace fulcrum::script
