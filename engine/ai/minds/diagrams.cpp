#include "ai/minds/diagrams.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ai {
namespace {

constexpr double rowHeight = 26;
constexpr double boxHeight = 21;

std::string shortened(const std::string& text) {
    constexpr std::size_t longest = 40;
    return std::string(truncated(text, longest));
}

double widthOf(const std::string& text) {
    return 7.3 * static_cast<double>(std::ranges::count(shortened(text), false, isContinuationByte)) + 16;
}

/// Here y runs down.
struct Sheet {
    void box(Vec2 topLeft, Vec2 size, double chamfer, Color fill, Color outline) {
        const Vec2 low{topLeft.x, -topLeft.y - size.y};
        const Vec2 high{topLeft.x + size.x, -topLeft.y};
        const Polygon corners{{low.x + chamfer, low.y},   {high.x - chamfer, low.y},  {high.x, low.y + chamfer},
                              {high.x, high.y - chamfer}, {high.x - chamfer, high.y}, {low.x + chamfer, high.y},
                              {low.x, high.y - chamfer},  {low.x, low.y + chamfer}};
        diagram.figures.emplace_back(draw::Area{corners, fill, outline, 1.25});
        reach(topLeft + size);
    }

    void line(std::vector<Vec2> points, Color color, double width, bool hasArrowhead = false) {
        for (Vec2& point : points) {
            reach(point);
            point.y = -point.y;
        }
        diagram.figures.emplace_back(draw::Line{std::move(points), color, width, hasArrowhead});
    }

    void text(Vec2 center, const std::string& words, Color color) {
        diagram.figures.emplace_back(draw::Text{{center.x, -center.y}, shortened(words), color, Diagram::textSize});
        reach(center + Vec2{widthOf(words), boxHeight} / 2);
    }

    void reach(Vec2 point) { diagram.size = {std::max(diagram.size.x, point.x), std::max(diagram.size.y, point.y)}; }

    Diagram diagram;
};

/// The usual signs: an arrow for a sequence, a question mark for a selector and a star for memory.
std::string captionOf(const BehaviorTree::Node& node) {
    const TreeNode& plan = *node.plan;
    switch (plan.kind) {
    case TreeNode::Kind::MemorySequence: return "→* " + plan.name;
    case TreeNode::Kind::ReactiveSequence: return "→ " + plan.name;
    case TreeNode::Kind::MemorySelector: return "?* " + plan.name;
    case TreeNode::Kind::ReactiveSelector: return "? " + plan.name;
    case TreeNode::Kind::Parallel: return fmt::format("{:g}/{} {}", plan.amount, node.children.size(), plan.name);
    default: return plan.label();
    }
}

Color colorOf(const BehaviorTree::Node& node) {
    if (!node.status) return palette::gray;
    if (node.status == BehaviorTree::Status::Running) return palette::blue;
    return node.status == BehaviorTree::Status::Success ? palette::green : palette::red;
}

/// Returns the height of the node's middle. `nextRow` is where the next leaf goes.
double drawBranch(const BehaviorTree& tree, int index, double left, double& nextRow, Sheet& sheet) {
    constexpr double gap = 18;
    const BehaviorTree::Node& node = tree.nodes()[index];
    const std::string caption = captionOf(node);
    const double right = left + widthOf(caption);
    std::vector<double> rows;
    for (const int child : node.children) rows.push_back(drawBranch(tree, child, right + gap, nextRow, sheet));
    const double row = rows.empty() ? std::exchange(nextRow, nextRow + rowHeight) : (rows.front() + rows.back()) / 2;
    for (const bool isLive : {false, true}) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const bool isRunning = tree.nodes()[node.children[i]].isRunning;
            if (isRunning != isLive) continue;
            sheet.line({{right, row}, {right + gap / 2, row}, {right + gap / 2, rows[i]}, {right + gap, rows[i]}},
                       isLive ? palette::blue : palette::gray, isLive ? 3 : 1.25);
        }
    }
    const bool asks = node.plan->kind == TreeNode::Kind::Condition || node.plan->kind == TreeNode::Kind::IsSet;
    const Color fill = palette::white.mixed(colorOf(node), node.isRunning ? 1 : node.status ? 0.25 : 0);
    sheet.box({left, row - boxHeight / 2}, {right - left, boxHeight}, asks ? 8 : 2, fill, colorOf(node));
    sheet.text({(left + right) / 2, row}, caption,
               node.isRunning ? palette::white
               : node.status  ? palette::ink
                              : palette::slate);
    return row;
}

std::string written(const Blackboard::mapped_type& value) {
    if (const auto* point = std::get_if<Vec2>(&value)) return fmt::format("({:.1f}, {:.1f})", point->x, point->y);
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{:.4g}", *number);
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    return std::get<std::string>(value);
}

std::string captionOf(const StateMachine::Transition& transition) {
    if (transition.delay == 0) return transition.condition.empty() ? "at once" : transition.condition;
    return fmt::format("after {:g} s{}{}", transition.delay, transition.condition.empty() ? "" : ", ",
                       transition.condition);
}

/// Each state has a row for its name and one for each transition, and then holds its children.
class MachineChart {
public:
    explicit MachineChart(const StateMachine& machine)
        : m_machine(machine), m_ports(machine.states().size()), m_starts(machine.transitions().size()) {}

