#include "server/pose_stream.hpp"

#include "sim/world.hpp"

#include <algorithm>

namespace fulcrum::server {

std::vector<PoseStream::Watched>::iterator PoseStream::placeOf(ObjectId id) {
    return std::ranges::lower_bound(m_watched, id, {}, &Watched::id);
}

void PoseStream::watch(sim::SimObject& object, bool isKnown) {
    const auto place = placeOf(object.id());
    if (place != m_watched.end() && place->id == object.id()) return;
    m_watched.insert(place, {object.id(), &object, isKnown ? std::optional(object.moveCount()) : std::nullopt,
                             object.world().now(), isKnown ? object.position() : Vec2{HUGE_VAL, 0}});
}

void PoseStream::forget(ObjectId id) {
    const auto place = placeOf(id);
    if (place != m_watched.end() && place->id == id) m_watched.erase(place);
}

void PoseStream::fill(net::Motion& motion, Vec2 viewer, std::size_t room) {
    m_due.clear();
    for (Watched& each : m_watched) {
        if (each.knownMoveCount != each.object->moveCount()) m_due.emplace_back(0, &each);
    }
    if (m_due.size() > room) {
        constexpr double nearness = 8; // Metres, within which distance hardly matters.
        for (auto& [urgency, each] : m_due) {
            urgency = static_cast<double>(motion.tick - each->sentAt) /
                      (nearness + distance(viewer, each->object->position()));
        }
        std::ranges::nth_element(m_due, m_due.begin() + static_cast<std::ptrdiff_t>(room), std::greater{});
        m_due.resize(room);
    }

    motion.number = ++m_lastNumber;
    motion.poses.reserve(m_due.size());
    std::vector<ObjectId>& sent = m_unconfirmed.emplace_back(motion.number, 0).second;
    sent.reserve(m_due.size());
    for (const auto& [urgency, each] : m_due) {
        const sim::SimObject& object = *each->object;
        // Farther than twice its speed explains, with some slack for one that has just stopped.
        const double seconds = static_cast<double>(motion.tick - each->sentAt) * tickSeconds;
        const double stride = distance(each->sentPosition, object.position());
        const bool isJump = stride > 2 && stride > 2 + 2 * object.velocity().length() * seconds;
        motion.poses.push_back(net::PackedPose::of(each->id, {object.position(), object.angle()}, isJump));
        each->knownMoveCount = object.moveCount();
        each->sentAt = motion.tick;
        each->sentPosition = object.position();
        each->sentIn = motion.number;
        sent.push_back(each->id);
    }
    constexpr std::size_t mostUnconfirmed = 128;
    if (m_unconfirmed.size() > mostUnconfirmed) writeOffOldest();
}

void PoseStream::confirm(const net::Receipt& receipt) {
    while (!m_unconfirmed.empty() && m_unconfirmed.front().first <= receipt.latest) {
        if (receipt.has(m_unconfirmed.front().first)) {
            m_unconfirmed.pop_front();
        } else {
            writeOffOldest();
        }
    }
}

void PoseStream::writeOffOldest() {
    const auto& [number, ids] = m_unconfirmed.front();
    for (const ObjectId id : ids) {
        const auto place = placeOf(id);
        if (place != m_watched.end() && place->id == id && place->sentIn == number) place->knownMoveCount.reset();
    }
    m_unconfirmed.pop_front();
}

} // namespace fulcrum::server
