#include "view/renderer.hpp"

#include "client/bounds.hpp"
#include "core/diagnostic.hpp"
#include "core/disk.hpp"
#include "view/controls.hpp"
#include "view/panel.hpp"
#include "view/rasterizer.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <fmt/core.h>

namespace fulcrum::view {
namespace {

/// The least of 1, 5, 10, 50 and so on, up or down, that is at least `metres`.
double gridStep(double metres) {
    const double power = std::pow(10, std::ceil(std::log10(metres)));
    return power / 2 >= metres ? power / 2 : power;
}

void drawGrid(Pen& pen, const client::Camera& camera, double step) {
    const Bounds& stage = camera.viewport();
    const Bounds visible = camera.visible();
    const Vec2 first{std::ceil(visible.low.x / step), std::ceil(visible.low.y / step)};
    const Vec2 counts = stage.size() / (step * camera.scale());
    const auto colorOf = [](double index) { return palette::mist.faded(std::fmod(index, 10) == 0 ? 0.8 : 0.4); };
    for (int i = 0; i <= counts.x; ++i) {
        const double x = std::round(camera.toPixel({(first.x + i) * step, 0}).x);
        pen.fillBox({{x, stage.low.y}, {x + 1, stage.high.y}}, colorOf(first.x + i));
    }
    for (int i = 0; i <= counts.y; ++i) {
        const double y = std::round(camera.toPixel({0, (first.y + i) * step}).y);
        pen.fillBox({{stage.low.x, y}, {stage.high.x, y + 1}}, colorOf(first.y + i));
    }
}

/// Covers whatever has spilled off the stage, like the mount round a print.
void drawMount(Pen& pen, const Layout& layout) {
    const Bounds& stage = layout.stage;
    const Vec2 size = pen.bounds().high;
    pen.fillBox({{0, 0}, {size.x, stage.low.y}}, palette::paper);
    pen.fillBox({{0, stage.high.y}, size}, palette::paper);
    pen.fillBox({{0, 0}, {stage.low.x, size.y}}, palette::paper);
    pen.fillBox({{stage.high.x, 0}, size}, palette::paper);

    const double radius = 10 * layout.unit;
    pen.strokeLoop(roundedBox(client::grown(stage, radius / 2), radius * 1.5), palette::paper, radius);
    pen.strokeLoop(roundedBox(client::grown(stage, -0.5), radius), palette::mist, 1);
}

} // namespace

void drawHeader(Pen& pen, const Typesetter& typesetter, const Layout& layout) {
    Vec2 corner = layout.header.low;
    const auto write = [&](const std::vector<std::string>& lines, const TextStyle& style) {
        for (const std::string& line : lines) {
            typesetter.draw(pen, line, corner + Vec2{0, style.lineHeight() / 2}, style);
            corner.y += style.lineHeight();
        }
    };
    write(layout.titleLines, layout.titleStyle());
    write(layout.captionLines, layout.captionStyle());
}

void Renderer::draw(sf::RenderTarget& target, const client::Replica& replica, const Layout& layout,
                    const client::Camera& camera, double fraction, const Status& status) {
    target.clear(toSfml(palette::paper));
    Pen pen(target);
    const double gridMetres = gridStep(16 * layout.unit / camera.scale());
    drawGrid(pen, camera, gridMetres);

    const client::Viewpoint viewpoint{camera, fraction, layout.unit};
    Rasterizer rasterizer(pen, m_typesetter, m_cellTexture, viewpoint);
    client::paint(replica, viewpoint, [&](const draw::Figure& figure) { std::visit(rasterizer, figure); });

    drawMount(pen, layout);
    drawHeader(pen, m_typesetter, layout);
    drawPanel(pen, m_typesetter, layout, replica.overlay());
    drawControls(pen, m_typesetter, layout, status);
    drawFooter(pen, m_typesetter, layout, replica.tick(), gridMetres, gridMetres * camera.scale());
    if (status.showsHelp) drawHelp(pen, m_typesetter, layout.unit);
    pen.flush();
}

void Renderer::save(const std::filesystem::path& file, Vec2 size, const client::Replica& replica,
                    const client::Camera& camera) {
    savePicture(file, size,
                [&](sf::RenderTarget& target) { draw(target, replica, layOut(size, replica), camera, 1, {}); });
}

std::filesystem::path unusedScreenshotName() {
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("fulcrum-{:03}.png", number);
        std::error_code ignored;
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

void savePicture(const std::filesystem::path& file, Vec2 size, const std::function<void(sf::RenderTarget&)>& draw) {
    sf::RenderTexture texture;
    if (!texture.create(static_cast<unsigned>(size.x), static_cast<unsigned>(size.y))) {
        throw InputError("this display cannot draw off screen, which a screenshot needs", "try it under xvfb-run");
    }
    draw(texture);
    texture.display();

    writeFile(file, ""); // SFML would neither make the folder nor say why it cannot write there.
    if (!texture.getTexture().copyToImage().saveToFile(file.string())) {
        throw InputError(Diagnostic{"cannot write this file", {file.string()}});
    }
}

} // namespace fulcrum::view
