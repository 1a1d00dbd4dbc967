// All that Fulcrum knows of AngelScript beyond its public header: where a few members are, and the linker's names for a
// few functions. Debian ships no private headers. tests/script/internals_test.cpp checks them.

#pragma once

#include "script/vm/angelscript.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

static_assert(ANGELSCRIPT_VERSION == 23501 && sizeof(void*) == 8, "measure this file's offsets again");

namespace fulcrum::script::internals {

/// A member of one of AngelScript's classes, by its offset in bytes.
template <class T>
struct Field {
    int offset;

    T& of(const void* object) const {
        return *reinterpret_cast<T*>(static_cast<std::byte*>(const_cast<void*>(object)) + offset);
    }
};

/// The start of an asCArray.
template <class T>
struct List {
    T* first;
    asUINT length;
    asUINT capacity;

    std::span<T> items() const { return {first, length}; }
};

namespace context {
inline constexpr Field<asEContextState> status{24};
inline constexpr Field<bool> isInterrupted{28}; ///< Abort has been called.
inline constexpr Field<asIScriptFunction*> function{32};
inline constexpr Field<asIScriptFunction*> native{40};
inline constexpr Field<List<asPWORD>> calls{48};
inline constexpr Field<List<asDWORD*>> stackBlocks{80};
inline constexpr Field<asUINT> stackIndex{116};
inline constexpr Field<asSVMRegisters> registers{504};

/// An entry of `calls`: where the caller goes on.
struct SavedCall {
    asDWORD* frame;
    asIScriptFunction* function;
    asDWORD* next;
    asDWORD* top;
    asPWORD stackIndex;
    asPWORD forNesting[4]; // NOLINT(modernize-avoid-c-arrays)
};
/// Stack that a call needs besides the function's own.
inline constexpr int spareDwords = 4;
} // namespace context

namespace function {
inline constexpr Field<int> owners{8};
inline constexpr Field<void*> script{320};
inline constexpr Field<int> virtualIndex{332};
inline constexpr Field<void*> native{336};
} // namespace function

/// What function::script points to.
namespace body {
struct Try {
    asUINT start;
    asUINT handler;
};
inline constexpr Field<List<asDWORD>> code{0};
inline constexpr Field<int> variableDwords{32};
inline constexpr Field<List<asITypeInfo*>> objectTypes{40};
inline constexpr Field<List<int>> objectSlots{72};
inline constexpr Field<asUINT> pointerCount{104}; ///< How many of those come first and are pointers.
inline constexpr Field<List<Try>> tries{144};
inline constexpr Field<int> stackDwords{176};
} // namespace body

/// What function::native points to.
namespace native {
inline constexpr Field<void*> address{0};
inline constexpr Field<int> convention{12};
inline constexpr Field<bool> returnsInMemory{16};
inline constexpr Field<bool> returnsReals{17};
inline constexpr Field<bool> takesObjectByValue{28};
inline constexpr Field<bool> addsOwnerToResult{64};
inline constexpr Field<List<std::byte>> cleanups{88};
inline constexpr int plainConvention = 2;
inline constexpr int objectFirstConvention = 12;
} // namespace native

namespace type {
inline constexpr Field<asDWORD> flags{48};
inline constexpr Field<List<void*>> userData{80}; ///< Keys and values by turns.
inline constexpr Field<int> owners{112};
inline constexpr Field<List<asITypeInfo*>> interfaces{184};
inline constexpr Field<List<asUINT>> interfaceStarts{216};
inline constexpr Field<List<asIScriptFunction*>> virtuals{256};

/// The same as GetUserData for a type that has at most one, without taking a lock.
inline void* soleUserData(const asITypeInfo& type) {
    const List<void*>& entries = userData.of(&type);
    return entries.length == 0 ? nullptr : entries.first[1];
}
} // namespace type

namespace object {
inline constexpr Field<const void*> virtualTable{0};
inline constexpr Field<asITypeInfo*> type{8};
inline constexpr Field<int> owners{16};
inline constexpr Field<bool> isDestructed{21};
} // namespace object

inline constexpr Field<List<asIScriptFunction*>> allFunctions{1920}; ///< Of the engine, by id.

namespace imports {
inline constexpr Field<List<void*>> all{2016}; ///< Of the engine, by id without the flag.
inline constexpr int idFlag = 0x40000000;
inline constexpr Field<asIScriptFunction*> signature{0};
inline constexpr Field<int> boundId{32};
} // namespace imports

/// Takes the arguments from the context's stack, and returns how many dwords they were.
int callNative(int id, asIScriptContext*) asm("_ZN11AngelScript18CallSystemFunctionEiPNS_10asCContextE");
/// Only in a catch block.
void translateException(asIScriptContext*) asm("_ZN11AngelScript10asCContext18HandleAppExceptionEv");
/// Finds stack for the current function, clears its pointers and takes its first step.
void beginFunction(asIScriptContext*) asm("_ZN11AngelScript10asCContext21PrepareScriptFunctionEv");
/// Gives up the hold that an instruction has on a type.
int releaseFromCode(asITypeInfo*) asm("_ZN11AngelScript11asCTypeInfo15ReleaseInternalEv");
void runDestructors(void* object) asm("_ZN11AngelScript15asCScriptObject14CallDestructorEv");
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
extern const void* const objectVirtuals[] asm("_ZTVN11AngelScript15asCScriptObjectE");

} // namespace fulcrum::script::internals
