#pragma once

#include "script/vm/internals.hpp"

#include <cstdint>

#include <vector>

namespace fulcrum::script {

class Container;
class Heap;

/// What a reference can point to, as far as cycles go.
enum class Referent : std::uint8_t { Object, Container, Function, Other };

Referent referentOf(const asITypeInfo& type);

/// Of a script object that has no other owner.
void freeObject(void* object);
void addOwnerToNative(void* object, Referent referent, const asITypeInfo& type);
void releaseNative(void* object, Referent referent, const asITypeInfo& type);

/// AngelScript's AddRefScriptObject and ReleaseScriptObject, but quicker.
inline void addOwner(void* object, Referent referent, const asITypeInfo& type) {
    if (referent != Referent::Object) return addOwnerToNative(object, referent, type);
    ++internals::object::owners.of(object);
}

inline void releaseObject(void* object) {
    if (internals::object::owners.of(object) <= 1) return freeObject(object);
    --internals::object::owners.of(object);
}

inline void release(void* object, Referent referent, const asITypeInfo& type) {
    if (referent != Referent::Object) return releaseNative(object, referent, type);
    releaseObject(object);
}

/// Gives up the hold that an object has on its type.
void releaseType(const asITypeInfo& type);

/// What making, freeing and tracing the objects of one script class needs to know.
struct ClassShape {
    /// A pointer that the object owns.
    struct Member {
        int offset;
        Referent referent;
        asITypeInfo* type;
    };

    Heap* heap;
    asITypeInfo* type;
    asUINT size;
    bool canFormCycles;
    bool hasDestructor;
    std::vector<Member> members{};
};

/// One engine's objects, and their garbage collector. It takes the place of AngelScript's, which frees a chain of n
/// objects in n passes, and runs destructors in the order of their addresses.
///
/// It holds one reference to each object that could be part of a cycle, so only a collection frees those, and a long
/// chain of them needs no deep recursion. It holds containers only while it collects.
class Heap {
public:
    explicit Heap(asIScriptEngine& engine);
    Heap(const Heap&) = delete;
    ~Heap();

    static Heap& of(const asIScriptEngine& engine);

    /// It lasts as long as the type.
    static const ClassShape& shapeOf(asITypeInfo& type) {
        const void* known = internals::type::soleUserData(type);
        return known ? *static_cast<const ClassShape*>(known) : measure(type);
    }
    /// An object of zeros with one owner, for a constructor to fill.
    static void* make(const ClassShape& shape);

    void track(void* object, asITypeInfo& type);
    void watch(Container& container);
    void stopWatching(const Container& container);
    /// Collects when the objects or the bytes have about doubled, so the work stays in proportion to the script's.
    void collectIfDue(std::int64_t bytesInUse);
    void collect();

private:
    struct Tracked {
        void* address;
        Referent referent;
    };

    static const ClassShape& measure(asITypeInfo& type);
    template <class Visit>
    void forEachLink(const Tracked& from, Visit visit);
    /// Removes from the list, and returns, those that nothing outside it leads to.
    std::vector<Tracked> takeGarbage(bool sparesDestructible);
    static bool awaitsDestructor(const Tracked& tracked);
    static void letGo(const Tracked& tracked);
    void holdContainers();
    void dropContainers();

    std::vector<Tracked> m_tracked; ///< Oldest first.
    std::vector<Container*> m_watched;
    bool m_isCollecting = false;
    std::size_t m_survivors = 0;
    std::int64_t m_survivingBytes = 0;
};

} // namespace fulcrum::script
