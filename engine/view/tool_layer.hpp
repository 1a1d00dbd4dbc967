#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>

#include <deque>
#include <functional>

struct ImGuiContext;

namespace fulcrum::view {

/// Dear ImGui on an SFML target. Only one may exist at a time.
class ToolLayer {
public:
    /// Throws InputError when its font is missing.
    ToolLayer();
    ToolLayer(const ToolLayer&) = delete;
    ~ToolLayer();

    void add(const sf::Event& event) { m_events.push_back(event); }
    /// `layOut` makes ImGui's calls.
    void draw(sf::RenderTarget& target, double seconds, const std::function<void()>& layOut);
    bool isUnderMouse() const;

private:
    void paint(sf::RenderTarget& target) const;

    ImGuiContext* m_context = nullptr;
    sf::Texture m_letters;
    std::deque<sf::Event> m_events;
};

} // namespace fulcrum::view
