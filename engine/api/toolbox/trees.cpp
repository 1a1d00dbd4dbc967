// bt::: behaviour trees and their blackboards.

#include "api/toolbox/minds.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using ai::BehaviorTree;
using ai::TreeNode;
using script::Array;
using script::TypeBinder;
using Board = Handle<ai::Blackboard>;
using Kind = TreeNode::Kind;
using Status = BehaviorTree::Status;
using Text = const std::string&;

class Tree final : public Mind, BehaviorTree::Agent {
public:
    Tree(TreeNode& root, Board* shared) : board(shared ? shared : new Board({})), m_tree(root) {
        script::chargeItems(m_tree.nodes().size());
    }

    Status tick(const Actor& actor, double seconds) {
        const Thinking thinking(*this);
        serve(actor);
        const Status status = m_tree.tick(*this, board->thing, seconds);
        script::chargeItems(m_tree.work());
        return status;
    }

    void reset(const Actor& actor) {
        const Thinking thinking(*this);
        serve(actor);
        script::chargeItems(m_tree.nodes().size());
        m_tree.reset(*this);
    }

    std::vector<std::string> runningLeaves() const {
        script::chargeItems(m_tree.nodes().size(), 8);
        std::vector<std::string> labels;
        for (const BehaviorTree::Node& node : m_tree.nodes()) {
            if (node.isRunning && node.children.empty()) labels.push_back(node.plan->label());
        }
        return labels;
    }

    ai::Diagram diagram() const override { return diagramOf(m_tree, board->thing); }

    const Ref<Board> board;

private:
    /// Finds every leaf's method at once, so that a slip in a rare branch shows in the first tick.
    void serve(const Actor& actor) {
        m_actor = &actor;
        if (knows(actor)) return;
        std::vector<asIScriptFunction*> methods;
        for (const BehaviorTree::Node& node : m_tree.nodes()) {
            const TreeNode& plan = *node.plan;
            const std::string declaration = fmt::format("{} {}({})", plan.kind == Kind::Action ? "bt::Status" : "bool",
                                                        plan.name, plan.argument.empty() ? "" : "const string&in");
            methods.push_back(plan.kind == Kind::Action || plan.kind == Kind::Condition
                                  ? actor.require(plan.name, declaration)
                                  : nullptr);
        }
        const std::string onHalt = "void onHalt(const string&in)";
        m_onHalt = actor.type().GetMethodByName("onHalt") ? actor.require("onHalt", onHalt) : actor.find(onHalt);
        m_methods = std::move(methods);
        meet(actor);
    }

    const std::string* argumentOf(int node) const {
        const std::string& argument = m_tree.nodes()[node].plan->argument;
        return argument.empty() ? nullptr : &argument;
    }

    Status act(int node) override {
        const int status = m_actor->askNumber(m_methods[node], argumentOf(node));
        if (status >= 0 && status <= static_cast<int>(Status::Running)) return static_cast<Status>(status);
        throw InputError(fmt::format("the action '{}' returned {}, which is no bt::Status",
                                     m_tree.nodes()[node].plan->label(), status));
    }

    bool check(int node) override { return m_actor->ask(m_methods[node], argumentOf(node)); }

    void onHalted(int node) override {
        const std::string label = m_tree.nodes()[node].plan->label();
        m_actor->run(m_onHalt, &label);
    }

    BehaviorTree m_tree;
    const Actor* m_actor = nullptr; ///< Good only while it thinks.
    std::vector<asIScriptFunction*> m_methods;
    asIScriptFunction* m_onHalt = nullptr;
};

Ref<TreeNode> required(TreeNode* node) {
    if (!node) refuseNull("a node");
    return node;
}

Text checkedName(Text name) {
    if (name.size() > 200) throw InputError("a node's name or argument is longer than 200 bytes");
    return name;
}

TreeNode* branch(Kind kind, Text name, double amount, const Array& children) {
    script::chargeItems(children.items.size());
    std::vector<Ref<TreeNode>> held;
    for (TreeNode* child : children.toVector<TreeNode*>()) held.push_back(required(child));
    return new TreeNode(kind, checkedName(name), "", amount, std::move(held));
}

template <Kind Which>
TreeNode* composite(Text name, const Array& children) {
    return branch(Which, name, 0, children);
}

template <Kind Which>
TreeNode* leaf(Text method, Text argument) {
    return new TreeNode(Which, checkedName(method), checkedName(argument), 0, {});
}

