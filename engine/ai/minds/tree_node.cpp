#include "ai/minds/behavior_tree.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::ai {

TreeNode::TreeNode(Kind kind, std::string name, std::string argument, double amount,
                   std::vector<Ref<TreeNode>> children)
    : kind(kind), name(std::move(name)), argument(std::move(argument)), amount(amount),
      m_children(std::move(children)) {}

// A plan may be a chain too long to free by recursion, so the outermost destructor does the work.
TreeNode::~TreeNode() {
    thread_local std::vector<Ref<TreeNode>>* orphans = nullptr;
    if (orphans) {
        std::ranges::move(m_children, std::back_inserter(*orphans));
        return;
    }
    orphans = &m_children;
    while (!m_children.empty()) {
        const Ref<TreeNode> last = std::move(m_children.back());
        m_children.pop_back();
    }
    orphans = nullptr;
}

std::size_t TreeNode::add(Ref<TreeNode> child) {
    if (kind < Kind::MemorySequence || kind > Kind::Parallel)
        throw InputError(fmt::format("'{}' cannot take another child", label()),
                         "only a sequence, a selector or a parallel can");
    std::set<const TreeNode*> seen;
    for (std::vector<const TreeNode*> waiting{child.get()}; !waiting.empty();) {
        const TreeNode* next = waiting.back();
        waiting.pop_back();
        if (next == this) {
            throw InputError(fmt::format("'{}' under '{}' would make a cycle", child->label(), label()),
                             "a node cannot be its own descendant; to loop, use bt::repeat");
        }
        if (!seen.insert(next).second) continue;
        for (const Ref<TreeNode>& each : next->m_children) waiting.push_back(each.get());
    }
    m_children.push_back(std::move(child));
    return seen.size();
}

std::string TreeNode::label() const {
    const auto times = [&](const char* verb) { return amount == 0 ? verb : fmt::format("{} ×{:g}", verb, amount); };
    switch (kind) {
    case Kind::Action:
    case Kind::Condition: return argument.empty() ? name : name + " " + argument;
    case Kind::IsSet: return name + " is set";
    case Kind::Wait: return fmt::format("wait {:g} s", amount);
    case Kind::Invert: return "not";
    case Kind::Succeed: return "succeed";
    case Kind::Repeat: return times("repeat");
    case Kind::Retry: return times("retry");
    case Kind::Once: return "once";
    case Kind::TimeLimit: return fmt::format("within {:g} s", amount);
    case Kind::Cooldown: return fmt::format("cool {:g} s", amount);
    case Kind::Precondition: return "while";
    default: return name;
    }
}

} // namespace fulcrum::ai
