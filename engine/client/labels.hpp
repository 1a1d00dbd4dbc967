#pragma once

#include "client/painter.hpp"

namespace fulcrum::client {

/// Names the objects in view, leaving out any label that would overlap a more important one.
class Labels {
public:
    explicit Labels(const Viewpoint& viewpoint) : m_viewpoint(viewpoint) {}

    /// `bounds` is what the object covers on the screen, in metres. The ghost must outlive this.
    void add(const Ghost& ghost, const Bounds& bounds, bool isControlled);
    void paint(const FigureSink& sink);

private:
    struct Candidate {
        const Appearance* appearance;
        Bounds bounds;
        int importance;
    };

    const Viewpoint& m_viewpoint;
    std::vector<Candidate> m_candidates;
};

} // namespace fulcrum::client
