#include "view/tool_layer.hpp"

#include "core/diagnostic.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

namespace fulcrum::view {
namespace {

void mapKeys(ImGuiIO& io) {
    using Key = sf::Keyboard;
    constexpr std::pair<ImGuiKey, sf::Keyboard::Key> keys[]{// NOLINT(modernize-avoid-c-arrays)
                                                            {ImGuiKey_Escape, Key::Escape},
                                                            {ImGuiKey_Tab, Key::Tab},
                                                            {ImGuiKey_LeftArrow, Key::Left},
                                                            {ImGuiKey_RightArrow, Key::Right},
                                                            {ImGuiKey_UpArrow, Key::Up},
                                                            {ImGuiKey_DownArrow, Key::Down},
                                                            {ImGuiKey_Home, Key::Home},
                                                            {ImGuiKey_End, Key::End},
                                                            {ImGuiKey_Delete, Key::Delete},
                                                            {ImGuiKey_Backspace, Key::Backspace},
                                                            {ImGuiKey_Enter, Key::Enter},
                                                            {ImGuiKey_A, Key::A},
                                                            {ImGuiKey_C, Key::C},
                                                            {ImGuiKey_V, Key::V},
                                                            {ImGuiKey_X, Key::X},
                                                            {ImGuiKey_Z, Key::Z}};
    for (const auto& [theirs, ours] : keys) io.KeyMap[theirs] = ours;
}

void shareClipboard(ImGuiIO& io) {
    io.GetClipboardTextFn = [](void*) {
        static std::basic_string<sf::Uint8> text;
        text = sf::Clipboard::getString().toUtf8();
        return reinterpret_cast<const char*>(text.c_str());
    };
    io.SetClipboardTextFn = [](void*, const char* letters) {
        const std::string_view text = letters;
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    };
}

/// True if ImGui must see a frame before the next event: it reads the state of keys, and would miss a quick press.
bool tellImGui(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
    case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != 127) io.AddInputCharacter(event.text.unicode);
        return false;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: {
        if (event.key.code < 0) return false;
        // For Ctrl or Shift itself, the event has the state from before it.
        const bool isControl = event.key.code == sf::Keyboard::LControl || event.key.code == sf::Keyboard::RControl;
        io.KeyCtrl = isControl ? event.type == sf::Event::KeyPressed : event.key.control && !event.key.alt;

        const bool isShift = event.key.code == sf::Keyboard::LShift || event.key.code == sf::Keyboard::RShift;
        io.KeyShift = isShift ? event.type == sf::Event::KeyPressed : event.key.shift;
        io.KeysDown[event.key.code] = event.type == sf::Event::KeyPressed;
        return io.KeyCtrl || (event.key.code > sf::Keyboard::Z && std::ranges::count(io.KeyMap, event.key.code) > 0);
    }
    case sf::Event::MouseMoved:
        io.MousePos = {static_cast<float>(event.mouseMove.x), static_cast<float>(event.mouseMove.y)};
        return false;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        io.MouseDown[event.mouseButton.button] = event.type == sf::Event::MouseButtonPressed;
        return true;
    case sf::Event::MouseWheelScrolled: io.MouseWheel += event.mouseWheelScroll.delta; return false;
    case sf::Event::LostFocus: std::ranges::fill(io.KeysDown, false); return false;
    default: return false;
    }
}

/// ImGui acts on a key before it takes the letters of the same frame.
bool mustWaitForLetters(const sf::Event& event) {
    const ImGuiIO& io = ImGui::GetIO();
    return event.type == sf::Event::KeyPressed && !io.InputQueueCharacters.empty() &&
           (event.key.control ||
            (event.key.code > sf::Keyboard::Z && std::ranges::count(io.KeyMap, event.key.code) > 0));
}

} // namespace

ToolLayer::ToolLayer() {
    if (!std::ifstream(FULCRUM_CODE_FONT)) { // ImGui would abort.
        throw InputError("cannot read the font " FULCRUM_CODE_FONT, "install the package fonts-dejavu-core");
    }
    m_context = ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    mapKeys(io);
    shareClipboard(io);
    // Latin, Cyrillic and arrows, as pairs of first and last.
    static constexpr std::array<ImWchar, 7> letters{0x20, 0xFF, 0x400, 0x52F, 0x2190, 0x2193, 0};
    io.Fonts->AddFontFromFileTTF(FULCRUM_CODE_FONT, 18, nullptr, letters.data());
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    m_letters.create(width, height);
    m_letters.update(pixels);
    m_letters.setSmooth(true);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {14, 12};
    style.WindowRounding = 8;
    style.FrameRounding = 4;
    style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.08F, 0.11F, 1};
    style.Colors[ImGuiCol_TextDisabled] = {0.62F, 0.66F, 0.74F, 1};
}

ToolLayer::~ToolLayer() {
    ImGui::DestroyContext(m_context);
}

bool ToolLayer::isUnderMouse() const {
    return ImGui::GetIO().WantCaptureMouse;
}

void ToolLayer::draw(sf::RenderTarget& target, double seconds, const std::function<void()>& layOut) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(target.getSize().x), static_cast<float>(target.getSize().y)};
    // A slow frame must not make a key repeat.
    io.DeltaTime = std::clamp(static_cast<float>(seconds), 1e-4F, 0.05F);
    for (bool isFull = false; !isFull && !m_events.empty() && !mustWaitForLetters(m_events.front());) {
        isFull = tellImGui(m_events.front());
        m_events.pop_front();
    }
    ImGui::NewFrame();
    layOut();
    ImGui::Render();
    paint(target);
}

void ToolLayer::paint(sf::RenderTarget& target) const {
    const sf::View earlier = target.getView();
    const sf::Vector2f size(target.getSize());
    const sf::Vector2f letters(m_letters.getSize());
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<sf::Vertex> triangles;
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& edges = command.ClipRect;
            const sf::FloatRect clip(std::floor(edges.x), std::floor(edges.y), std::floor(edges.z - edges.x),
                                     std::floor(edges.w - edges.y));
            if (clip.width <= 0 || clip.height <= 0) continue;
            triangles.clear();
            for (unsigned at = command.IdxOffset; at < command.IdxOffset + command.ElemCount; ++at) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[at]];
                triangles.emplace_back(sf::Vector2f(vertex.pos.x, vertex.pos.y),
                                       sf::Color(__builtin_bswap32(vertex.col)),
                                       sf::Vector2f(vertex.uv.x * letters.x, vertex.uv.y * letters.y));
            }
            sf::View view(clip);
            view.setViewport({clip.left / size.x, clip.top / size.y, clip.width / size.x, clip.height / size.y});
            target.setView(view);
            target.draw(triangles.data(), triangles.size(), sf::Triangles, &m_letters);
        }
    }
    target.setView(earlier);
}

} // namespace fulcrum::view
