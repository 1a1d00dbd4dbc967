#pragma once

#include "script/heap/memory.hpp"
#include "script/heap/storage.hpp"

namespace fulcrum::script {

/// Base of the template types that scripts keep values in. A new one has one owner: whoever made it.
class Container : public Lockable {
public:
    Container(const Container&) = delete;

    static void* operator new(std::size_t bytes) { return requireBlock(bytes); }
    static void operator delete(void* block) { freeBlock(block); }

    /// `type` is an instance of the template that T is bound as.
    template <class T>
    static std::unique_ptr<T, void (*)(const Container*)> make(asITypeInfo* type) {
        std::unique_ptr<T, void (*)(const Container*)> made(new T(*type),
                                                            [](const Container* each) { each->release(); });
        made->meetCollector();
        return made;
    }

    /// What a template's first subtype must be.
    enum class Subtype : std::uint8_t { Any, Key, Handle };

    /// Declares a template with all that AngelScript needs to count and collect it.
    static TypeBinder bind(Catalog& catalog, const char* declaration, const char* doc, Subtype first = Subtype::Any);
    /// The container that an object is, or null.
    static Container* from(void* object, const asITypeInfo& type);

    void addRef() const { ++m_owners; }
    void release() const;
    int& owners() const { return m_owners; }
    asITypeInfo& type() const { return *m_shared.type; }

    /// Every storage that it has.
    virtual std::vector<Storage*> storages() = 0;

    /// One of its values, as a debugger lists it: under `key` if it has one, or else under `label`.
    struct Listing {
        std::string label;
        const Storage* values;
        std::size_t place;
        const Storage* keys = nullptr;
    };
    /// In the order that a script would take them out.
    virtual std::vector<Listing> list();

protected:
    explicit Container(asITypeInfo& type);
    virtual ~Container();

    const ElementType& subtype(std::size_t index = 0) const { return m_shared.subtypes[index]; }

private:
    friend class Heap;
    friend struct Layout;

    /// What the containers of one type have in common.
    struct Shared {
        asITypeInfo* type;
        Heap* heap;
        std::vector<ElementType> subtypes{};
    };

    static Shared& sharedBy(asITypeInfo& type);
    void meetCollector();

    Shared& m_shared;
    mutable int m_owners = 1;
    int m_placeInHeap = -1; ///< If the heap is watching it.
};

/// The `array<T>` of scripts.
class Array final : public Container {
public:
    using Owned = std::unique_ptr<Array, void (*)(const Container*)>;

    explicit Array(asITypeInfo& type) : Container(type), items(subtype()) {}

    /// An empty array of the type that the running native is declared to return.
    static Owned makeResult();

    /// The same, holding copies of `values`. Return it to the script as a plain handle.
    template <class T>
    static Array* resultOf(const std::vector<T>& values) {
        Owned result = makeResult();
        chargeItems(values.size(), 4);
        for (const T& value : values) result->items.append(&value);
        return result.release();
    }

    /// T must be what the declaration says.
    template <class T>
    std::vector<T> toVector() const {
        chargeItems(items.size(), 4);
        std::vector<T> values;
        values.reserve(items.size());
        for (std::size_t index = 0; index < items.size(); ++index) values.push_back(*static_cast<T*>(items.at(index)));
        return values;
    }

    std::vector<Storage*> storages() override { return {&items}; }

    Storage items;
};

} // namespace fulcrum::script
