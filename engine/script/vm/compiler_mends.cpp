// AngelScript 2.35.1 compiles some ordinary expressions wrongly, and a student would be blamed for the result. Its
// compiler calls these in place of four of its own functions.

#include "script/vm/compiler.hpp"

namespace fulcrum::script::internals {
namespace {

/// While it lives, no new temporary takes a slot that those expressions use.
class Reservation {
public:
    Reservation(Compiler* compiler, std::span<Expression* const> expressions) : m_slots(reservedSlots.of(compiler)) {
        for (const Expression* expression : expressions) listSlotsUsed(expression, m_slots);
    }
    Reservation(const Reservation&) = delete;
    ~Reservation() { m_slots.length = m_lengthBefore; }

private:
    List<int>& m_slots;
    asUINT m_lengthBefore = m_slots.length;
};

/// Whether it is the whole of an operand of that kind of node. The parser wraps each operand as an assignment.
bool isOperandOf(const SyntaxNode& node, int kind) {
    return !node.next && node.parent && node.parent->parent && node.parent->parent->kind == kind;
}

void convertToHandle(Compiler* compiler, Expression* value, const SyntaxNode* node) {
    DataType handle = value->type;
    handle.isReference = handle.isReadOnly = false;
    makeHandle(&handle, true, false);
    if (value->type.isReadOnly) makeHandleToConst(&handle, true);
    convert(compiler, value, handle, node);
}

} // namespace

/// Every expression comes through here, whether or not it has a `?`.
int compileCondition(Compiler* compiler, const SyntaxNode* node, Expression* value) {
    if (const int status = stockCompileCondition(compiler, node, value); status < 0) {
        makeDummy(&value->type); // Or, in an initialiser list, an assertion would end the program.
        return status;
    }
    // `c ? a : b` would keep the slot of `c`, and so a handle would be taken for its object.
    if (node->firstChild->next && !value->isVariable && !value->isTemporary) value->slot = 0;

    const bool isBranch = isOperandOf(*node, SyntaxNode::condition);
    // In `a[i + 1] += grid.width`, a getter that was called later would take a slot that the left side overwrites.
    if ((isBranch || isOperandOf(*node, SyntaxNode::assignment)) && callGetter(compiler, value, node) < 0) return -1;
    // `?:` would copy an object, and so slice one of a derived class, or crash if the other branch is a handle.
    if (isBranch && value->type.isObject()) convertToHandle(compiler, value, node);
    return 0;
}

/// A handle that a call has returned would be taken for a new object, and so be passed by value with no copy.
int prepareArgument(Compiler* compiler, DataType* parameter, Expression* value, const SyntaxNode* node, bool isCall,
                    int referenceKind, bool isMakingCopy) {
    if (parameter->isObject() && !parameter->isReference) {
        if (callGetter(compiler, value, node) < 0) return -1;
        if (value->type.isHandle && value->isTemporary && value->isVariable) {
            convert(compiler, value, *parameter, node);
            value->isVariable = false;
        }
    }
    return stockPrepareArgument(compiler, parameter, value, node, isCall, referenceKind, isMakingCopy);
}

/// In `f(a[i], a[i + 1])`, one `&out` argument would take the slot of the other's index.
int prepareFunctionCall(Compiler* compiler, int function, void* code, List<Expression*>& arguments) {
    const Reservation reservation(compiler, arguments.items().first(arguments.length > 1 ? arguments.length : 0));
    return stockPrepareFunctionCall(compiler, function, code, arguments);
}

/// In `return rows[best(scores())]`, the copy would take a slot that the expression itself frees.
void prepareTemporaryVariable(Compiler* compiler, const SyntaxNode* node, Expression* value, bool isForHeap) {
    const Reservation reservation(compiler, {&value, value->type.isHandle ? 0U : 1U});
    stockPrepareTemporaryVariable(compiler, node, value, isForHeap);
}

} // namespace fulcrum::script::internals
