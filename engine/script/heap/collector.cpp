// The part of Heap that finds and frees garbage.

#include "script/heap/container.hpp"
#include "script/heap/heap.hpp"
#include "script/heap/memory.hpp"
#include "script/vm/internals.hpp"

#include <algorithm>

namespace fulcrum::script {
namespace {

constexpr std::size_t fewestNewObjects = 5'000;
constexpr std::int64_t fewestNewBytes = 16'000'000;

int& ownersOf(void* address, Referent referent) {
    if (referent == Referent::Object) return internals::object::owners.of(address);
    if (referent == Referent::Container) return static_cast<Container*>(address)->owners();
    return internals::function::owners.of(address);
}

bool isTracked(void* address, Referent referent) {
    if (!address) return false;
    switch (referent) {
    case Referent::Object: return (internals::type::flags.of(internals::object::type.of(address)) & asOBJ_GC) != 0;
    case Referent::Container:
        return (internals::type::flags.of(&static_cast<Container*>(address)->type()) & asOBJ_GC) != 0;
    case Referent::Function: return static_cast<asIScriptFunction*>(address)->GetFuncType() == asFUNC_DELEGATE;
    case Referent::Other: break;
    }
    return false;
}

} // namespace

/// Calls `visit` with each pointer to a tracked object, and what that is. A delegate's pointer is a copy.
template <class Visit>
void Heap::forEachLink(const Tracked& from, Visit visit) {
    const auto follow = [&](void*& link, Referent referent) {
        if (isTracked(link, referent)) visit(link, referent);
    };
    if (from.referent == Referent::Object) {
        for (const ClassShape::Member& member : shapeOf(*internals::object::type.of(from.address)).members)
            follow(internals::Field<void*>{member.offset}.of(from.address), member.referent);
    } else if (from.referent == Referent::Container) {
        for (Storage* storage : static_cast<Container*>(from.address)->storages()) {
            const Referent referent = storage->type().referent();
            if (referent == Referent::Other) continue;
            for (std::size_t index = 0; index < storage->size(); ++index)
                follow(*static_cast<void**>(storage->slot(index)), referent);
            follow(*static_cast<void**>(storage->heldSlot()), referent);
        }
    } else {
        const auto& delegate = *static_cast<asIScriptFunction*>(from.address);
        void* object = delegate.GetDelegateObject();
        follow(object, referentOf(*delegate.GetDelegateObjectType()));
    }
}

void Heap::collectIfDue(std::int64_t bytesInUse) {
    const std::size_t count = m_tracked.size() + m_watched.size();
    const bool hasGrown = count > m_survivors && bytesInUse > m_survivingBytes + m_survivingBytes / 2 + fewestNewBytes;
    if (m_isCollecting || (count < 2 * m_survivors + fewestNewObjects && !hasGrown)) return;
    const std::int64_t before = script::bytesInUse();
    collect();
    m_survivingBytes = bytesInUse + script::bytesInUse() - before;
}

void Heap::collect() {
    m_isCollecting = true;
    std::vector<Tracked> garbage = takeGarbage(false);
    if (std::ranges::any_of(garbage, [&](const Tracked& each) { return awaitsDestructor(each); })) {
        // Each finds its members as they were, and may bring anything back to life.
        m_tracked.insert(m_tracked.end(), garbage.begin(), garbage.end());
        for (const Tracked& each : garbage) {
            if (awaitsDestructor(each)) internals::runDestructors(each.address);
        }
        garbage = takeGarbage(true);
    }
    // With the links cut, freeing one cannot set off a chain as deep as a list is long.
    for (const Tracked& each : garbage) {
        if (each.referent == Referent::Function) continue;
        forEachLink(each, [](void*& link, Referent referent) { --ownersOf(std::exchange(link, nullptr), referent); });
    }
    for (const Tracked& each : garbage) letGo(each);
    m_survivors = m_tracked.size();
    dropContainers();
    m_isCollecting = false;
}

void Heap::holdContainers() {
    for (Container* each : m_watched) {
        m_tracked.push_back({each, Referent::Container});
        each->m_placeInHeap = -1;
        each->addRef();
    }
    m_watched.clear();
}

void Heap::dropContainers() {
    std::vector<Container*> held;
    std::erase_if(m_tracked, [&](const Tracked& each) {
        if (each.referent == Referent::Container) held.push_back(static_cast<Container*>(each.address));
        return each.referent == Referent::Container;
    });
    for (Container* each : held) {
        watch(*each);
        each->release();
    }
}

std::vector<Heap::Tracked> Heap::takeGarbage(bool sparesDestructible) {
    holdContainers();
    // Without the references from the list and its members, those that remain come from outside it.
    for (const Tracked& each : m_tracked) {
        if (!sparesDestructible || !awaitsDestructor(each)) --ownersOf(each.address, each.referent);
        forEachLink(each, [](void* link, Referent referent) { --ownersOf(link, referent); });
    }
    std::vector<Tracked> reached;
    for (const Tracked& each : m_tracked) {
        if (ownersOf(each.address, each.referent) > 0) reached.push_back(each);
    }
    while (!reached.empty()) {
        const Tracked next = reached.back();
        reached.pop_back();
        forEachLink(next, [&](void* link, Referent referent) {
            if (ownersOf(link, referent)++ == 0) reached.push_back({link, referent});
        });
    }
    std::vector<Tracked> garbage;
    std::erase_if(m_tracked, [&](const Tracked& each) {
        int& owners = ownersOf(each.address, each.referent);
        if (owners == 0) garbage.push_back(each);
        const bool isGarbage = owners == 0;
        if (!sparesDestructible || !awaitsDestructor(each)) ++owners;
        return isGarbage;
    });
    for (const Tracked& each : garbage)
        forEachLink(each, [](void* link, Referent referent) { ++ownersOf(link, referent); });
    return garbage;
}

bool Heap::awaitsDestructor(const Tracked& tracked) {
    return tracked.referent == Referent::Object && !internals::object::isDestructed.of(tracked.address) &&
           shapeOf(*internals::object::type.of(tracked.address)).hasDestructor;
}

void Heap::letGo(const Tracked& tracked) {
    if (tracked.referent == Referent::Object) return releaseObject(tracked.address);
    if (tracked.referent == Referent::Container) return static_cast<Container*>(tracked.address)->release();
    static_cast<asIScriptFunction*>(tracked.address)->Release();
}

} // namespace fulcrum::script
