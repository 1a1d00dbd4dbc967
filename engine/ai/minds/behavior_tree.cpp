#include "ai/minds/behavior_tree.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

namespace fulcrum::ai {

using Status = BehaviorTree::Status;

BehaviorTree::BehaviorTree(TreeNode& root) {
    copy(root, 1);
}

int BehaviorTree::copy(TreeNode& plan, int depth) {
    if (m_nodes.size() == TreeNode::mostNodes) throw InputError("the tree has more than 10,000 nodes");
    if (depth > TreeNode::deepest) throw InputError("the tree is more than 200 deep");
    if (plan.kind == TreeNode::Kind::Parallel && plan.amount > static_cast<double>(plan.children().size())) {
        throw InputError(fmt::format("the parallel '{}' needs {:g} successes, but its children number {}", plan.name,
                                     plan.amount, plan.children().size()));
    }
    const int index = static_cast<int>(m_nodes.size());
    m_nodes.push_back({&plan});
    for (const Ref<TreeNode>& child : plan.children()) {
        const int copied = copy(*child, depth + 1);
        m_nodes[index].children.push_back(copied);
    }
    return index;
}

Status BehaviorTree::tick(Agent& agent, const Blackboard& blackboard, double seconds) {
    for (const int index : m_reached) m_nodes[index].status.reset();
    m_reached.clear();
    m_now += seconds;
    return visit(0, {agent, blackboard});
}

void BehaviorTree::reset(Agent& agent) {
    halt(0, agent);
    for (Node& node : m_nodes) node = {node.plan, node.children};
}

void BehaviorTree::halt(int index, Agent& agent) {
    Node& node = m_nodes[index];
    if (!std::exchange(node.isRunning, false)) return;
    if (node.plan->kind == TreeNode::Kind::Action) agent.onHalted(index);
    for (const int child : node.children) halt(child, agent);
}

Status BehaviorTree::visit(int index, const Turn& turn) {
    Node& node = m_nodes[index];
    m_reached.push_back(index);
    if (!node.isRunning) {
        node.count = 0;
        if (node.plan->kind != TreeNode::Kind::Cooldown) node.since = m_now;
        for (const int child : node.children) m_nodes[child].result.reset();
    }
    const Status status = decide(index, turn);
    node.status = status;
    node.isRunning = status == Status::Running;
    for (const int child : node.children) {
        if (!node.isRunning || m_nodes[child].status != Status::Running) halt(child, turn.agent);
    }
    return status;
}

bool BehaviorTree::hasWaited(const Node& node) const {
    constexpr double rounding = 1e-9;
    return m_now - node.since >= node.plan->amount - rounding;
}

Status BehaviorTree::inOrder(Node& node, Status goesOn, bool remembers, const Turn& turn) {
    for (node.count = remembers ? node.count : 0; node.count < std::ssize(node.children); ++node.count) {
        const Status status = visit(node.children[node.count], turn);
        if (status != goesOn) return status;
    }
    return goesOn;
}

Status BehaviorTree::together(Node& node, const Turn& turn) {
    int successes = 0;
    int failures = 0;
    for (const int child : node.children) {
        std::optional<Status>& result = m_nodes[child].result;
        if (result.value_or(Status::Running) == Status::Running) result = visit(child, turn);
        successes += result == Status::Success ? 1 : 0;
        failures += result == Status::Failure ? 1 : 0;
    }
    if (successes >= node.plan->amount) return Status::Success;
    return failures > static_cast<double>(node.children.size()) - node.plan->amount ? Status::Failure : Status::Running;
}

// One round to a tick, so that a child that ends at once cannot hang it.
Status BehaviorTree::looped(Node& node, Status goesOn, const Turn& turn) {
    const Status status = visit(node.children.front(), turn);
    if (status != goesOn) return status;
    return node.plan->amount > 0 && ++node.count == node.plan->amount ? goesOn : Status::Running;
}

Status BehaviorTree::decide(int index, const Turn& turn) {
    using Kind = TreeNode::Kind;
    Node& node = m_nodes[index];
    const auto verdict = [](bool holds) { return holds ? Status::Success : Status::Failure; };
    const auto child = [&] { return visit(node.children.back(), turn); };
    switch (node.plan->kind) {
    case Kind::Action: return turn.agent.act(index);
    case Kind::Condition: return verdict(turn.agent.check(index));
    case Kind::IsSet: {
        const auto entry = turn.blackboard.find(node.plan->name);
        return verdict(entry != turn.blackboard.end() && entry->second != Blackboard::mapped_type(false));
    }
    case Kind::Wait: return hasWaited(node) ? Status::Success : Status::Running;
    case Kind::MemorySequence: return inOrder(node, Status::Success, true, turn);
    case Kind::ReactiveSequence:
    case Kind::Precondition: return inOrder(node, Status::Success, false, turn);
    case Kind::MemorySelector: return inOrder(node, Status::Failure, true, turn);
    case Kind::ReactiveSelector: return inOrder(node, Status::Failure, false, turn);
    case Kind::Parallel: return together(node, turn);
    case Kind::Repeat: return looped(node, Status::Success, turn);
    case Kind::Retry: return looped(node, Status::Failure, turn);
    case Kind::TimeLimit: return hasWaited(node) ? Status::Failure : child();
    case Kind::Once:
        if (node.memory.value_or(Status::Running) == Status::Running) node.memory = child();
        return *node.memory;
    case Kind::Cooldown: {
        if (node.memory && !hasWaited(node)) return Status::Failure;
        const Status status = child();
        if (status != Status::Success) return status;
        node.since = m_now;
        return *(node.memory = status);
    }
    case Kind::Invert:
    case Kind::Succeed: break;
    }
    const Status status = child();
    return status == Status::Running ? status : verdict(node.plan->kind == Kind::Succeed || status == Status::Failure);
}

} // namespace fulcrum::ai
