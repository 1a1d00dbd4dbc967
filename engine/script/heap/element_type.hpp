#pragma once

#include "script/heap/heap.hpp"
#include "script/host.hpp"

#include <cstring>

namespace fulcrum::script {

/// How a container holds the values of one of its subtypes, in slots that can be moved as bytes. A slot of zeros is
/// vacant. Making, copying, comparing and freeing a script class can run its code.
class ElementType {
public:
    static constexpr std::size_t largestSlot = 16;
    using Slot = std::array<std::uint64_t, largestSlot / sizeof(std::uint64_t)>;

    ElementType(asIScriptEngine& engine, int typeId);

    /// Whether a container can hold the type: one that is not a handle needs a default constructor.
    static bool isStorable(asIScriptEngine& engine, int typeId);
    /// Whether a value of it could lead back to the container.
    static bool canFormCycles(asIScriptEngine& engine, int typeId);
    /// Whether keyOf works on it.
    static bool isKey(asIScriptEngine& engine, int typeId);

    int typeId() const { return m_typeId; }
    asITypeInfo* info() const { return m_info; }
    std::size_t slotSize() const { return m_slotSize; }
    /// The slot is the whole value: a number, a flag, an enum or a small struct such as Vec2.
    bool isPlain() const { return m_kind == Kind::Plain; }
    bool isHandle() const { return m_kind == Kind::Handle; }
    Referent referent() const { return m_referent; }

    /// The address that a script takes for the value in a slot.
    void* valueIn(void* slot) const { return m_kind == Kind::Object ? *static_cast<void**>(slot) : slot; }
    /// A slot that owns a copy of `value` or, for null, the default value.
    Slot make(const void* value) const;
    void destroy(const void* slot) const {
        if (void* object = m_kind == Kind::Plain ? nullptr : *static_cast<void* const*>(slot))
            release(object, m_referent, *m_info);
    }
    void copySlot(void* to, const void* from) const {
        // A size that the compiler knows needs no call.
        if (m_slotSize == 8) return void(std::memcpy(to, from, 8));
        if (m_slotSize == 4) return void(std::memcpy(to, from, 4));
        std::memcpy(to, from, m_slotSize);
    }

    /// These take values, and throw InputError for a class that lacks opEquals or opCmp.
    bool equals(const void* a, const void* b) const;
    bool isLess(const void* a, const void* b) const;
    /// Bytes that are equal when the values are. A handle stands for the identity of its object.
    std::string keyOf(const void* value) const;

private:
    enum class Kind : std::uint8_t { Plain, Handle, Object };

    const void* objectOf(const void* value) const;
    long double numberOf(const void* value) const;
    asIScriptFunction* comparison(const char* name, int returnTypeId) const;

    asIScriptEngine* m_engine;
    asITypeInfo* m_info;
    int m_typeId;
    Kind m_kind = Kind::Plain;
    Referent m_referent = Referent::Other;
    bool m_isString = false;
    bool m_isReal = false; ///< Made of doubles, whose two zeros are equal.
    std::size_t m_slotSize = sizeof(void*);
};

} // namespace fulcrum::script
