#pragma once

#include "script/vm/angelscript.hpp"

#include <memory>
#include <string>

namespace fulcrum::script {

/// A view of one value of a script's. It is good until a script runs again, unless it owns what it shows.
struct Value {
    asIScriptEngine* engine = nullptr;
    void* address = nullptr; ///< Of the number, the handle or the object; null for one that does not exist yet.
    int typeId = asTYPEID_VOID;
    std::shared_ptr<void> owner{};

    /// A copy of what is at `address`, or for a handle another reference to its object.
    static Value keep(asIScriptEngine& engine, void* address, int typeId);

    bool isObject() const { return (typeId & asTYPEID_MASK_OBJECT) != 0; }
    /// An object that is shared by reference, and not copied as a Vec2 is.
    bool isCounted() const { return isObject() && (type()->GetFlags() & asOBJ_VALUE) == 0; }
    /// Through any handle. Null for a number.
    void* object() const;
    /// For a script's object, the class that it really has.
    asITypeInfo* type() const;
    std::string typeName() const;
    /// A number, a flag or an enum, as a script would write it.
    std::string scalarText() const;
};

struct Variable {
    std::string name;
    Value value;
};

} // namespace fulcrum::script
