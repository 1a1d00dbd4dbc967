#pragma once

#include "client/camera.hpp"
#include "client/replica.hpp"

#include <functional>

namespace fulcrum::client {

struct Viewpoint {
    Camera camera;
    double fraction = 1;      ///< How far from the previous snapshot to the latest, 0..1.
    double magnification = 1; ///< Real pixels per pixel of a figure's widths and sizes.
    bool isDark = false;      ///< Of the ground, so that labels are light.
};

/// Receives figures one by one, so that a large layer is never copied.
using FigureSink = std::function<void(const draw::Figure&)>;

/// Draws a ghost that has a sprite, and returns true; or returns false, to have its plain shape painted instead.
using Dresser = std::function<bool(ObjectId, const Ghost&, const net::Pose&)>;

/// A tile layer in its plain colours.
draw::Cells cellsOf(const Ghost& layer);

/// The whole picture, back to front: tiles, layers of negative depth, the objects, the other layers, the objects'
/// labels. At equal depth the server's layers lie under the client's. Objects out of view are left out; it returns how
/// many were not.
std::size_t paint(const Replica& replica, const Viewpoint& viewpoint, const FigureSink& sink,
                  const Dresser& dresser = {});

} // namespace fulcrum::client
