// The part of EditorWindow that is beside the stage.

#include "core/text.hpp"
#include "view/editor_window.hpp"

#include <imgui.h>

#include <algorithm>

namespace fulcrum::view {
namespace {

/// The new text, once the person has finished typing it.
std::optional<std::string> editedText(const char* id, const std::string& text, const char* hint = "") {
    // ImGui keeps its own copy of the one being typed, and hands it back on every frame but the last.
    static std::string typed;
    constexpr std::size_t room = 1000;
    std::string letters = text + std::string(room, '\0');
    if (ImGui::InputTextWithHint(id, hint, letters.data(), letters.size()) || ImGui::IsItemActive()) {
        typed = letters.substr(0, letters.find('\0'));
    }
    return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(typed) : std::nullopt;
}

} // namespace

void EditorWindow::select(editor::NodeId node, bool isAdding) {
    std::vector<editor::NodeId>& selection = m_editor.selection;
    if (!isAdding) selection.clear();
    if (node != editor::noNode && std::erase(selection, node) == 0) selection.push_back(node);
}

void EditorWindow::layOutTree() {
    const std::vector<editor::Node>& nodes = m_editor.document().nodes();
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(nodes.size())); clipper.Step();) {
        for (editor::NodeId id = clipper.DisplayStart; id < clipper.DisplayEnd; ++id) {
            const editor::Node& node = nodes[id];
            std::string label;
            for (editor::NodeId outer = node.parent; outer != editor::noNode; outer = nodes[outer].parent) label += ' ';
            const editor::WrittenField* datablock = node.find("dataBlock");
            label += !node.name.empty() ? node.name : datablock ? datablock->value : node.className;
            ImGui::PushID(id);
            if (ImGui::Selectable("##row", std::ranges::count(m_editor.selection, id) > 0))
                select(id, ImGui::GetIO().KeyShift);
            ImGui::SameLine(ImGui::GetStyle().WindowPadding.x);
            ImGui::TextColored(node.isDatablock ? ImVec4{0.55F, 0.78F, 0.95F, 1} : ImVec4{1, 1, 1, 1}, "%s",
                               label.c_str());
            ImGui::PopID();
        }
    }
}

void EditorWindow::layOutToolOptions() {
    if (const editor::Piece* layer = m_editor.layer(); layer && m_tool == Tool::Paint) return layOutTileKinds(*layer);
    if (m_tool != Tool::Place) return;
    const char* classes = m_editor.source().isGui()
                              ? "GuiPanel GuiText GuiButton GuiBar GuiImage GuiList GuiEntry GuiMinimap"
                              : "StaticShape Trigger Item Player AIPlayer Marker Decal TileLayer";
    for (const std::string_view each : words(classes)) {
        const std::string name(each);
        if (!ImGui::RadioButton(name.c_str(), name == m_className)) continue;
        m_className = name;
        m_datablock.clear();
    }
    ImGui::SetNextItemWidth(-1);
    if (const auto name = editedText("##datablock", m_datablock, "Its datablock, if any")) m_datablock = *name;
    ImGui::Separator();
}

void EditorWindow::layOutTileKinds(const editor::Piece& layer) {
    const std::string symbols = layer.tiles.symbols;
    const std::string solids = layer.fields.text("solidSymbols", "#");
    const std::vector<double> costs = editor::Editor::costsOf(layer);
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const char symbol = symbols[index];
        ImGui::PushID(symbol);
        if (ImGui::RadioButton((std::string{symbol} + "  cost").c_str(), symbol == m_symbol)) m_symbol = symbol;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(70);
        const std::optional<std::string> cost = editedText("##cost", editor::written(costs[index]));
        ImGui::SameLine();
        bool isSolid = solids.find(symbol) != std::string::npos;
        if (ImGui::Checkbox("wall", &isSolid) || cost) {
            attempt([&] {
                m_editor.describeTile(symbol, cost ? mission::asNumber({"cost", *cost}) : costs[index], isSolid);
            });
        }
        ImGui::PopID();
    }
    if (ImGui::RadioButton("Erase", m_symbol == ' ')) m_symbol = ' ';
    constexpr std::string_view spare = "~,:%^*+=abcdefghijklmnopqrstuvwxyz";
    ImGui::SameLine();
    if (const std::size_t free = spare.find_first_not_of(symbols);
        free != std::string::npos && ImGui::Button("New kind")) {
        attempt([&] { m_editor.describeTile(m_symbol = spare[free], 2, false); });
    }
    ImGui::Separator();
}

void EditorWindow::layOutFields() {
    if (m_editor.selection.size() != 1) {
        return ImGui::TextDisabled("%s selected", counted(std::ssize(m_editor.selection), "object").c_str());
    }
    const editor::NodeId id = m_editor.selection.front();
    const editor::Node node = m_editor.document().nodes()[id];
    const auto change = [this](const std::function<void(editor::Document&)>& work) {
        attempt([&] { m_editor.changeText(work); });
    };
    ImGui::PushID(id);
    ImGui::TextUnformatted(node.className.c_str());
    ImGui::SetNextItemWidth(-1);
    if (const auto name = editedText("##name", node.name, "Name")) change([&](auto& text) { text.rename(id, *name); });
    ImGui::SetNextItemWidth(-1);
    if (const auto line = editedText("##new", "", "New field: key = value"); line && !line->empty()) {
        const std::size_t equals = std::min(line->find('='), line->size());
        std::string value(trimmed(line->substr(std::min(equals + 1, line->size()))));
        if (value.ends_with(';')) value.pop_back();
        if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
            value = value.substr(1, value.size() - 2);
        change([&](editor::Document& text) {
            text.set({{id, {{std::string(trimmed(line->substr(0, equals))), value}}}});
        });
    }
    for (std::size_t index = 0; index < node.fields.size(); ++index) {
        const editor::WrittenField& field = node.fields[index];
        ImGui::PushID(static_cast<int>(index));
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("%s", field.key.c_str());
        ImGui::SameLine(std::max(115.F, ImGui::GetItemRectSize().x + 22));
        ImGui::SetNextItemWidth(-26);
        if (const auto value = editedText("##value", field.value)) {
            change([&](auto& text) { text.setAt(id, index, field.key, *value); });
        }
        ImGui::SameLine();
        if (ImGui::SmallButton("x")) change([&](auto& text) { text.removeField(id, index); });
        ImGui::PopID();
    }
    ImGui::PopID();
}

} // namespace fulcrum::view