TreeNode* decorator(Kind kind, double amount, TreeNode* child) {
    return new TreeNode(kind, "", "", amount, {required(child)});
}

void bindBranches(script::Catalog& catalog) {
    catalog.function(
        "Node@+ action(const string&in method, const string&in argument = \"\")",
        "Calls the agent's `bt::Status method()`, or with an argument its `bt::Status method(const string&in)`.",
        leaf<Kind::Action>);
    catalog.function("Node@+ condition(const string&in method, const string&in argument = \"\")",
                     "The same, for a method that returns bool. It is never running.", leaf<Kind::Condition>);
    catalog.function("Node@+ isSet(const string&in key)",
                     "A condition: the blackboard has that key, and its value is not false.",
                     [](Text key) { return leaf<Kind::IsSet>(key, ""); });
    catalog.function("Node@+ wait(double seconds)", "Runs for that long, and succeeds.",
                     [](double seconds) { return new TreeNode(Kind::Wait, "", "", checkedSeconds(seconds), {}); });
    catalog.function("Node@+ memorySequence(const string&in name, const array<Node@>&in children)",
                     "Ticks them in order while they succeed. The next tick goes on from the one that was running.",
                     composite<Kind::MemorySequence>);
    catalog.function("Node@+ reactiveSequence(const string&in name, const array<Node@>&in children)",
                     "The same, but each tick starts from the first, and halts a later one that it no longer reaches.",
                     composite<Kind::ReactiveSequence>);
    catalog.function("Node@+ memorySelector(const string&in name, const array<Node@>&in children)",
                     "Ticks them in order while they fail. The next tick goes on from the one that was running.",
                     composite<Kind::MemorySelector>);
    catalog.function("Node@+ reactiveSelector(const string&in name, const array<Node@>&in children)",
                     "The same, but each tick starts from the first, so an earlier one can take over.",
                     composite<Kind::ReactiveSelector>);
    catalog.function("Node@+ parallel(const string&in name, int needed, const array<Node@>&in children)",
                     "Ticks each of its N children that has not ended. It succeeds once M = `needed` have, fails once "
                     "N - M + 1 have, and then halts the rest.",
                     [](Text name, int needed, const Array& children) {
                         return branch(Kind::Parallel, name,
                                       ai::requireWithin(needed, 1, TreeNode::mostNodes, "the number needed"),
                                       children);
                     });
}

void bindDecorators(script::Catalog& catalog) {
    catalog.function("Node@+ invert(Node@+ child)", "Swaps success and failure.",
                     [](TreeNode* child) { return decorator(Kind::Invert, 0, child); });
    catalog.function("Node@+ succeed(Node@+ child)", "Succeeds however the child ends.",
                     [](TreeNode* child) { return decorator(Kind::Succeed, 0, child); });
    catalog.function(
        "Node@+ repeat(int times, Node@+ child)",
        "Until it fails or has succeeded that often; 0 is for ever. It starts one round in a tick at most.",
        [](int times, TreeNode* child) {
            return decorator(Kind::Repeat, ai::requireWithin(times, 0, 1e9, "the count"), child);
        });
    catalog.function("Node@+ retry(int times, Node@+ child)", "The same, until it succeeds or has failed that often.",
                     [](int times, TreeNode* child) {
                         return decorator(Kind::Retry, ai::requireWithin(times, 0, 1e9, "the count"), child);
                     });
    catalog.function("Node@+ once(Node@+ child)",
                     "Once the child has ended, gives that result without ticking it again.",
                     [](TreeNode* child) { return decorator(Kind::Once, 0, child); });
    catalog.function(
        "Node@+ timeLimit(double seconds, Node@+ child)", "Halts the child and fails, once it has run for that long.",
        [](double seconds, TreeNode* child) { return decorator(Kind::TimeLimit, checkedSeconds(seconds), child); });
    catalog.function(
        "Node@+ cooldown(double seconds, Node@+ child)", "Fails for that long after each success of the child.",
        [](double seconds, TreeNode* child) { return decorator(Kind::Cooldown, checkedSeconds(seconds), child); });
    catalog.function("Node@+ precondition(Node@+ condition, Node@+ child)",
                     "Checks it before every tick of the child. If it fails, halts the child and fails.",
                     [](TreeNode* condition, TreeNode* child) {
                         return new TreeNode(Kind::Precondition, "", "", 0, {required(condition), required(child)});
                     });
}

template <class Value>
void store(Board& self, Text key, Value value) {
    script::chargeBytes(key.size());
    if constexpr (std::is_same_v<Value, Text>) script::chargeBytes(value.size());
    self.thing[key] = value;
}

