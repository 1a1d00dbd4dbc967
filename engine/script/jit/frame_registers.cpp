// Choosing registers, and giving them up for calls and labels.

#include "script/jit/frame.hpp"

#include <algorithm>

namespace fulcrum::script::jit {

int Frame::pin(int id) {
    m_pinned |= 1U << id;
    return id;
}

unsigned Frame::registersInUse() const {
    unsigned used = m_pinned;
    for (const Holding& each : m_holdings) used |= each.value.kind == Value::Kind::Register ? 1U << each.value.id : 0;
    return used;
}

std::optional<int> Frame::idle(bool isReal) const {
    unsigned wanted = 0;
    m_program->forEach(m_now->liveAfter & ~m_program->bitOf(valueRegister.slot), [&](const Variable& variable) {
        wanted |= variable.registerId == Variable::inMemory ? 0 : 1U << variable.registerId;
    });
    for (const unsigned avoided : {registersInUse() | wanted, registersInUse()}) {
        for (const int id : isReal ? std::span<const int>(passingReals) : passingWholes) {
            if (!(avoided & (1U << id))) return id;
        }
    }
    return std::nullopt;
}

int Frame::fresh(bool isReal) {
    if (const std::optional<int> id = idle(isReal)) return pin(*id);
    const auto oldest = std::ranges::find_if(m_holdings, [&](const Holding& each) {
        return each.value.kind == Value::Kind::Register && each.value.isRealRegister() == isReal &&
               !(m_pinned & (1U << each.value.id));
    });
    if (oldest == m_holdings.end()) throw std::logic_error("one instruction wants every register");
    const int id = oldest->value.id;
    claim(id);
    return id;
}

void Frame::claim(int id) {
    pin(id);
    if (std::ranges::none_of(m_holdings, [&](const Holding& each) { return each.value.uses(id); })) return;
    const std::optional<int> refuge = idle(id >= firstRealId);
    if (refuge) write(*refuge, {Value::Kind::Register, false, id}, {0, 8});
    for (Holding& each : m_holdings) {
        if (!each.value.uses(id)) continue;
        if (refuge) {
            each.value.id = *refuge;
        } else {
            spill(each);
        }
    }
}

void Frame::copyTo(int id, Place place) {
    const Value value = peek(place);
    if (value.uses(id) && value.number == 0) return void(pin(id));
    claim(id);
    write(id, peek(place), place);
}

int Frame::resultFor(Place place, bool isReal, int operandId) {
    unsigned kept = 0;
    for (const Holding& each : m_holdings) {
        const bool isNeeded = isOwner(each.place) || (each.place.slot != place.slot && outlivesInstruction(each.place));
        kept |= isNeeded && each.value.kind == Value::Kind::Register ? 1U << each.value.id : 0;
    }
    const Variable* variable = m_program->find(place.slot);
    const int home = variable && variable->isReal == isReal ? variable->registerId : Variable::inMemory;
    const bool isHomeFree =
        home != Variable::inMemory && !(kept & (1U << home)) && (home == operandId || !(m_pinned & (1U << home)));
    if (isHomeFree) return pin(home);
    return operandId >= 0 && !(kept & (1U << operandId)) ? operandId : fresh(isReal);
}

x86::Gp Frame::wholeResult(Place place, const x86::Gp& operand) {
    const Value start = Value::in(operand);
    const int id = resultFor(place, false, start.id);
    write(id, start, place);
    return partOf(x86::gpq(id), place.bytes);
}

x86::Xmm Frame::realResult(Place place, const x86::Xmm& operand) {
    const Value start = Value::in(operand);
    const int id = resultFor(place, true, start.id);
    write(id, start, place);
    return x86::xmm(id - firstRealId);
}

void Frame::save(Holding& holding) {
    if (!std::exchange(holding.isSaved, true)) store(homeOf(holding.place), holding.value);
}

void Frame::spill(Holding& holding) {
    save(holding);
    holding.value = {Value::Kind::Saved, holding.value.isNonNull};
}

void Frame::spill(Place place) {
    Holding* holding = holdingOf(place);
    if (holding && holding->value.kind == Value::Kind::Register) spill(*holding);
}

void Frame::saveAll() {
    settle();
    for (Holding& each : m_holdings) save(each);
}

void Frame::spillForCall(int dwords) {
    for (Holding& each : m_holdings) {
        const bool isArgument = isOnStack(each.place) && each.place.slot > top(dwords).slot;
        if (!isArgument && each.value.kind == Value::Kind::Register && !survivesCall(each.value.id)) spill(each);
    }
}

void Frame::loseRegisters(bool isScript) {
    for (Holding& each : m_holdings) {
        if (each.value.kind != Value::Kind::Register || (!isScript && survivesCall(each.value.id))) continue;
        each.isSaved = true; // Or else it was an argument, which nothing reads again.
        spill(each);
    }
    m_pinned = 0;
}

void Frame::prepareFor(VariableSet live) {
    for (Holding& each : m_holdings) {
        const Variable* variable = m_program->find(each.place.slot);
        const bool isLive = (live & m_program->bitOf(each.place.slot)) != 0;
        if (!variable || variable->isOwner || (isLive && variable->isSavedAtLabels)) save(each);
    }
    m_program->forEach(live, [&](const Variable& variable) {
        if (variable.registerId == Variable::inMemory) return;
        copyTo(variable.registerId, variable.place);
        const Value value{Value::Kind::Register, peek(variable.place).isNonNull, variable.registerId};
        if (Holding* holding = holdingOf(variable.place)) {
            holding->value = value;
        } else {
            m_holdings.push_back({variable.place, value, true});
        }
    });
    m_pinned = 0;
}

void Frame::arriveAt(const Instruction& label) {
    m_holdings.clear();
    m_program->forEach(label.liveBefore & ~label.nulls, [&](const Variable& variable) {
        if (variable.registerId == Variable::inMemory) return;
        m_holdings.push_back(
            {variable.place, {Value::Kind::Register, false, variable.registerId}, variable.isSavedAtLabels});
    });
    m_program->forEach(label.nulls, [&](const Variable& owner) {
        m_holdings.push_back({owner.place, Value::constant(0), true});
    });
}

void Frame::reload() {
    for (const Holding& each : m_holdings) {
        if (each.value.kind != Value::Kind::Register) continue;
        write(each.value.id, {}, each.place);
        if (each.value.number != 0) m_code->sub(x86::gpq(each.value.id), each.value.number);
    }
}

void Frame::doubtFrame() {
    for (Holding& each : m_holdings) each.isHomeNull = false;
}

} // namespace fulcrum::script::jit