    Diagram draw() {
        const double width = widthFor(StateMachine::top);
        drawState(StateMachine::top, {}, width);
        const std::optional<int> latest = m_machine.latestTransition();
        for (int index = 0; index < std::ssize(m_starts); ++index) {
            if (index != latest) drawArrow(index, width, palette::gray, 1.25);
        }
        if (latest) drawArrow(*latest, width, palette::orange, 2.5);
        return std::move(m_sheet.diagram);
    }

private:
    static constexpr double inset = 8;
    static constexpr double lineHeight = 17;
    static constexpr double laneWidth = 11;

    double widthFor(int state) const {
        double width = widthOf(m_machine.states()[state].name);
        for (const StateMachine::Transition& each : m_machine.transitions())
            width = std::max(width, each.from == state ? widthOf(captionOf(each)) : 0);
        for (const int child : m_machine.states()[state].children) width = std::max(width, widthFor(child) + 2 * inset);
        return width;
    }

    double heightFor(int state) const {
        double height =
            boxHeight + 3 +
            lineHeight * std::ranges::count(m_machine.transitions(), state, &StateMachine::Transition::from);
        for (const int child : m_machine.states()[state].children) height += heightFor(child) + inset;
        return height;
    }

    void drawState(int state, Vec2 corner, double width) {
        const StateMachine::State& drawn = m_machine.states()[state];
        const bool isActive = state != StateMachine::top && m_machine.isActive(state);
        const bool isCurrent = isActive && drawn.children.empty();
        m_sheet.box(corner, {width, heightFor(state)}, 3, palette::white.mixed(palette::sky, isActive ? 0.2 : 0),
                    isActive ? palette::blue : palette::gray);
        if (state != StateMachine::top)
            m_sheet.box(corner, {width, boxHeight}, 3,
                        isCurrent  ? palette::blue
                        : isActive ? palette::sky
                                   : palette::mist,
                        palette::none);
        m_ports[state] = corner + Vec2{width, boxHeight / 2};
        m_sheet.text(m_ports[state] - Vec2{width / 2, 0}, state == StateMachine::top ? "in any state" : drawn.name,
                     isCurrent ? palette::white : palette::ink);
        double y = corner.y + boxHeight + 1;
        for (int index = 0; index < std::ssize(m_starts); ++index) {
            if (m_machine.transitions()[index].from != state) continue;
            m_starts[index] = {corner.x + width, std::exchange(y, y + lineHeight) + lineHeight / 2};
            m_sheet.text(m_starts[index] - Vec2{width / 2, 0}, captionOf(m_machine.transitions()[index]),
                         palette::slate);
        }
        y += 2;
        for (const int child : drawn.children)
            drawState(child, {corner.x + inset, std::exchange(y, y + heightFor(child) + inset)}, width - 2 * inset);
    }

    /// All the arrows to one state share a lane.
    void drawArrow(int transition, double left, Color color, double width) {
        const int target = m_machine.transitions()[transition].to;
        const double lane = left + 6 + laneWidth * target;
        const Vec2 from = m_starts[transition];
        const Vec2 to = m_ports[target];
        const double bend = std::copysign(4, to.y - from.y);
        m_sheet.line({from, {lane - 4, from.y}, {lane, from.y + bend}, {lane, to.y - bend}, {lane - 4, to.y}, to},
                     color, width, true);
    }

    const StateMachine& m_machine;
    std::vector<Vec2> m_ports;  ///< Where arrows end, by state.
    std::vector<Vec2> m_starts; ///< By transition.
    Sheet m_sheet;
};

} // namespace

draw::Figures Diagram::fittedTo(const Bounds& room, double newTextSize) const {
    const auto fit = [&](Vec2& point) {
        point = {room.low.x + point.x * room.size().x / size.x, room.high.y + point.y * room.size().y / size.y};
    };
    draw::Figures fitted = figures;
    for (draw::Figure& figure : fitted) {
        if (auto* line = std::get_if<draw::Line>(&figure)) std::ranges::for_each(line->points, fit);
        if (auto* area = std::get_if<draw::Area>(&figure)) std::ranges::for_each(area->corners, fit);
        if (auto* text = std::get_if<draw::Text>(&figure)) {
            fit(text->position);
            text->size = newTextSize;
        }
    }
    return fitted;
}

Diagram diagramOf(const BehaviorTree& tree, const Blackboard& blackboard) {
    constexpr int mostEntries = 20;
    Sheet sheet;
    double row = rowHeight / 2;
    drawBranch(tree, 0, 0, row, sheet);
    int shown = 0;
    for (auto entry = blackboard.begin(); entry != blackboard.end() && shown < mostEntries; ++entry, ++shown) {
        const std::string words = entry->first + " = " + written(entry->second);
        sheet.box({0, row - boxHeight / 2}, {widthOf(words), boxHeight}, 2, palette::mist, palette::none);
        sheet.text({widthOf(words) / 2, std::exchange(row, row + rowHeight)}, words, palette::ink);
    }
    return std::move(sheet.diagram);
}

Diagram diagramOf(const StateMachine& machine) {
    return MachineChart(machine).draw();
}

} // namespace fulcrum::ai
