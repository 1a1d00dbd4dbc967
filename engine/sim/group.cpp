#include "sim/group.hpp"

#include "sim/world.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::sim {

bool SimSet::contains(const SimObject& object) const {
    return std::ranges::find(object.m_sets, this) != object.m_sets.end();
}

void SimSet::add(SimObject& object) {
    requireAlive();
    object.requireAlive();
    if (contains(object)) return;
    m_members.push_back(&object);
    object.m_sets.push_back(this);
    onMembersChanged();
}

void SimSet::drop(SimObject& object) {
    if (std::erase(object.m_sets, this) == 0) return;
    // From the back, where a group that is being deleted finds it at once.
    m_members.erase(std::next(std::find(m_members.rbegin(), m_members.rend(), &object)).base());
    if (object.m_group == this) object.m_group = nullptr;
    onMembersChanged();
}

void SimSet::onLeave() {
    while (!m_members.empty()) drop(*m_members.back());
}

int SimGroup::height() const {
    int tallest = 0;
    for (const SimObject* member : members()) {
        if (const auto* inner = dynamic_cast<const SimGroup*>(member)) tallest = std::max(tallest, inner->height());
    }
    return tallest + 1;
}

void SimGroup::add(SimObject& object) {
    requireAlive();
    if (object.m_group == this) return;
    if (m_isClosed) {
        throw InputError(fmt::format("cannot add to {}, which is being deleted", describe()),
                         "does each onRemove create an object whose onRemove creates another?");
    }
    if (const auto* inner = dynamic_cast<const SimGroup*>(&object)) {
        int depth = inner->height();
        for (const SimGroup* outer = this; outer; outer = outer->group(), ++depth) {
            if (outer == inner) throw InputError(fmt::format("{} cannot be put inside itself", object.describe()));
        }
        // One more than a file may nest, for the MissionGroup that is added when it has none.
        const int deepest = mission::Limits{}.nesting + 1;
        if (depth > deepest) throw InputError(fmt::format("groups would be nested more than {} deep", deepest));
    }
    if (object.m_group) object.m_group->drop(object);
    SimSet::add(object);
    object.m_group = this;
}

void SimGroup::remove(SimObject& object) {
    if (object.m_group == this) world().cleanupGroup().add(object);
}

std::vector<Vec2> Path::points() const {
    std::vector<const Marker*> markers;
    for (const SimObject* member : members()) {
        if (const auto* marker = dynamic_cast<const Marker*>(member)) markers.push_back(marker);
    }
    std::ranges::stable_sort(markers, {}, &Marker::sequence);
    std::vector<Vec2> points;
    points.reserve(markers.size());
    for (const Marker* marker : markers) points.push_back(marker->position());
    return points;
}

void Path::readSettings() {
    SimGroup::readSettings();
    m_isLooping = fields().flag("isLooping", false);
    markStale();
}

void Path::markStale() {
    m_isStale = true;
    if (isActing()) world().wake(*this);
}

void Path::think() {
    if (std::exchange(m_isStale, false)) {
        Polygon& route = restyle().shape.corners;
        route = points();
        if (m_isLooping && !route.empty()) route.push_back(route.front());
    }
    SimGroup::think();
}

} // namespace fulcrum::sim
