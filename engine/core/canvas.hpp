#pragma once

#include "core/drawing.hpp"

#include <map>
#include <optional>
#include <set>

namespace fulcrum::draw {

/// What changed on a canvas: whole layers, by name, and perhaps the overlay.
struct CanvasChanges {
    std::map<std::string, Layer> layers;
    std::optional<Overlay> overlay;

    void serialize(auto& archive) { archive(layers, overlay); }
};

/// Where scripts draw. The layer with no name is wiped every tick; a named one stays until it is begun again.
class Canvas {
public:
    static constexpr std::size_t maxFiguresPerLayer = 200'000;

    Canvas() { m_layers[""].depth = 1000; }

    /// False when nobody is looking: figures are then dropped.
    bool isEnabled() const { return m_isEnabled; }
    void setEnabled(bool isEnabled) { m_isEnabled = isEnabled; }

    /// Empties the named layer and sends figures to it until endLayer or the next tick.
    void beginLayer(const std::string& name, int depth);
    void endLayer() { m_current.clear(); }
    /// Later figures are scaled and then moved, until the next tick.
    void setOrigin(Vec2 offset, double scale);
    /// Figures past the layer's limit are dropped.
    void add(Figure figure);
    Overlay& editOverlay();

    void startTick();
    /// Empties every layer, for a new mission.
    void wipe();

    const std::map<std::string, Layer>& layers() const { return m_layers; }
    const Overlay& overlay() const { return m_overlay; }

    CanvasChanges everything() const { return {m_layers, m_overlay}; }
    CanvasChanges takeChanges();
    void apply(CanvasChanges changes);

private:
    void empty(const std::string& name);

    bool m_isEnabled = false;
    std::map<std::string, Layer> m_layers;
    std::string m_current;
    Vec2 m_offset;
    double m_scale = 1;
    Overlay m_overlay;
    std::set<std::string> m_changedLayers;
    bool m_overlayChanged = false;
};

} // namespace fulcrum::draw
