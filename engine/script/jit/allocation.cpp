// Which variables are followed, and which register each has at a label. Between labels, Frame decides as it goes.

#include "script/jit/program.hpp"
#include "script/jit/registers.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace fulcrum::script::jit {
namespace {

constexpr std::size_t mostVariables = 64;

/// Each loop is taken to run four times.
std::vector<int> weightsOf(const Program& program) {
    constexpr int deepest = 6;
    std::map<int, int> endByHead;
    for (const Instruction& each : program.code) {
        if (each.isJump() && each.target <= each.line) endByHead[each.target] = each.line;
    }
    std::vector<int> changes(program.code.size() + 1);
    for (const auto& [head, end] : endByHead) {
        ++changes[head];
        --changes[end + 1];
    }
    std::partial_sum(changes.begin(), changes.end(), changes.begin());
    for (int& depth : changes) depth = 1 << 2 * std::min(depth, deepest);
    return changes;
}

struct SlotUse {
    int bytes = 0;
    bool staysInMemory = false;
    std::int64_t weight = 0;
    int realness = 0;
};

std::map<int, SlotUse> slotUsesIn(const Program& program) {
    std::map<int, SlotUse> uses;
    for (const Instruction& each : program.code) {
        for (const Access& access : each.accesses) {
            if (access.place.slot == valueRegister.slot) continue;
            SlotUse& use = uses[access.place.slot];
            use.staysInMemory |= access.isAddressTaken || (use.bytes != 0 && use.bytes != access.place.bytes);
            if (!access.isAddressTaken) use.bytes = std::max(use.bytes, access.place.bytes);
            use.weight += program.weights[each.line];
            use.realness += access.realness;
        }
    }
    for (auto& [slot, use] : uses) {
        const auto overlapped = use.bytes == 8 ? uses.find(slot - 1) : uses.end();
        if (overlapped != uses.end()) use.staysInMemory = overlapped->second.staysInMemory = true;
    }
    return uses;
}

/// What a register would save a variable, and cost it.
struct Profit {
    std::int64_t uses = 0;
    std::int64_t writes = 0;
    std::int64_t callsCrossed = 0;
    bool crossesLabel = false;
    VariableSet rivals = 0;
};

std::vector<Profit> profitsIn(const Program& program) {
    std::vector<Profit> profits(program.variables.size());
    const auto profitOf = [&](const Variable& variable) -> Profit& {
        return profits[&variable - program.variables.data()];
    };
    for (const Instruction& each : program.code) {
        const int weight = program.weights[each.line];
        for (const Access& access : each.accesses) {
            const Variable* variable = program.find(access.place.slot);
            if (!variable) continue;
            profitOf(*variable).uses += weight;
            profitOf(*variable).writes += access.isWritten ? weight : 0;
        }
        program.forEach(each.liveAfter, [&](const Variable& variable) {
            profitOf(variable).callsCrossed += each.callsScript() ? weight : 0;
            profitOf(variable).rivals |= each.liveAfter;
        });
        program.forEach(each.isLabel ? each.liveBefore : 0, [&](const Variable& variable) {
            profitOf(variable).crossesLabel = true;
            profitOf(variable).rivals |= each.liveBefore;
        });
    }
    return profits;
}

} // namespace

void chooseVariables(Program& program) {
    program.weights = weightsOf(program);
    const std::map<int, SlotUse> uses = slotUsesIn(program);
    std::vector<std::pair<int, SlotUse>> ranked(uses.begin(), uses.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.second.weight; });

    program.variables.push_back({.place = valueRegister, .registerId = resultId, .isSavedAtLabels = false});
    for (const auto& [slot, use] : ranked) {
        if (use.staysInMemory || slot > program.variableDwords || program.variables.size() == mostVariables) continue;
        const bool isOwner =
            std::ranges::count(program.localOwners, slot) + std::ranges::count(program.parameterOwners, slot) > 0;
        program.variables.push_back({{slot, use.bytes}, use.realness > 0, isOwner});
    }
    for (std::size_t index = 1; index < program.variables.size(); ++index) {
        const auto at = static_cast<std::size_t>(program.variableDwords - program.variables[index].place.slot);
        program.indexBySlot.resize(std::max(program.indexBySlot.size(), at + 1));
        program.indexBySlot[at] = static_cast<std::uint8_t>(index);
    }
}

void assignRegisters(Program& program) {
    const std::vector<Profit> profits = profitsIn(program);
    const auto gainOf = [&](std::size_t index) { return profits[index].uses - profits[index].callsCrossed; };
    std::vector<std::size_t> order(profits.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, std::greater{}, gainOf);

    for (const std::size_t index : order) {
        Variable& variable = program.variables[index];
        if (!profits[index].crossesLabel || gainOf(index) <= 0) continue;
        unsigned taken = 0;
        program.forEach(profits[index].rivals, [&](const Variable& rival) {
            if (rival.registerId != Variable::inMemory) taken |= 1U << rival.registerId;
        });
        for (const int id : variable.isReal ? std::span<const int>(lastingReals) : lastingWholes) {
            if (taken & (1U << id)) continue;
            variable.registerId = id;
            variable.isSavedAtLabels = variable.isOwner || profits[index].writes <= profits[index].callsCrossed;
            break;
        }
    }
}

} // namespace fulcrum::script::jit
