// The part of Window that follows the mouse.

#include "client/bounds.hpp"
#include "view/window.hpp"

namespace fulcrum::view {
namespace {

/// A press that strays farther than this, in pixels, is a drag.
constexpr double clickSlack = 4;
/// If a seek takes longer than this, in seconds, the next waits for the timeline to be let go.
constexpr double quickSeek = 0.08;

} // namespace

void Window::onPress(Vec2 pixel, bool isLeftButton) {
    if (m_showsHelp || m_press) return;
    for (const Control& control : m_controls) {
        if (!isLeftButton || !client::covers(client::grown(control.box, 2), pixel)) continue;
        m_press = Press{Press::Role::Control, pixel, control};
        m_seeksQuickly = true;
        return onMove(pixel);
    }
    if (!client::covers(m_camera.viewport(), pixel)) return;
    m_press = Press{isLeftButton ? Press::Role::Click : Press::Role::Pan, pixel};
}

void Window::onMove(Vec2 pixel) {
    if (!m_press) return;
    if (m_press->role == Press::Role::Click) {
        if (distance(pixel, m_press->last) <= clickSlack) return;
        m_press->role = m_show.wantsDrags() ? Press::Role::Drag : Press::Role::Pan;
        if (m_show.wantsDrags()) notify({Gesture::Kind::Grab, m_camera.toWorld(m_press->last)});
    }
    if (m_press->role == Press::Role::Pan) {
        m_camera.pan(pixel - m_press->last);
        m_framing.reset();
    }
    if (m_press->role == Press::Role::Drag) notify({Gesture::Kind::Drag, m_camera.toWorld(pixel)});
    m_press->last = pixel;
}

void Window::onRelease(Vec2 pixel) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press) return;
    if (press->role == Press::Role::Click) notify({Gesture::Kind::Click, m_camera.toWorld(pixel)});
    if (press->role == Press::Role::Drag) notify({Gesture::Kind::Drop, m_camera.toWorld(pixel)});
    if (press->control) operate(*press->control, pixel);
}

void Window::followHeldControl(Status& status) {
    if (!m_press || !m_press->control) return;
    const Control& control = *m_press->control;
    const double fraction = control.fractionAt(m_press->last);
    if (control.kind == Control::Kind::Timeline) {
        const sf::Clock spent;
        if (m_seeksQuickly) operate(control, m_press->last);
        m_seeksQuickly = m_seeksQuickly && spent.getElapsedTime().asSeconds() < quickSeek;
        status.position = std::llround(fraction * static_cast<double>(status.length));
    } else if (control.kind == Control::Kind::Slider && control.parameter < status.parameters.size()) {
        Parameter& parameter = status.parameters[control.parameter];
        if (parameter.isLive) operate(control, m_press->last);
        parameter.value = valueAt(parameter, fraction);
    }
}

void Window::operate(const Control& control, Vec2 pixel) {
    if (control.kind < Control::Kind::Timeline) return push(control.kind);
    if (control.kind == Control::Kind::Timeline) {
        m_pace.pause();
        return m_show.seek(std::llround(control.fractionAt(pixel) * static_cast<double>(m_show.length())));
    }
    const std::vector<Parameter> parameters = adjustableParameters();
    if (control.parameter >= parameters.size()) return;
    const Parameter& parameter = parameters[control.parameter];
    const bool isChoice = parameter.kind == Parameter::Kind::Choice;
    const std::string value = isChoice ? nextChoice(parameter) : valueAt(parameter, control.fractionAt(pixel));
    if (value == parameter.value) return;
    m_show.setParameter(parameter.name, value);
    showEffect();
}

} // namespace fulcrum::view
