#pragma once

#include "core/ref.hpp"
#include "core/vec2.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace fulcrum::ai {

/// What a tree remembers, by name.
using Blackboard = std::map<std::string, std::variant<bool, double, Vec2, std::string>>;

/// The plan of a tree, which any number of trees may share. It holds no state.
class TreeNode final : public RefCounted {
public:
    enum class Kind : std::uint8_t {
        // Leaves
        Action,
        Condition,
        IsSet,
        Wait,
        // With any number of children
        MemorySequence,
        ReactiveSequence,
        MemorySelector,
        ReactiveSelector,
        Parallel,
        // With one child, which for a precondition comes after the condition
        Invert,
        Succeed,
        Repeat,
        Retry,
        Once,
        TimeLimit,
        Cooldown,
        Precondition,
    };

    static constexpr int mostNodes = 10'000;
    static constexpr int deepest = 200;

    /// `amount` is a count or a time, for the kinds that have one.
    TreeNode(Kind kind, std::string name, std::string argument, double amount, std::vector<Ref<TreeNode>> children);
    ~TreeNode() override;

    /// Throws InputError for a cycle, and unless it takes any number of children. Returns how many nodes it looked at.
    std::size_t add(Ref<TreeNode> child);
    const std::vector<Ref<TreeNode>>& children() const { return m_children; }
    /// For a person to read.
    std::string label() const;

    const Kind kind;
    const std::string name;
    const std::string argument;
    const double amount;

private:
    std::vector<Ref<TreeNode>> m_children;
};

/// One agent's tree, with what each node has done so far.
class BehaviorTree {
public:
    enum class Status : int { Success, Failure, Running };

    /// Carries out the leaves, which it knows by their places in nodes(). Any of these may throw.
    class Agent {
    public:
        virtual ~Agent() = default;
        virtual Status act(int node) = 0;
        virtual bool check(int node) = 0;
        /// An action that was running will not be ticked to its end.
        virtual void onHalted(int node) = 0;
    };

    struct Node {
        Ref<TreeNode> plan;
        std::vector<int> children{};
        std::optional<Status> status{}; ///< In the latest tick, if that reached it.
        bool isRunning = false;
        int count = 0; ///< The child that it is at, or the rounds that it has done.
        double since = 0;
        std::optional<Status> result{}; ///< Kept for a parallel that it is a child of.
        std::optional<Status> memory{}; ///< Of a once or a cooldown: how its child ended.
    };

    /// Later changes to the plan do not reach it. Throws InputError for one that is too large, or a parallel that needs
    /// more successes than it has children.
    explicit BehaviorTree(TreeNode& root);

    /// `seconds` have passed since the last tick.
    Status tick(Agent& agent, const Blackboard& blackboard, double seconds);
    /// Halts what is running, and forgets all that it has done.
    void reset(Agent& agent);
    /// Depth first, so the root is node 0.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// How many nodes the latest tick reached.
    std::size_t work() const { return m_reached.size(); }

private:
    struct Turn {
        Agent& agent;
        const Blackboard& blackboard;
    };

    int copy(TreeNode& plan, int depth);
    Status visit(int index, const Turn& turn);
    Status decide(int index, const Turn& turn);
    /// Goes on to the next child while they end in `goesOn`.
    Status inOrder(Node& node, Status goesOn, bool remembers, const Turn& turn);
    Status together(Node& node, const Turn& turn);
    Status looped(Node& node, Status goesOn, const Turn& turn);
    void halt(int index, Agent& agent);
    bool hasWaited(const Node& node) const;

    std::vector<Node> m_nodes;
    std::vector<int> m_reached;
    double m_now = 0;
};

} // namespace fulcrum::ai
