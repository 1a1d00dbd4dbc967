#include "view/editor_window.hpp"

#include "view/display.hpp"
#include "view/tool_layer.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <fmt/core.h>
#include <imgui.h>
#include <utility>

namespace fulcrum::view {
namespace {

struct ToolHelp {
    const char* name;
    const char* advice;
    bool suitsGuis;
};

constexpr std::array<ToolHelp, 8> toolHelp{{
    {"Move", "Click to select, with Shift for several. Drag to move. The right button pans; the wheel zooms.", true},
    {"Turn", "Drag round the selection.", false},
    {"Size", "Drag away from the middle of the selection, or towards it.", true},
    {"Place", "Choose a class on the right, and click.", true},
    {"Polygon", "Click each corner of a wall, and press Enter.", false},
    {"Trigger", "Click each corner of a zone, and press Enter.", false},
    {"Path", "Click each point of a route, and press Enter.", false},
    {"Paint", "Select a TileLayer, choose a kind of tile on the right, and drag.", false},
}};

void inPanel(const char* name, ImVec2 corner, ImVec2 size, const std::function<void()>& layOut,
             ImGuiWindowFlags flags = 0) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    layOut();
    ImGui::End();
}

} // namespace

void EditorWindow::run() {
    const Display display("the editor needs a window");
    sf::RenderWindow window;
    const std::string title = m_editor.source().path + " - Fulcrum editor";
    openWindow(window, title, false);
    std::optional<ToolLayer> layer(std::in_place);
    for (sf::Clock frameClock; !m_isClosing;) {
        for (sf::Event event{}; window.pollEvent(event);) {
            m_wantsToClose |= event.type == sf::Event::Closed;
            layer->add(event);
        }
        window.clear();
        layer->draw(window, frameClock.restart().asSeconds(), [this] { layOut(); });
        window.display();
        if (const std::optional<Vec2> start = std::exchange(m_playFrom, std::nullopt)) {
            layer.reset();
            window.close();
            try {
                m_play(*start);
            } catch (const std::runtime_error& error) { // No fault of the game's may lose what is not saved.
                m_notice = error.what();
            }
            openWindow(window, title, false);
            layer.emplace();
        }
    }
}

bool EditorWindow::attempt(const std::function<void()>& work, bool isFinished) {
    try {
        work();
        if (isFinished) m_editor.commit();
        m_notice.clear();
        return true;
    } catch (const InputError& error) {
        m_editor.rewind();
        m_dragStart.reset();
        const Diagnostic& fault = error.diagnostic();
        m_notice = "Not done: " + fault.message + (fault.hint.empty() ? "" : "; " + fault.hint);
        return false;
    }
}

void EditorWindow::save() {
    if (attempt([this] { m_editor.save(); })) m_notice = "Saved " + m_editor.source().path;
}

void EditorWindow::choose(Tool tool) {
    if (m_editor.source().isGui() && !toolHelp[static_cast<std::size_t>(tool)].suitsGuis) return;
    m_tool = tool;
    m_drawn.clear();
    m_notice.clear();
}

void EditorWindow::layOut() {
    constexpr float bar = 48;
    constexpr float left = 250;
    constexpr float right = 330;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float height = size.y - 2 * bar;
    constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    // The fields come first, so that what was being typed is kept when a click selects something else.
    inPanel("Fields", {size.x - right, bar}, {right, height}, [this] {
        layOutToolOptions();
        layOutFields();
    });
    inPanel(
        "Tools", {0, 0}, {size.x, bar}, [this] { layOutToolbar(); }, still);
    inPanel("Tree", {0, bar}, {left, height}, [this] { layOutTree(); });
    inPanel(
        "Stage", {left, bar}, {std::max(size.x - left - right, 50.F), height}, [this] { layOutStage(); }, still);
    inPanel("Status", {0, size.y - bar}, {size.x, bar}, [this] {
        const std::string& problem = m_editor.problem();
        const std::string news = !m_notice.empty() || problem.empty() ? m_notice : "This cannot be loaded: " + problem;
        if (news.empty()) return ImGui::TextDisabled("%s", toolHelp[static_cast<std::size_t>(m_tool)].advice);
        ImGui::TextColored({1, 0.75F, 0.45F, 1}, "%s", news.c_str());
    });
    if (!m_dragStart && !ImGui::GetIO().WantTextInput) obeyKeys();
    layOutFarewell();
}