template <class Value>
Value recall(const Board& self, Text key) {
    const auto entry = self.thing.find(key);
    if (entry == self.thing.end()) {
        std::vector<std::string> keys;
        for (const auto& [known, value] : self.thing) keys.push_back(known);
        script::chargeItems(keys.size());
        throw InputError(fmt::format("the blackboard has no '{}'", key), didYouMean(key, keys));
    }
    const auto* value = std::get_if<Value>(&entry->second);
    constexpr std::array kinds{"flag", "number", "point", "text"};
    if (!value)
        throw InputError(fmt::format("the blackboard's '{0}' is a {1}", key, kinds[entry->second.index()]),
                         fmt::format("read it with {}(key)", kinds[entry->second.index()]));
    if constexpr (std::is_same_v<Value, std::string>) script::chargeBytes(value->size());
    return *value;
}

void bindBlackboard(script::Catalog& catalog) {
    TypeBinder type =
        bindHandleType(catalog, "Blackboard", "What a tree remembers, by name. Several trees may share one.");
    type.factory("Blackboard@+ f()", "An empty one.", [] { return new Board({}); });
    type.method("void set(const string&in key, bool value)", "Adds or replaces a flag.", store<bool>);
    type.method("void set(const string&in key, double value)", "A number.", store<double>);
    type.method("void set(const string&in key, const Vec2&in value)", "A point.", store<const Vec2&>);
    type.method("void set(const string&in key, const string&in value)", "A text.", store<Text>);
    type.method("bool flag(const string&in key) const",
                "It is an error if the key is missing, or holds something else.", recall<bool>);
    type.method("double number(const string&in key) const", "Likewise.", recall<double>);
    type.method("Vec2 point(const string&in key) const", "Likewise.", recall<Vec2>);
    type.method("string text(const string&in key) const", "Likewise.", recall<std::string>);
    type.method("bool has(const string&in key) const", "Whether it has that key.",
                [](const Board& self, Text key) { return self.thing.contains(key); });
    type.method("void remove(const string&in key)", "Forgets it, if it has it.",
                [](Board& self, Text key) { self.thing.erase(key); });
}

} // namespace

void bindTrees(script::Catalog& catalog) {
    catalog.begin("bt", "bt");
    TypeBinder status = catalog.enumeration("Status", "What a tick of a node comes to.");
    status.value("success", "It is done.", static_cast<int>(Status::Success));
    status.value("failure", "It cannot be done.", static_cast<int>(Status::Failure));
    status.value("running", "It needs another tick.", static_cast<int>(Status::Running));
    bindHandleType(
        catalog, "Node",
        "The plan of a tree or of a branch. It holds no state, so any number of trees and branches can share it.")
        .method("void add(Node@+ child)", "To the end of a sequence, a selector or a parallel. A cycle is an error.",
                [](TreeNode& self, TreeNode* child) { script::chargeItems(self.add(required(child))); });
    bindBranches(catalog);
    bindDecorators(catalog);
    bindBlackboard(catalog);

    TypeBinder type = bindMindType(catalog, "bt", "BehaviorTree",
                                   "One agent's behaviour tree. The inspector draws one that a behaviour holds.");
    type.factory("BehaviorTree@+ f(Node@+ root, Blackboard@+ blackboard = null)",
                 "From the plan as it is now, with a blackboard of its own unless it is given one.",
                 [](TreeNode* root, Board* board) { return new Tree(*required(root), board); });
    type.method(
        "Status tick(const ?&in agent, double seconds = 0.032)",
        "Calls the methods of `agent` that its leaves name. If it halts a running action, it then calls "
        "`void onHalt(const string&in action)`, if the agent has that. `seconds` have passed since the last tick.",
        [](Tree& self, void* agent, int typeId, double seconds) {
            return self.tick(Actor(agent, typeId), checkedSeconds(seconds));
        });
    type.method("void reset(const ?&in agent)", "Halts what is running, and forgets all but the blackboard.",
                [](Tree& self, void* agent, int typeId) { self.reset(Actor(agent, typeId)); });
    type.method("Blackboard@+ get_blackboard() const property", "Its memory.",
                [](const Tree& self) { return self.board.get(); });
    type.method("array<string>@ runningLeaves() const",
                "The actions and waits that are running. An action's argument follows its name, after a space.",
                [](const Tree& self) { return Array::resultOf(self.runningLeaves()); });
}

} // namespace fulcrum::api
