// Reading and writing places.

#include "script/jit/frame.hpp"

#include <algorithm>

namespace fulcrum::script::jit {

using Kind = Value::Kind;

Frame::Holding* Frame::holdingOf(Place place) {
    const auto found = std::ranges::find(m_holdings, place.slot, [](const Holding& each) { return each.place.slot; });
    return found == m_holdings.end() ? nullptr : &*found;
}

bool Frame::isOwner(Place place) const {
    const Variable* variable = m_program->find(place.slot);
    return variable && variable->isOwner;
}

bool Frame::outlivesInstruction(Place place) const {
    if (isOnStack(place)) return place.slot <= top(-m_now->growth).slot;
    return (m_now->liveAfter & m_program->bitOf(place.slot)) != 0;
}

void Frame::end() {
    for (Holding& each : m_holdings) {
        if (outlivesInstruction(each.place) || !isOwner(each.place) || each.value.isConstant()) continue;
        if (each.owedCounter != 0) settle();
        spill(each);
    }
    std::erase_if(m_holdings,
                  [&](const Holding& each) { return !outlivesInstruction(each.place) && !isOwner(each.place); });
    m_pinned = 0;
}

x86::Mem Frame::homeOf(Place place) const {
    if (place.slot == valueRegister.slot)
        return inContext(internals::context::registers, offsetof(asSVMRegisters, valueRegister), place.bytes);
    return x86::ptr(framePointer, -4 * place.slot, place.bytes);
}

Value Frame::peek(Place place) const {
    const Holding* holding = const_cast<Frame*>(this)->holdingOf(place);
    Value value = holding ? holding->value : Value{};
    // A method that is called on null is left to the interpreter.
    value.isNonNull |= place.slot == 0 && m_program->function.GetObjectType() != nullptr;
    return value;
}

Value Frame::fetch(Place place) {
    Value value = peek(place);
    if (value.kind == Kind::Saved) {
        const Variable* variable = m_program->find(place.slot);
        value = {Kind::Register, value.isNonNull, inRegister(place, variable && variable->isReal)};
    }
    if (value.kind == Kind::Register) pin(value.id);
    return value;
}

int Frame::inRegister(Place place, bool isReal) {
    Value value = peek(place);
    if (isReal ? value.isRealRegister() : value.isWholeRegister()) return pin(value.id);
    if (value.kind == Kind::Register) pin(value.id);
    const Variable* variable = m_program->find(place.slot);
    const bool canGoHome = variable && variable->registerId != Variable::inMemory && variable->isReal == isReal &&
                           !(registersInUse() & (1U << variable->registerId));
    const int id = canGoHome ? pin(variable->registerId) : fresh(isReal);
    Holding* holding = holdingOf(place);
    write(id, value, holding ? holding->place : place);
    if (value.kind != Kind::Saved || !isFollowed(place)) return id;
    value = {Kind::Register, value.isNonNull, id};
    if (holding) {
        holding->value = value;
    } else {
        m_holdings.push_back({place, value, true});
    }
    return id;
}

x86::Gp Frame::whole(Place place) {
    return partOf(x86::gpq(inRegister(place, false)), place.bytes);
}

x86::Xmm Frame::real(Place place) {
    return x86::xmm(inRegister(place, true) - firstRealId);
}

asmjit::Operand Frame::wholeOperand(Place place) {
    const Value value = peek(place);
    if (value.isConstant() && fitsDword(value.number)) return asmjit::Imm(value.number);
    if (value.kind == Kind::Saved && !outlivesInstruction(place)) return homeOf(place);
    return whole(place);
}

asmjit::Operand Frame::realOperand(Place place) {
    const Value value = peek(place);
    if (value.isConstant()) return m_code->pooled(value.number);
    if (value.kind == Kind::Saved && !outlivesInstruction(place)) return homeOf(place);
    return real(place);
}

x86::Mem Frame::pointee(Place pointer, int bytes) {
    const Value value = peek(pointer);
    const auto offset = static_cast<int>(value.number);
    if (value.kind == Kind::FrameAddress) return x86::ptr(framePointer, offset, bytes);
    if (value.isConstant() && m_code->isNear(value.number)) return m_code->absolute(value.number, bytes);
    if (value.kind == Kind::Register && !value.isRealRegister())
        return x86::ptr(x86::gpq(pin(value.id)), offset, bytes);
    return x86::ptr(whole(pointer), 0, bytes);
}

void Frame::set(Place place, Value value) {
    if (!isFollowed(place)) return store(homeOf(place), value);
    if (value.isConstant() && place.bytes == 4) value.number = static_cast<std::int32_t>(value.number);
    const Holding* old = holdingOf(place);
    if (old && old->owedCounter != 0) settle();
    const bool isHomeNull = old && isOwner(place) && (old->isSaved ? old->value.isNull() : old->isHomeNull);
    forget(place);
    m_holdings.push_back({place, value, isHomeNull && value.isNull(), isHomeNull});
}

void Frame::forget(Place place) {
    std::erase_if(m_holdings, [&](const Holding& each) { return each.place.slot == place.slot; });
}

void Frame::learnNonNull(Place place) {
    const Value value = peek(place);
    if (!value.isWholeRegister()) return;
    for (Holding& each : m_holdings) each.value.isNonNull |= each.value.uses(value.id);
}

void Frame::load(Place place, const x86::Mem& source) {
    const Variable* variable = m_program->find(place.slot);
    if (variable && variable->isReal && source.size() >= 4) {
        const x86::Xmm result = realResult(place);
        m_code->emit(source.size() == 4 ? x86::Inst::kIdMovss : x86::Inst::kIdMovsd, result, source);
        return set(place, Value::in(result));
    }
    const x86::Gp result = wholeResult(place);
    m_code->emit(source.size() < 4 ? x86::Inst::kIdMovzx : x86::Inst::kIdMov, result, source);
    set(place, Value::in(result));
}

void Frame::store(const x86::Mem& target, const Value& value) {
    const auto bytes = static_cast<int>(target.size());
    if (value.isConstant() && fitsDword(value.number)) {
        const int unusedBits = 64 - 8 * bytes;
        m_code->mov(target, value.number << unusedBits >> unusedBits);
    } else if (value.isRealRegister() && bytes >= 4) {
        m_code->emit(bytes == 4 ? x86::Inst::kIdMovss : x86::Inst::kIdMovsd, target, x86::xmm(value.id - firstRealId));
    } else if (value.isWholeRegister()) {
        m_code->mov(target, partOf(x86::gpq(value.id), bytes));
    } else {
        write(scratchId, value, {0, 8});
        m_code->mov(target, partOf(scratch, bytes));
    }
}

/// It leaves the flags as they are.
void Frame::write(int id, const Value& value, Place place) {
    Assembly& code = *m_code;
    if (value.uses(id) && value.number == 0) return;
    if (id >= firstRealId) {
        const x86::Xmm target = x86::xmm(id - firstRealId);
        if (value.kind == Kind::Saved) {
            code.emit(place.bytes == 4 ? x86::Inst::kIdMovss : x86::Inst::kIdMovsd, target, homeOf(place));
        } else if (value.isConstant()) {
            code.movsd(target, code.pooled(value.number));
        } else if (value.isRealRegister()) {
            code.movaps(target, x86::xmm(value.id - firstRealId));
        } else {
            const int source = value.isWholeRegister() ? value.id : scratchId;
            write(source, value, place);
            code.movq(target, x86::gpq(source));
        }
        return;
    }
    const x86::Gpq target = x86::gpq(id);
    if (value.kind == Kind::Saved) {
        code.mov(partOf(target, place.bytes), homeOf(place));
    } else if (value.isConstant()) {
        code.mov(target, value.number);
    } else if (value.isFlags()) {
        code.set(value.condition(), target.r8());
        code.movzx(target.r32(), target.r8());
    } else if (value.isRealRegister()) {
        code.movq(target, x86::xmm(value.id - firstRealId));
    } else if (value.isWholeRegister()) {
        code.mov(target, x86::gpq(value.id));
    } else {
        code.lea(target,
                 x86::ptr(x86::gpq(value.kind == Kind::Register ? value.id : frameId), static_cast<int>(value.number)));
    }
}

void Frame::keepFlags() {
    for (Holding& each : m_holdings) {
        if (!each.value.isFlags()) continue;
        const Value flags = each.value;
        const int id = fresh(false);
        write(id, flags, each.place);
        for (Holding& alias : m_holdings) {
            if (alias.value.isFlags() && alias.value.id == flags.id) alias.value = {Kind::Register, false, id};
        }
    }
}

void Frame::borrow(Place owner, Value pointer, int counter) {
    set(owner, pointer);
    m_holdings.back().owedCounter = counter;
}

bool Frame::giveBack(Place owner) {
    Holding* holding = holdingOf(owner);
    if (!holding) return false;
    const auto borrower = std::ranges::find_if(m_holdings, [&](const Holding& each) {
        return each.owedCounter != 0 && holding->value.isWholeRegister() && each.value.uses(holding->value.id);
    });
    if (holding->owedCounter == 0 && borrower == m_holdings.end()) return false;
    (holding->owedCounter != 0 ? *holding : *borrower).owedCounter = 0;
    set(owner, Value::constant(0));
    return true;
}

void Frame::settle() {
    for (Holding& each : m_holdings) {
        if (each.owedCounter == 0) continue;
        keepFlags();
        const x86::Gpq pointer = x86::gpq(each.value.isWholeRegister() ? each.value.id : scratchId);
        write(static_cast<int>(pointer.id()), each.value, each.place);
        const Label done = m_code->newLabel();
        if (!each.value.isNonNull) {
            m_code->test(pointer, pointer);
            m_code->short_().jz(done);
        }
        m_code->inc(x86::dword_ptr(pointer, std::exchange(each.owedCounter, 0)));
        m_code->bind(done);
    }
}

} // namespace fulcrum::script::jit
