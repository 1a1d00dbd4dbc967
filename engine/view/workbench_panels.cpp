#include "view/workbench_panels.hpp"

#include "core/text.hpp"
#include "view/diagram_panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace fulcrum::view {
namespace {

constexpr float panelMargin = 12;
constexpr float inspectorWidth = 400;
constexpr ImGuiWindowFlags fixedPanel =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
const ImVec4 faintInk{0.62F, 0.66F, 0.74F, 1};
const ImVec4 plainInk{0.95F, 0.96F, 0.98F, 1};
const ImVec4 errorInk{1, 0.62F, 0.42F, 1};

void writeWrapped(const ImVec4& ink, const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

float widthBesideInspector(bool showsInspector) {
    return std::max(200.F, ImGui::GetIO().DisplaySize.x - 2 * panelMargin -
                               (showsInspector ? inspectorWidth + panelMargin : 0));
}

} // namespace

bool WorkbenchPanels::toggleWith(sf::Keyboard::Key key) {
    using Key = sf::Keyboard;
    const bool isEscape = key == Key::Escape;
    if (key == Key::Tilde || key == Key::F8 || (isEscape && m_showsConsole)) {
        m_showsConsole = !m_showsConsole;
    } else if (key == Key::F9 || (isEscape && m_showsInspector)) {
        m_showsInspector = !m_showsInspector;
    } else {
        return false;
    }
    return true;
}

bool WorkbenchPanels::handle(const sf::Event& event) {
    if (!m_workbench) return false;
    if (event.type == sf::Event::KeyPressed) {
        // With Shift that key is "~", which is an operator.
        m_ignoresText = !event.key.shift && toggleWith(event.key.code);
        if (m_ignoresText) return true;
    }
    if (event.type == sf::Event::TextEntered && m_ignoresText) return true;
    if (!isShown() || !m_layer) return false;
    m_layer->add(event);
    switch (event.type) {
    case sf::Event::KeyPressed: return m_showsConsole && event.key.code < sf::Keyboard::F1;
    case sf::Event::TextEntered: return m_showsConsole;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseWheelScrolled: return m_layer->isUnderMouse();
    default: return false;
    }
}

void WorkbenchPanels::draw(sf::RenderTarget& target, double seconds) {
    if (!m_workbench) return;
    if (!isShown()) return m_layer.reset();
    if (!m_layer) m_layer.emplace();
    m_layer->draw(target, seconds, [this] {
        if (!m_workbench->problem().empty()) layOutProblem();
        if (m_showsInspector) layOutInspector();
        if (m_showsConsole) layOutConsole();
    });
}

void WorkbenchPanels::layOutProblem() {
    const float width = widthBesideInspector(m_showsInspector);
    ImGui::SetNextWindowPos({panelMargin, panelMargin});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ImGui::GetIO().DisplaySize.y / 2});
    ImGui::PushStyleColor(ImGuiCol_Border, errorInk);
    ImGui::Begin("Problem", nullptr,
                 fixedPanel | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    const std::string& problem = m_workbench->problem();
    const std::size_t headingEnd = problem.find('\n');
    writeWrapped(errorInk, problem.substr(0, headingEnd));
    writeWrapped(plainInk, problem.substr(headingEnd + 1));
    ImGui::End();
    ImGui::PopStyleColor();
}

