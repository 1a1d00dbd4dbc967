// The methods of arrays and grids that inner loops call.

#include "script/heap/element_type.hpp"
#include "script/heap/layout.hpp"
#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

x86::Mem memberAt(Emitter& out, int offset, int bytes) {
    return out.frame.pointee(out.frame.top(), bytes).cloneAdjusted(offset);
}

ElementType elementTypeOf(const Emitter& out) {
    const asITypeInfo& container = *out.now().callee->GetObjectType();
    return {*container.GetEngine(), container.GetSubTypeId()};
}

/// `index` has been checked, and is overwritten.
void returnElement(Emitter& out, const Layout::Items& items, const x86::Gp& index) {
    const ElementType type = elementTypeOf(out);
    const x86::Mem first = memberAt(out, items.bytes, 8);
    if (std::has_single_bit(type.slotSize()) && type.slotSize() <= 8) {
        out.code.mov(scratch, first);
        out.code.lea(index, x86::ptr(scratch, index, std::countr_zero(type.slotSize())));
    } else {
        out.code.imul(index, type.slotSize());
        out.code.add(index, first);
    }
    const bool isInSlot = type.isPlain() || type.isHandle();
    if (!isInSlot) out.code.mov(index, x86::ptr(index));
    out.frame.set(valueRegister, Value::in(index, isInSlot));
}

void arrayElement(Emitter& out, bool isLast) {
    const x86::Mem size = memberAt(out, Layout::arrayItems.size, 4);
    const x86::Gp index = out.frame.freshWhole();
    if (isLast) {
        out.code.mov(index.r32(), size);
        out.code.dec(index.r32());
    } else {
        out.code.emit(x86::Inst::kIdMov, index.r32(), out.frame.wholeOperand(out.argument(1)));
    }
    out.code.cmp(index.r32(), size); // Without sign, so a negative one fails too.
    out.leaveIf(Condition::kAE);
    returnElement(out, Layout::arrayItems, index);
}

/// Only where there is room, and the element is plain or a handle that is counted in place.
bool arrayAppend(Emitter& out) {
    const ElementType type = elementTypeOf(out);
    const int counter = type.isHandle() ? counterOf(out, *type.info()) : 0;
    if (!type.isPlain() && counter == 0) return false;
    Assembly& code = out.code;
    out.frame.settle();
    const auto bytes = static_cast<int>(type.slotSize());
    const x86::Mem value = out.frame.pointee(out.argument(1));
    const x86::Mem size = memberAt(out, Layout::arrayItems.size, 8);
    const x86::Gp slot = out.frame.freshWhole();
    const Label done = code.newLabel();
    const Label full = callNativeAside(out, done);
    code.mov(slot, size);
    code.cmp(slot, memberAt(out, Layout::arrayItems.capacity, 8));
    code.jae(full);
    code.cmp(memberAt(out, Layout::arrayItems.isLocked, 1), 0);
    code.jne(full);
    code.imul(slot, bytes);
    code.add(slot, memberAt(out, Layout::arrayItems.bytes, 8));
    code.inc(size);
    for (int at = 0; at < bytes;) {
        const x86::Gp part = partOf(scratch, std::bit_floor(std::min<unsigned>(bytes - at, 8)));
        code.mov(part, value.cloneAdjusted(at));
        code.mov(x86::ptr(slot, at), part);
        at += static_cast<int>(part.size());
    }
    if (counter != 0) {
        code.test(scratch, scratch);
        code.jz(done);
        code.inc(x86::dword_ptr(scratch, counter));
    }
    code.bind(done);
    return true;
}

std::array<x86::Gp, 2> coordinatesOf(Emitter& out, bool isCell) {
    if (!isCell) return {out.frame.whole(out.argument(1)), out.frame.whole(out.argument(2))};
    const x86::Mem cell = out.frame.pointee(out.argument(1), 4);
    std::array<x86::Gp, 2> loaded{out.frame.freshWhole().r32(), out.frame.freshWhole().r32()};
    out.code.mov(loaded[0], cell);
    out.code.mov(loaded[1], cell.cloneAdjusted(4));
    return loaded;
}

void gridElement(Emitter& out, bool isCell) {
    const auto [x, y] = coordinatesOf(out, isCell);
    const x86::Mem width = memberAt(out, Layout::gridWidth, 4);
    const x86::Gp index = out.frame.freshWhole();
    const Label outside = out.exit();
    out.code.cmp(x, width);
    out.code.jae(outside);
    out.code.cmp(y, memberAt(out, Layout::gridHeight, 4));
    out.code.jae(outside);
    out.code.mov(index.r32(), y);
    out.code.imul(index.r32(), width);
    out.code.add(index.r32(), x);
    returnElement(out, Layout::gridItems, index);
}

void gridIsInside(Emitter& out, bool isCell) {
    const auto [x, y] = coordinatesOf(out, isCell);
    const x86::Mem width = memberAt(out, Layout::gridWidth, 4);
    const x86::Mem height = memberAt(out, Layout::gridHeight, 4);
    const Label done = out.code.newLabel();
    out.code.cmp(x, width);
    out.code.short_().jae(done);
    out.code.cmp(y, height);
    out.code.bind(done);
    out.frame.set(valueRegister, Value::flags(Condition::kB));
}

} // namespace

bool emitContainerShortcut(Emitter& out, Shortcut shortcut) {
    const auto returnMember = [&](int offset) {
        const x86::Mem member = memberAt(out, offset, 4);
        const x86::Gp result = out.frame.freshWhole();
        out.code.mov(result.r32(), member);
        out.frame.set(valueRegister, Value::in(result));
    };
    switch (shortcut) {
    case Shortcut::ArrayElement: arrayElement(out, false); break;
    case Shortcut::ArrayLast: arrayElement(out, true); break;
    case Shortcut::ArrayAppend: return arrayAppend(out);
    case Shortcut::ArrayLength: returnMember(Layout::arrayItems.size); break;
    case Shortcut::ArrayIsEmpty:
        out.code.cmp(memberAt(out, Layout::arrayItems.size, 4), 0);
        out.frame.set(valueRegister, Value::flags(Condition::kEqual));
        break;
    case Shortcut::GridElement: gridElement(out, false); break;
    case Shortcut::GridElementAtCell: gridElement(out, true); break;
    case Shortcut::GridIsInside: gridIsInside(out, false); break;
    case Shortcut::GridIsInsideCell: gridIsInside(out, true); break;
    case Shortcut::GridWidth: returnMember(Layout::gridWidth); break;
    case Shortcut::GridHeight: returnMember(Layout::gridHeight); break;
    default: return false;
    }
    return true;
}

} // namespace fulcrum::script::jit
