// The camera, effects, shaders and music.

#include "core/spelling.hpp"
#include "frontend/frontend.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::frontend {
namespace {

using mission::checked;
using Text = const std::string&;

ui::Presentation& scenery() {
    return Frontend::current().presentation();
}

std::string fileOrNone(Text path) {
    return path.empty() ? "" : Frontend::current().requireFile(path);
}

double checkedVolume(double volume) {
    return std::clamp(checked(volume, "the volume"), 0.0, 1.0);
}

void playAt(Text name, const Vec2& position, double angle) {
    if (scenery().effects.play(name, {checked(position, "the position"), checked(angle, "the angle")})) return;
    const std::vector<std::string> names = scenery().replica.library().effectNames();
    throw InputError(fmt::format("the server has sent no ExplosionData, ParticleData or SoundData '{}'", name),
                     names.empty() ? "they have all come by the time of onEnterGame" : suggestOrList(name, names));
}

void setUniform(Text name, std::initializer_list<double> values) {
    constexpr std::size_t mostUniforms = 64;
    if (scenery().uniforms.size() == mostUniforms && !scenery().uniforms.contains(name)) {
        throw InputError(fmt::format("there is room for {} uniforms", mostUniforms));
    }
    std::vector<float> numbers;
    for (const double value : values) numbers.push_back(static_cast<float>(checked(value, "the uniform")));
    scenery().uniforms[name] = std::move(numbers);
}

Vec2 cameraCenter() {
    return scenery().camera(scenery().gui.size(), 1).visible().center();
}

void bindCamera(script::Catalog& catalog) {
    catalog.begin("scenery", "camera");
    catalog.function("void setHeight(double meters)",
                     "How much of the world fills the window from top to bottom; 18 at first.", [](double metres) {
                         if (!(metres >= 0.01 && metres <= 1e6))
                             throw InputError(
                                 fmt::format("the height is {:g}; it must be from 0.01 to 1,000,000", metres));
                         scenery().viewHeight = metres;
                     });
    catalog.function("void lookAt(const Vec2&in point)", "Stays on that point.",
                     [](const Vec2& point) { scenery().lookAt = checked(point, "the point"); });
    catalog.function("void follow()", "Follows the control object, as it does at first.",
                     [] { scenery().lookAt.reset(); });
    catalog.function("Vec2 center()", "The point that it is on, which is where sounds are heard from.", cameraCenter);
    catalog.function("Vec2 toScreen(const Vec2&in point)", "In the GUI's pixels.",
                     [](const Vec2& point) { return scenery().camera(scenery().gui.size(), 1).toPixel(point); });
    catalog.function("void shake(double meters, double seconds)", "It fades as it goes.",
                     [](double metres, double seconds) {
                         scenery().effects.shake(checked(metres, "the shake"), checked(seconds, "the time"));
                     });
    catalog.function("void setBackground(const draw::Color&in color)", "What shows where nothing is drawn.",
                     [](const Color& color) { scenery().background = color; });
    catalog.function("void setShader(const string&in path)",
                     "A fragment shader for the whole picture, under the GUI. Empty for none.",
                     [](Text path) { scenery().screenShader = fileOrNone(path); });
    catalog.function("void setUniform(const string&in name, double value)",
                     "A `uniform float` of every shader that has it.",
                     [](Text name, double value) { setUniform(name, {value}); });
    catalog.function("void setUniform(const string&in name, const Vec2&in value)", "The same, for a vec2.",
                     [](Text name, const Vec2& value) {
                         setUniform(name, {value.x, value.y});
                     });
    catalog.function(
        "void setUniform(const string&in name, const draw::Color&in value)", "The same, for a vec4.",
        [](Text name, const Color& value) {
            setUniform(name, {value.red / 255.0, value.green / 255.0, value.blue / 255.0, value.alpha / 255.0});
        });
}

} // namespace

void bindScenery(script::Catalog& catalog) {
    bindCamera(catalog);
    catalog.begin("scenery", "effects");
    catalog.function("void play(const string&in dataBlock, const Vec2&in position, double angle = 0)",
                     "An ExplosionData, ParticleData or SoundData, for this client alone.", playAt);
    catalog.begin("scenery", "audio");
    catalog.function("void play(const string&in dataBlock)", "A SoundData, with no place.",
                     [](Text name) { playAt(name, cameraCenter(), 0); });
    catalog.function("void playMusic(const string&in path)", "Loops it in place of any other. Empty for none.",
                     [](Text path) { scenery().music = fileOrNone(path); });
    catalog.function("void setMusicVolume(double volume)", "From 0 to 1.",
                     [](double volume) { scenery().musicVolume = checkedVolume(volume); });
    catalog.function("void setSoundVolume(double volume)", "From 0 to 1.",
                     [](double volume) { scenery().soundVolume = checkedVolume(volume); });
}

} // namespace fulcrum::frontend
