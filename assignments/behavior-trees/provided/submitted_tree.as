// Builds a plan from the submission's nodes. This is for the tests and the demo.

#include "node.as"
#include "plan.as"

import Node@ memorySequence(array<Node@> children) from "submission";
import Node@ memorySelector(array<Node@> children) from "submission";
import Node@ reactiveSequence(array<Node@> children) from "submission";
import Node@ reactiveSelector(array<Node@> children) from "submission";
import Node@ parallel(int needed, array<Node@> children) from "submission";
import Node@ invert(Node@ child) from "submission";
import Node@ succeed(Node@ child) from "submission";
import Node@ repeat(int times, Node@ child) from "submission";
import Node@ retry(int times, Node@ child) from "submission";
import Node@ once(Node@ child) from "submission";
import Node@ precondition(Node@ condition, Node@ child) from "submission";
import Node@ wait(double seconds) from "submission";
import Node@ timeLimit(double seconds, Node@ child) from "submission";
import Node@ cooldown(double seconds, Node@ child) from "submission";
import Blackboard@ blackboard() from "submission";
import Node@ isSet(Blackboard@ board, string key) from "submission";

// Whoever carries out a tree's actions.
interface Agent {
    Status act(const string&in action, double now);
    void onHalt(const string&in action);
}

class ActionLeaf : Node {
    private Agent@ agent;
    private string name;
    private bool isRunning;

    ActionLeaf(Agent@ agent, const string&in name) {
        @this.agent = agent;
        this.name = name;
    }

    Status tick(double now) {
        const Status status = agent.act(name, now);
        isRunning = status == running;
        return status;
    }

    void halt() {
        if (isRunning) agent.onHalt(name);
        isRunning = false;
    }
}

// Stands between a node and its parent, and notes what the node returns.
class Branch : Node {
    const Plan@ part;
    array<Branch@> branches;
    Status status;
    double tickedAt = -INF;
    private Node@ node;

    Branch(const Plan@ part, Agent@ agent, Blackboard@ board) {
        @this.part = part;
        for (int i = 0; i < part.children.length(); i++) branches.insertLast(Branch(part.children[i], agent, board));
        @node = build(agent, board);
    }

    Status tick(double now) {
        tickedAt = now;
        status = node.tick(now);
        return status;
    }

    void halt() { node.halt(); }

    // The name of a function that returned null, if one did. The tree must then not be ticked.
    string unwritten() const {
        string name = node is null ? kind::names[part.type] : "";
        for (int i = 0; i < branches.length() && name.isEmpty(); i++) name = branches[i].unwritten();
        return name;
    }

    private Node@ build(Agent@ agent, Blackboard@ board) {
        array<Node@> children;
        for (int i = 0; i < branches.length(); i++) children.insertLast(branches[i]);
        switch (part.type) {
        case kind::action: return ActionLeaf(agent, part.name);
        case kind::isSet: return isSet(board, part.name);
        case kind::wait: return wait(part.amount);
        case kind::memorySequence: return memorySequence(children);
        case kind::memorySelector: return memorySelector(children);
        case kind::reactiveSequence: return reactiveSequence(children);
        case kind::reactiveSelector: return reactiveSelector(children);
        case kind::parallel: return parallel(int(part.amount), children);
        case kind::invert: return invert(children[0]);
        case kind::succeed: return succeed(children[0]);
        case kind::repeat: return repeat(int(part.amount), children[0]);
        case kind::retry: return retry(int(part.amount), children[0]);
        case kind::once: return once(children[0]);
        case kind::precondition: return precondition(children[0], children[1]);
        case kind::timeLimit: return timeLimit(part.amount, children[0]);
        case kind::cooldown: return cooldown(part.amount, children[0]);
        }
        return null;
    }
}