void WorkbenchPanels::layOutConsole() {
    const float height = ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos({panelMargin, height - panelMargin}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({widthBesideInspector(m_showsInspector), height * 0.4F});
    ImGui::Begin("Console", nullptr, fixedPanel);
    ImGui::BeginChild("Lines", {0, -ImGui::GetFrameHeightWithSpacing()});
    writeWrapped(faintInk, "AngelScript, on the server. Tab completes, Up recalls, Esc closes.");
    for (const Line& line : m_lines) {
        writeWrapped(line.kind == Line::Kind::Typed   ? faintInk
                     : line.kind == Line::Kind::Error ? errorInk
                                                      : plainInk,
                     line.text);
    }
    if (std::exchange(m_hasNewLines, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();

    const auto onKey = [](ImGuiInputTextCallbackData* entry) {
        auto& self = *static_cast<WorkbenchPanels*>(entry->UserData);
        entry->EventFlag == ImGuiInputTextFlags_CallbackCompletion ? self.complete(*entry) : self.recall(*entry);
        return 0;
    };
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputText("##code", m_typed.data(), m_typed.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
                             ImGuiInputTextFlags_CallbackHistory,
                         onKey, this)) {
        submit();
    }
    ImGui::End();
}

void WorkbenchPanels::say(Line::Kind kind, std::string text) {
    constexpr std::size_t mostLines = 300;
    m_lines.push_back({kind, std::move(text)});
    if (m_lines.size() > mostLines) m_lines.pop_front();
    m_hasNewLines = true;
}

void WorkbenchPanels::submit() {
    const std::string code = m_typed.substr(0, m_typed.find('\0'));
    m_typed.front() = '\0';
    if (code.empty()) return;
    if (m_history.empty() || m_history.back() != code) m_history.push_back(code);
    m_recalled = m_history.size();
    say(Line::Kind::Typed, "> " + code);
    const ui::Workbench::Reply reply = m_workbench->evaluate(code);
    if (!reply.text.empty()) say(reply.isError ? Line::Kind::Error : Line::Kind::Result, reply.text);
}

void WorkbenchPanels::complete(ImGuiInputTextCallbackData& entry) {
    const std::string line(entry.Buf, entry.CursorPos);
    const std::vector<std::string> words = m_workbench->completions(line);
    if (words.empty()) return;
    const auto begun = std::find_if(line.rbegin(), line.rend(),
                                    [](unsigned char letter) { return !std::isalnum(letter) && letter != '_'; }) -
                       line.rbegin();
    const std::string shared(words.front().begin(), std::ranges::mismatch(words.front(), words.back()).in1);
    if (std::ssize(shared) > begun) return entry.InsertChars(entry.CursorPos, shared.substr(begun).c_str());
    if (words.size() > 1) say(Line::Kind::Typed, join(words, "  "));
}

void WorkbenchPanels::recall(ImGuiInputTextCallbackData& entry) {
    if (entry.EventKey == ImGuiKey_UpArrow && m_recalled > 0) --m_recalled;
    if (entry.EventKey == ImGuiKey_DownArrow && m_recalled < m_history.size()) ++m_recalled;
    entry.DeleteChars(0, entry.BufTextLen);
    if (m_recalled < m_history.size()) entry.InsertChars(0, m_history[m_recalled].c_str());
}

void WorkbenchPanels::layOutInspector() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({size.x - panelMargin, panelMargin}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({inspectorWidth, size.y - 2 * panelMargin});
    ImGui::Begin("Inspector", nullptr, fixedPanel | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::BeginChild("Tree", {0, size.y * 0.5F});
    if (ImGui::CollapsingHeader("Objects", ImGuiTreeNodeFlags_DefaultOpen)) layOutMembers(0);
    if (ImGui::CollapsingHeader("Datablocks")) {
        for (const auto& [name, className] : m_workbench->datablocks()) {
            if (ImGui::Selectable(name.c_str(), name == m_chosenDatablock)) {
                m_chosenDatablock = name;
                m_chosenObject = 0;
            }
            ImGui::SameLine();
            ImGui::TextColored(faintInk, "%s", className.c_str());
        }
    }
    ImGui::EndChild();
    ImGui::Separator();
    const std::vector<ui::Workbench::Row> rows =
        m_chosenObject != 0 ? m_workbench->fieldsOf(m_chosenObject) : m_workbench->fieldsOfDatablock(m_chosenDatablock);
    if (rows.empty()) writeWrapped(faintInk, "Choose one to see its fields.");
    if (!rows.empty() && ImGui::BeginTable("Fields", 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY)) {
        for (const auto& [name, value] : rows) {
            ImGui::TableNextColumn();
            writeWrapped(faintInk, name);
            ImGui::TableNextColumn();
            constexpr std::size_t mostShown = 200;
            writeWrapped(plainInk, value.size() > mostShown ? value.substr(0, mostShown) + "..." : value);
        }
        ImGui::EndTable();
    }
    ImGui::End();
    const Vec2 room{widthBesideInspector(true), size.y - 2 * panelMargin};
    layOutDiagrams(m_workbench->diagramsOf(m_chosenObject), {panelMargin + room.x, panelMargin}, room);
}

void WorkbenchPanels::layOutMembers(std::int64_t group) {
    for (const ui::Workbench::Entry& entry : m_workbench->membersOf(group)) {
        ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_OpenOnArrow | ImGuiTreeNodeFlags_SpanAvailWidth;
        if (!entry.isGroup) flags |= ImGuiTreeNodeFlags_Leaf;
        if (group == 0) flags |= ImGuiTreeNodeFlags_DefaultOpen;
        if (entry.id == m_chosenObject) flags |= ImGuiTreeNodeFlags_Selected;
        const bool isOpen = ImGui::TreeNodeEx(std::to_string(entry.id).c_str(), flags, "%s", entry.label.c_str());
        if (ImGui::IsItemClicked()) {
            m_chosenObject = entry.id;
            m_chosenDatablock.clear();
        }
        if (!isOpen) continue;
        if (entry.isGroup) layOutMembers(entry.id);
        ImGui::TreePop();
    }
}

} // namespace fulcrum::view
