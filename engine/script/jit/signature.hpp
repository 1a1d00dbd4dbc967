#pragma once

#include "script/vm/angelscript.hpp"

#include <cstdint>
#include <vector>

namespace fulcrum::script::jit {

bool takesObject(const asIScriptFunction& function);

/// How a function's arguments lie on AngelScript's stack, and where its result goes.
struct Signature {
    struct Argument {
        enum class Kind : std::uint8_t {
            This,
            ResultAddress,
            Integer,
            Real,
            Reference,
            Owned,   ///< A handle, or an object by value, that the callee must free.
            AnyType, ///< A reference, and then the id of its type.
        };

        Kind kind;
        int dwords;
        int offset; ///< In dwords from the top of the stack.
        int typeId = 0;
    };

    enum class Result : std::uint8_t { Nothing, Value, Handle, AtAddress };

    explicit Signature(const asIScriptFunction& function);

    std::vector<Argument> arguments; ///< From the top of the stack.
    int dwords = 0;
    Result result = Result::Nothing;
    int resultTypeId = asTYPEID_VOID;
};

} // namespace fulcrum::script::jit
