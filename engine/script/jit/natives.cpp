// Calls from script to C++.

#include "script/jit/emitter.hpp"

#include <algorithm>

namespace fulcrum::script::jit {
namespace {

using Argument = Signature::Argument;
using Word = std::uint64_t;

/// The guard takes the last register for the native's address.
constexpr int mostWholeArguments = wholeArguments.size() - 1;

template <class Half>
struct RegisterPair {
    Half low;
    Half high;
};

/// Passes on every register that could be an argument. An exception cannot unwind through machine code.
template <class Half>
RegisterPair<Half> guard(Word a, Word b, Word c, Word d, Word e,
                         RegisterPair<Half> (*native)(Word, Word, Word, Word, Word, double, double, double, double,
                                                      double, double, double, double),
                         double s, double t, double u, double v, double w, double x, double y, double z) {
    try {
        return native(a, b, c, d, e, s, t, u, v, w, x, y, z);
    } catch (...) {
        internals::translateException(asGetActiveContext());
        return {};
    }
}

int resultBytesOf(const Emitter& out, const Signature& signature) {
    return static_cast<int>(out.routine.function->GetEngine()->GetTypeInfoById(signature.resultTypeId)->GetSize());
}

bool canCallDirectly(const Emitter& out, const Signature& signature, const void* native) {
    namespace fields = internals::native;
    const int convention = fields::convention.of(native);
    if (convention != fields::plainConvention && convention != fields::objectFirstConvention) return false;
    if (fields::takesObjectByValue.of(native) || fields::addsOwnerToResult.of(native) ||
        fields::cleanups.of(native).length > 0)
        return false;
    if (signature.result == Signature::Result::AtAddress && !fields::returnsInMemory.of(native)) {
        const int bytes = resultBytesOf(out, signature);
        if (bytes != 4 && bytes != 8 && bytes != 16) return false;
    }
    const auto count = [&](Argument::Kind kind) {
        return std::ranges::count(signature.arguments, kind, &Argument::kind);
    };
    const auto reals = count(Argument::Kind::Real);
    return count(Argument::Kind::AnyType) == 0 && reals <= realArgumentCount &&
           std::ssize(signature.arguments) - reals <= mostWholeArguments;
}

void passArguments(Emitter& out, const Signature& signature, bool returnsInMemory) {
    std::size_t wholes = returnsInMemory ? 1 : 0;
    int reals = 0;
    for (const Argument& argument : signature.arguments) {
        const Place place = out.placeOf(argument);
        if (argument.kind != Argument::Kind::ResultAddress) {
            out.frame.copyTo(
                argument.kind == Argument::Kind::Real ? firstRealId + reals++ : wholeArguments.at(wholes++), place);
        } else if (returnsInMemory) {
            out.frame.copyTo(wholeArguments[0], place);
        }
    }
}

void storeStruct(Emitter& out, Place address, int bytes, bool isReals) {
    out.frame.claim(static_cast<int>(x86::rax.id()));
    out.frame.claim(static_cast<int>(x86::rdx.id()));
    const x86::Mem target = out.frame.pointee(address, std::min(bytes, 8));
    out.frame.store(target, isReals ? Value::in(x86::xmm0) : Value::in(x86::rax));
    if (bytes > 8) out.frame.store(target.cloneAdjusted(8), isReals ? Value::in(x86::xmm1) : Value::in(x86::rdx));
}

void callDirectly(Emitter& out, const Signature& signature, const void* native) {
    Frame& frame = out.frame;
    const asIScriptFunction& callee = *out.now().callee;
    const bool returnsInMemory = internals::native::returnsInMemory.of(native);
    const bool returnsReals = internals::native::returnsReals.of(native);
    const bool returnsStruct = signature.result == Signature::Result::AtAddress && !returnsInMemory;
    const Place resultAddress = frame.top(takesObject(callee) ? 2 : 0);

    frame.settle();
    frame.spillForCall(signature.dwords);
    if (returnsStruct) frame.spill(resultAddress);
    passArguments(out, signature, returnsInMemory);
    out.publish(&callee);
    out.code.mov(x86::gpq(wholeArguments.back()), bitsOf(internals::native::address.of(native)));
    out.code.callFunction(returnsReals ? bitsOf(guard<double>) : bitsOf(guard<Word>));
    frame.loseRegisters();
    out.code.mov(inContext(internals::context::native), 0);

    if (returnsStruct) storeStruct(out, resultAddress, resultBytesOf(out, signature), returnsReals);
    if (signature.result == Signature::Result::Handle) {
        const asITypeInfo* type = callee.GetEngine()->GetTypeInfoById(signature.resultTypeId);
        frame.store(inRegisters(offsetof(asSVMRegisters, objectType)), Value::constant(bitsOf(type)));
        frame.store(inRegisters(offsetof(asSVMRegisters, objectRegister)), Value::in(x86::rax));
    }
    out.checkStatus();
    frame.set(valueRegister, returnsReals ? Value::in(x86::xmm0) : Value::in(x86::rax));
}

void callThroughAngelScript(Emitter& out) {
    out.frame.saveAll();
    out.publish();
    out.code.mov(x86::edi, out.now().callee->GetId());
    out.code.mov(x86::rsi, x86::gpq(contextId));
    out.code.callFunction(bitsOf(internals::callNative));
    out.frame.loseRegisters();
    out.frame.forget(valueRegister);
    out.checkStatus();
}

void callNative(Emitter& out) {
    const Signature signature(*out.now().callee);
    const void* native = internals::function::native.of(out.now().callee);
    if (canCallDirectly(out, signature, native)) return callDirectly(out, signature, native);
    callThroughAngelScript(out);
}

} // namespace

Label callNativeAside(Emitter& out, const Label& resume) {
    out.frame.doubtFrame();
    return out.later([&out, resume] {
        Frame expected = out.frame;
        out.frame.saveAll();
        callNative(out);
        out.frame = std::move(expected);
        out.frame.reload();
        out.code.jmp(resume);
    });
}

bool emitNative(Emitter& out) {
    if (out.now().op != asBC_CALLSYS && out.now().op != asBC_Thiscall1) return false;
    const asIScriptFunction& callee = *out.now().callee;
    if (takesObject(callee)) out.requireNonNull(out.frame.top());
    const Shortcut shortcut = out.jit.shortcutOf(callee);
    if (emitContainerShortcut(out, shortcut) || emitMathsShortcut(out, shortcut)) return true;

    callNative(out);
    return true;
}

} // namespace fulcrum::script::jit
