#include "view/view.hpp"

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "view/display.hpp"
#include "view/game_window.hpp"
#include "view/window.hpp"

namespace fulcrum::view {
namespace {

constexpr const char* screenshotAdvice =
    "a screenshot needs one even with --headless: put 'xvfb-run -a' before the command";

void checkName(const std::filesystem::path& screenshot) {
    if (equalsIgnoringCase(screenshot.extension().string(), ".png")) return;
    throw InputError(Diagnostic{"a screenshot is a PNG file", {screenshot.string()}, "end its name in .png"});
}

} // namespace

void play(Show& show, const Options& options) {
    if (options.screenshot) checkName(*options.screenshot);
    const Display display("add --headless to run without a window");
    Window(show, options).run();
    if (options.screenshot) saveScreenshot(show.replica(), *options.screenshot);
}

void playGame(GameShow& show, const Options& options) {
    if (options.screenshot) checkName(*options.screenshot);
    const Display display("add --headless to run without a window");
    GameWindow(show, options).run();
    if (options.screenshot) saveScreenshot(show, *options.screenshot);
}

void saveScreenshot(GameShow& show, const std::filesystem::path& file) {
    if (!show.presentation().fillsWindow) return saveScreenshot(show.presentation().replica, file);
    checkName(file);
    const Display display(screenshotAdvice);
    GameRenderer renderer([&](const Diagnostic& warning) { show.warn(warning); });
    savePicture(file, defaultSize, [&](sf::RenderTarget& target) { renderer.draw(target, show.presentation(), 1, 0); });
}

void checkScreenshot(const std::filesystem::path& file) {
    checkName(file);
    const Display display(screenshotAdvice);
}

void saveScreenshot(const client::Replica& replica, const std::filesystem::path& file) {
    checkName(file);
    const Display display(screenshotAdvice);
    Renderer renderer;
    const Layout layout = renderer.layOut(defaultSize, replica);
    client::Camera camera;
    camera.setViewport(layout.stage);
    camera.frame(client::subjectOf(replica), layout.stageMargin());
    renderer.save(file, defaultSize, replica, camera);
}

} // namespace fulcrum::view
