#include "view/view.hpp"

#include "client/bounds.hpp"
#include "view/display.hpp"
#include "view/panel.hpp"
#include "view/renderer.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Window/Event.hpp>

#include <algorithm>

namespace fulcrum::view {
namespace {

class Gallery {
public:
    Gallery(const std::vector<Exhibit>& exhibits, std::size_t chosen)
        : m_exhibits(exhibits), m_pictures(exhibits.size()), m_chosen(chosen),
          m_window({static_cast<unsigned>(defaultSize.x), static_cast<unsigned>(defaultSize.y)},
                   "Lecture demos - Fulcrum") {
        keepOnScreen(m_window);
        m_window.setFramerateLimit(30);
        for (std::size_t index = 0; index < exhibits.size(); ++index) {
            if (!m_pictures[index].loadFromFile(exhibits[index].picture.string())) continue;
            m_pictures[index].setSmooth(true);
            m_pictures[index].generateMipmap();
        }
    }

    std::optional<std::size_t> run() {
        for (;; draw()) {
            for (sf::Event event{}; m_window.pollEvent(event);) {
                const auto key = event.type == sf::Event::KeyPressed ? event.key.code : sf::Keyboard::Unknown;
                if (event.type == sf::Event::Closed || key == sf::Keyboard::Escape) return std::nullopt;
                if (key == sf::Keyboard::Enter || key == sf::Keyboard::Space) return m_chosen;
                if (event.type == sf::Event::MouseMoved) pointAt(event.mouseMove.x, event.mouseMove.y);
                if (event.type == sf::Event::MouseButtonReleased && pointAt(event.mouseButton.x, event.mouseButton.y))
                    return m_chosen;
                moveBy(key);
            }
        }
    }

private:
    Vec2 size() const { return {1.0 * m_window.getSize().x, 1.0 * m_window.getSize().y}; }
    double unit() const { return std::min(size().x / defaultSize.x, size().y / defaultSize.y); }
    std::size_t columns() const {
        return static_cast<std::size_t>(std::ceil(std::sqrt(1.2 * static_cast<double>(m_exhibits.size()))));
    }

    Bounds cardOf(std::size_t index) const {
        const std::size_t rows = (m_exhibits.size() + columns() - 1) / columns();
        const std::size_t row = index / columns();
        const Vec2 room = size() - Vec2{24, 104} * unit();
        const Vec2 cell{room.x / static_cast<double>(columns()), room.y / static_cast<double>(rows)};
        const Vec2 corner = Vec2{12, 92} * unit() +
                            Vec2{cell.x * static_cast<double>(index % columns()), cell.y * static_cast<double>(row)};
        return client::grown({corner, corner + cell}, -7 * unit());
    }

    bool pointAt(int x, int y) {
        for (std::size_t index = 0; index < m_exhibits.size(); ++index) {
            if (!client::covers(cardOf(index), {1.0 * x, 1.0 * y})) continue;
            m_chosen = index;
            return true;
        }
        return false;
    }

    void moveBy(sf::Keyboard::Key key) {
        const std::size_t stride = key == sf::Keyboard::Up || key == sf::Keyboard::Down ? columns() : 1;
        if ((key == sf::Keyboard::Left || key == sf::Keyboard::Up) && m_chosen >= stride) m_chosen -= stride;
        if ((key == sf::Keyboard::Right || key == sf::Keyboard::Down) && m_chosen + stride < m_exhibits.size())
            m_chosen += stride;
    }

    void drawExhibit(Pen& pen, std::size_t index) const {
        const Bounds card = cardOf(index);
        drawCard(pen, card, unit());
        const Bounds frame = client::grown({card.low, card.high - Vec2{0, 26 * unit()}}, -7 * unit());
        if (const sf::Vector2u texels = m_pictures[index].getSize(); texels.x > 0) {
            const double scale = std::min(frame.size().x / texels.x, frame.size().y / texels.y);
            sf::Sprite sprite(m_pictures[index]);
            sprite.setScale(toSfml(Vec2{scale, scale}));
            sprite.setPosition(toSfml(frame.center() - Vec2{1.0 * texels.x, 1.0 * texels.y} * (scale / 2)));
            pen.flush().draw(sprite);
        }
        m_typesetter.drawFitted(pen, m_exhibits[index].title, {card.center().x, card.high.y - 18 * unit()},
                                frame.size().x, {.size = 17 * unit(), .isBold = true, .align = Align::Center});
        if (index == m_chosen) pen.strokeLoop(roundedBox(card, 10 * unit()), palette::blue, 3.5 * unit());
    }

    void draw() {
        m_window.clear(toSfml(palette::paper));
        Pen pen(m_window);
        const double width = size().x - 40 * unit();
        m_typesetter.drawFitted(pen, "Lecture demos", Vec2{20, 34} * unit(), width,
                                {.size = 28 * unit(), .isBold = true});
        m_typesetter.drawFitted(pen, "Click one, or use the arrows and Enter. Esc comes back.",
                                {size().x - 20 * unit(), 36 * unit()}, width,
                                {.size = 15 * unit(), .color = palette::slate, .align = Align::Right});
        m_typesetter.drawFitted(pen, m_exhibits[m_chosen].summary, Vec2{20, 70} * unit(), width,
                                {.size = 18 * unit(), .color = palette::slate});
        for (std::size_t index = 0; index < m_exhibits.size(); ++index) drawExhibit(pen, index);
        pen.flush();
        m_window.display();
    }

    const std::vector<Exhibit>& m_exhibits;
    std::vector<sf::Texture> m_pictures;
    std::size_t m_chosen;
    sf::RenderWindow m_window;
    Typesetter m_typesetter;
};

} // namespace

std::optional<std::size_t> chooseExhibit(const std::vector<Exhibit>& exhibits, std::size_t first) {
    if (exhibits.empty() || !Display::exists()) return std::nullopt;
    const Display display("");
    return Gallery(exhibits, first).run();
}

} // namespace fulcrum::view
