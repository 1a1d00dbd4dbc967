// What holds at each instruction, whichever way it is reached.

#include "script/jit/program.hpp"
#include "script/jit/signature.hpp"

#include <algorithm>
#include <map>

namespace fulcrum::script::jit {
namespace {

int growthOf(const Instruction& instruction) {
    const int arguments = instruction.callee ? Signature(*instruction.callee).dwords : 0;
    if (instruction.op == asBC_ALLOC) {
        // The instruction supplies the object. It takes the destination's address too, except for a script's class.
        return (instruction.callee ? 2 - arguments : 0) - (instruction.callsScript() ? 0 : 2);
    }
    if (instruction.callee) return -arguments;
    return instruction.op == asBC_RET || instruction.op == doNothing ? 0 : asBCInfo[instruction.op].stackInc;
}

/// By depth, the variables whose numbers VAR has pushed for a later instruction to look up.
using Placeholders = std::map<int, int>;

void followPlaceholders(Instruction& instruction, Placeholders& placeholders) {
    if (instruction.op == asBC_VAR) placeholders[instruction.depth + 2] = instruction.slots[0];
    if (instruction.op == asBC_GETOBJ || instruction.op == asBC_GETOBJREF || instruction.op == asBC_GETREF) {
        const auto found = placeholders.extract(instruction.depth - asBC_WORDARG0(instruction.code));
        if (!found) throw Unsupported{};
        instruction.slots[0] = found.mapped();
    }
    if (instruction.op == asBC_SwapPtr) {
        auto top = placeholders.extract(instruction.depth);
        auto under = placeholders.extract(instruction.depth - 2);
        if (top) placeholders[instruction.depth - 2] = top.mapped();
        if (under) placeholders[instruction.depth] = under.mapped();
    }
    placeholders.erase(placeholders.upper_bound(instruction.depth + instruction.growth), placeholders.end());
}

VariableSet setOf(const Instruction& instruction, const Program& program, bool isWritten) {
    VariableSet set = 0;
    for (const Access& access : instruction.accesses) {
        if (access.isWritten == isWritten) set |= program.bitOf(access.place.slot);
    }
    return set;
}

} // namespace

void measureStack(Program& program) {
    struct Arrival {
        int line;
        int depth = 0;
        Placeholders placeholders{};
    };
    std::vector<Arrival> pending{{0}};
    for (const Program::Try& block : program.tries) pending.push_back({block.handler});
    std::vector<Placeholders> seen(program.code.size());
    while (!pending.empty()) {
        Arrival arrival = std::move(pending.back());
        pending.pop_back();
        Instruction& instruction = program.code[arrival.line];
        if (instruction.isReached()) {
            if (instruction.depth != arrival.depth || seen[arrival.line] != arrival.placeholders) throw Unsupported{};
            continue;
        }
        seen[arrival.line] = arrival.placeholders;
        instruction.depth = arrival.depth;
        instruction.growth = growthOf(instruction);
        followPlaceholders(instruction, arrival.placeholders);
        instruction.accesses = accessesOf(instruction, program);
        for (const int line : program.successorsOf(instruction))
            pending.push_back({line, instruction.depth + instruction.growth, arrival.placeholders});
    }
}

void findNulls(Program& program) {
    VariableSet owners = 0;
    for (const Variable& variable : program.variables)
        owners |= variable.isOwner ? program.bitOf(variable.place.slot) : 0;
    for (Instruction& each : program.code) each.nulls = owners;
    for (const int slot : program.parameterOwners) program.code[0].nulls &= ~program.bitOf(slot);
    for (const Program::Try& block : program.tries) program.code[block.handler].nulls = 0;

    for (bool hasChanged = owners != 0; std::exchange(hasChanged, false);) {
        for (const Instruction& each : program.code) {
            if (!each.isReached()) continue;
            const bool clears =
                each.op == asBC_FREE || each.op == asBC_ClrVPtr || each.op == asBC_LOADOBJ || each.op == asBC_GETOBJ;
            const VariableSet written = setOf(each, program, true);
            const VariableSet after = clears ? each.nulls | written : each.nulls & ~written;
            for (const int line : program.successorsOf(each)) {
                VariableSet& nulls = program.code[line].nulls;
                hasChanged |= line <= each.line && (nulls & ~after) != 0;
                nulls &= after;
            }
        }
    }
}

void findLiveness(Program& program) {
    struct Node {
        VariableSet read;
        VariableSet written;
        std::vector<int> successors;
        std::vector<int> handlers{};
    };
    std::vector<Node> nodes;
    for (const Instruction& each : program.code)
        nodes.push_back(
            {setOf(each, program, false) & ~each.nulls, setOf(each, program, true), program.successorsOf(each)});
    // AngelScript looks for a handler by where the script would go on, so the call before a `try` counts too.
    for (const Program::Try& block : program.tries) {
        for (int line = std::max(block.first - 1, 0); line < block.handler; ++line)
            nodes[line].handlers.push_back(block.handler);
    }

    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (auto each = program.code.rbegin(); each != program.code.rend(); ++each) {
            if (!each->isReached()) continue;
            const Node& node = nodes[each->line];
            VariableSet caught = 0;
            for (const int line : node.handlers) caught |= program.code[line].liveBefore;
            each->liveAfter = caught;
            for (const int line : node.successors) each->liveAfter |= program.code[line].liveBefore;
            const VariableSet before = (each->liveAfter & ~node.written) | node.read | caught;
            hasChanged |= std::exchange(each->liveBefore, before) != before;
        }
    }
}

} // namespace fulcrum::script::jit
