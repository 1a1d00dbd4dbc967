#include "core/canvas.hpp"

#include <utility>

namespace fulcrum::draw {

void Canvas::empty(const std::string& name) {
    Figures& figures = m_layers[name].figures;
    if (!figures.empty()) m_changedLayers.insert(name);
    figures.clear();
}

void Canvas::beginLayer(const std::string& name, int depth) {
    if (!m_isEnabled) return;
    empty(name);
    m_layers[name].depth = depth;
    m_current = name;
}

void Canvas::setOrigin(Vec2 offset, double scale) {
    m_offset = offset;
    m_scale = scale;
}

void Canvas::add(Figure figure) {
    if (!m_isEnabled) return;
    Figures& figures = m_layers[m_current].figures;
    if (figures.size() >= maxFiguresPerLayer) return;
    transform(figure, m_offset, m_scale);
    figures.push_back(std::move(figure));
    m_changedLayers.insert(m_current);
}

Overlay& Canvas::editOverlay() {
    m_overlayChanged = m_isEnabled;
    return m_overlay;
}

void Canvas::startTick() {
    setOrigin({}, 1);
    endLayer();
    empty("");
}

void Canvas::wipe() {
    for (const auto& [name, layer] : m_layers) empty(name);
}

CanvasChanges Canvas::takeChanges() {
    CanvasChanges changes;
    for (const std::string& name : std::exchange(m_changedLayers, {})) changes.layers[name] = m_layers[name];
    if (std::exchange(m_overlayChanged, false)) changes.overlay = m_overlay;
    return changes;
}

void Canvas::apply(CanvasChanges changes) {
    for (auto& [name, layer] : changes.layers) m_layers[name] = std::move(layer);
    if (changes.overlay) m_overlay = std::move(*changes.overlay);
}

} // namespace fulcrum::draw
