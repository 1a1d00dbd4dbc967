#pragma once

#include "ui/workbench.hpp"
#include "view/tool_layer.hpp"

#include <optional>

struct ImGuiInputTextCallbackData;

namespace fulcrum::view {

/// The console, the inspector and the latest error, over a window's picture. With no workbench it does nothing.
class WorkbenchPanels {
public:
    explicit WorkbenchPanels(ui::Workbench* workbench) : m_workbench(workbench) {}

    bool reloadIfSaved() { return m_workbench && m_workbench->reloadIfSaved(); }
    /// Returns whether it took the event from the window.
    bool handle(const sf::Event& event);
    void draw(sf::RenderTarget& target, double seconds);

private:
    struct Line {
        enum class Kind : std::uint8_t { Typed, Result, Error };

        Kind kind;
        std::string text;
    };

    bool isShown() const { return m_showsConsole || m_showsInspector || !m_workbench->problem().empty(); }
    bool toggleWith(sf::Keyboard::Key key);

    void layOutProblem();
    void layOutConsole();
    void submit();
    void complete(ImGuiInputTextCallbackData& entry);
    void recall(ImGuiInputTextCallbackData& entry);
    void say(Line::Kind kind, std::string text);
    void layOutInspector();
    void layOutMembers(std::int64_t group);

    ui::Workbench* m_workbench;
    std::optional<ToolLayer> m_layer; ///< Made when it is first needed.
    bool m_showsConsole = false;
    bool m_showsInspector = false;
    bool m_ignoresText = false; ///< The key that opens the console must not be typed into it.

    std::string m_typed = std::string(2000, '\0');
    std::deque<Line> m_lines;
    bool m_hasNewLines = false;
    std::vector<std::string> m_history;
    std::size_t m_recalled = 0;

    std::int64_t m_chosenObject = 0;
    std::string m_chosenDatablock;
};

} // namespace fulcrum::view