void EditorWindow::obeyKeys() {
    using Key = sf::Keyboard;
    const ImGuiIO& io = ImGui::GetIO();
    const auto isPressed = [&](Key::Key key, bool withControl = false) {
        return io.KeyCtrl == withControl && ImGui::IsKeyPressed(key, false);
    };
    for (const ImWchar letter : io.InputQueueCharacters) {
        if (letter >= '1' && letter < '1' + toolHelp.size()) choose(static_cast<Tool>(letter - '1'));
    }
    if (isPressed(Key::S, true)) save();
    if (isPressed(Key::Z, true)) attempt([&] { io.KeyShift ? m_editor.redo() : m_editor.undo(); });
    if (isPressed(Key::Y, true)) attempt([this] { m_editor.redo(); });
    if (isPressed(Key::G, true)) attempt([this] { m_editor.group(); });
    if (isPressed(Key::P, true) && !m_editor.source().isGui()) m_playFrom = m_pointer;
    if (isPressed(Key::Q, true)) m_wantsToClose = true;
    if (isPressed(Key::Delete)) attempt([this] { m_editor.remove(); });
    if (isPressed(Key::Enter) && !m_drawn.empty()) finishDrawing();
    if (isPressed(Key::Backspace) && !m_drawn.empty()) m_drawn.pop_back();
    if (isPressed(Key::Escape)) m_drawn.empty() ? m_editor.selection.clear() : m_drawn.clear();
    if (isPressed(Key::Home)) frameAll();
}

void EditorWindow::layOutToolbar() {
    const bool isGui = m_editor.source().isGui();
    const auto button = [](const std::string& label, const std::string& key, bool isLit = false) {
        ImGui::PushStyleColor(ImGuiCol_Button, isLit ? ImVec4{0, 0.45F, 0.7F, 1} : ImVec4{0.18F, 0.21F, 0.27F, 1});
        const bool isClicked = ImGui::Button(label.c_str());
        ImGui::PopStyleColor();
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", key.c_str());
        ImGui::SameLine();
        return isClicked;
    };
    for (std::size_t index = 0; index < toolHelp.size(); ++index) {
        if (isGui && !toolHelp[index].suitsGuis) continue;
        const auto tool = static_cast<Tool>(index);
        if (button(toolHelp[index].name, fmt::format("Key {}", index + 1), tool == m_tool)) choose(tool);
    }
    ImGui::Checkbox("Snap   ", &m_snaps);
    ImGui::SameLine();
    if (button("Group", "Ctrl+G")) attempt([this] { m_editor.group(); });
    if (button("Delete", "Delete")) attempt([this] { m_editor.remove(); });
    if (button("Undo", "Ctrl+Z")) attempt([this] { m_editor.undo(); });
    if (button("Redo", "Ctrl+Y")) attempt([this] { m_editor.redo(); });
    if (button("Save", "Ctrl+S", m_editor.hasUnsavedChanges())) save();
    if (!isGui && button("Play from here", "From the middle of the view. Ctrl+P plays from the mouse.")) {
        m_playFrom = m_camera.visible().center();
    }
}

void EditorWindow::layOutFarewell() {
    if (std::exchange(m_wantsToClose, false)) {
        m_isClosing = !m_editor.hasUnsavedChanges();
        ImGui::OpenPopup("Save your changes?");
    }
    if (!ImGui::BeginPopupModal("Save your changes?", nullptr, ImGuiWindowFlags_AlwaysAutoResize)) return;
    const bool saves = ImGui::Button("Save");
    ImGui::SameLine();
    m_isClosing |= ImGui::Button("Discard");
    ImGui::SameLine();
    if (saves) save();
    m_isClosing |= saves && !m_editor.hasUnsavedChanges();
    if (ImGui::Button("Keep editing") || saves) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace fulcrum::view
