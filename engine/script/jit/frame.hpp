#pragma once

#include "script/jit/assembly.hpp"
#include "script/jit/program.hpp"

#include <optional>

namespace fulcrum::script::jit {

/// What a place holds, as far as is known while code is being written.
struct Value {
    enum class Kind : std::uint8_t {
        Saved,        ///< Whatever the frame has there.
        Constant,     ///< `number`.
        FrameAddress, ///< The frame pointer plus `number`.
        Register,     ///< Register `id` plus `number`.
        Flags,        ///< 1 if the processor's flags meet condition `id`, or else 0.
    };

    Kind kind = Kind::Saved;
    bool isNonNull = false;
    int id = 0;
    std::int64_t number = 0;

    static Value constant(std::int64_t number) { return {Kind::Constant, number != 0, 0, number}; }
    static Value addressOf(Place place) { return {Kind::FrameAddress, true, 0, -4 * place.slot}; }
    static Value in(const x86::Gp& whole, bool isNonNull = false) {
        return {Kind::Register, isNonNull, static_cast<int>(whole.id())};
    }
    static Value in(const x86::Xmm& real) { return {Kind::Register, false, firstRealId + static_cast<int>(real.id())}; }
    static Value flags(Condition condition) { return {Kind::Flags, false, static_cast<int>(condition)}; }

    bool isConstant() const { return kind == Kind::Constant; }
    bool isNull() const { return isConstant() && number == 0; }
    bool isFlags() const { return kind == Kind::Flags; }
    bool uses(int registerId) const { return kind == Kind::Register && id == registerId; }
    bool isWholeRegister() const { return kind == Kind::Register && id < firstRealId && number == 0; }
    bool isRealRegister() const { return kind == Kind::Register && id >= firstRealId; }
    Condition condition() const { return static_cast<Condition>(id); }
};

/// Follows where each variable and operand is, and puts off writing it to AngelScript's frame for as long as it can. A
/// copy remembers that moment, for code that is written later.
///
/// A register that it hands out stays good until the end of the instruction. Only `settle` changes the processor's
/// flags, but anything may write code, so ask for all registers before a branch within one instruction.
class Frame {
public:
    Frame(Assembly& code, const Program& program) : m_code(&code), m_program(&program), m_now(program.code.data()) {}

    void begin(const Instruction& instruction) { m_now = &instruction; }
    /// Forgets what the instruction was the last to need.
    void end();

    /// `offset` dwords under the top of the stack, as it is before the instruction.
    Place top(int offset = 0, int bytes = 8) const {
        return {m_program->variableDwords + m_now->depth - offset, bytes};
    }
    Place pushed(int bytes = 8) const { return top(-bytes / 4, bytes); }
    x86::Mem homeOf(Place place) const;

    Value peek(Place place) const;
    /// The same, but never Saved.
    Value fetch(Place place);
    x86::Gp whole(Place place);
    x86::Xmm real(Place place);
    /// For the second operand of an instruction: a register, memory or a constant.
    asmjit::Operand wholeOperand(Place place);
    asmjit::Operand realOperand(Place place);
    /// The memory that it points to.
    x86::Mem pointee(Place pointer, int bytes = 0);

    void set(Place place, Value value);
    void load(Place place, const x86::Mem& source);
    void store(const x86::Mem& target, const Value& value);
    /// The frame has been written directly.
    void forget(Place place);
    void learnNonNull(Place place);

    x86::Gp freshWhole() { return x86::gpq(fresh(false)); }
    x86::Xmm freshReal() { return x86::xmm(fresh(true) - firstRealId); }
    /// A register for the next value of `place`, which starts as a copy of `operand`. Get the other operands and make
    /// every check first.
    x86::Gp wholeResult(Place place, const x86::Gp& operand);
    x86::Xmm realResult(Place place, const x86::Xmm& operand);
    /// The same, with nothing in it.
    x86::Gp wholeResult(Place place) { return partOf(x86::gpq(resultFor(place, false, -1)), place.bytes); }
    x86::Xmm realResult(Place place) { return x86::xmm(resultFor(place, true, -1) - firstRealId); }
    /// Moves everything out of one register.
    void claim(int id);
    /// Claims it, and puts a copy of `place` there.
    void copyTo(int id, Place place);

    /// Gives an owner a reference that is not counted yet, and may never need to be. `counter` is the count's offset.
    void borrow(Place owner, Value pointer, int counter);
    /// Empties an owner without a release, if it has only borrowed, or can leave its count to one that has.
    bool giveBack(Place owner);
    /// Counts all that is borrowed. It must come before anything that might free an object.
    void settle();
    /// Moves truth values out of the flags.
    void keepFlags();

    /// Brings the frame up to date.
    void saveAll();
    void spill(Place place);
    /// Saves what a call to C++ would lose, except for its arguments, which are the top `dwords` of the stack.
    void spillForCall(int dwords = 0);
    /// After such a call or, with `isScript`, one that keeps no register.
    void loseRegisters(bool isScript = false);
    /// As a bit for each id.
    unsigned registersInUse() const;

    /// Puts these variables where a label expects them. Call `settle` first.
    void prepareFor(VariableSet live);
    void arriveAt(const Instruction& label);
    void forgetAll() { m_holdings.clear(); }
    /// For coming from the interpreter: loads each register from the frame.
    void reload();
    void doubtFrame();

private:
    struct Holding {
        Place place;
        Value value;
        bool isSaved = false;
        bool isHomeNull = false; ///< If it is not saved: the frame still has null.
        int owedCounter = 0;     ///< If it has borrowed.
    };

    Holding* holdingOf(Place place);
    bool isOnStack(Place place) const { return place.slot > m_program->variableDwords; }
    bool isFollowed(Place place) const { return isOnStack(place) || m_program->find(place.slot); }
    bool isOwner(Place place) const;
    bool outlivesInstruction(Place place) const;
    int pin(int id);
    std::optional<int> idle(bool isReal) const;
    int fresh(bool isReal);
    int resultFor(Place place, bool isReal, int operandId);
    int inRegister(Place place, bool isReal);
    void write(int id, const Value& value, Place place);
    void save(Holding& holding);
    void spill(Holding& holding);

    Assembly* m_code;
    const Program* m_program;
    const Instruction* m_now;
    std::vector<Holding> m_holdings; ///< Oldest first. A place with none is Saved.
    unsigned m_pinned = 0;
};

} // namespace fulcrum::script::jit
