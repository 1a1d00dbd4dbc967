#include "client/timeline.hpp"

#include "core/bytes.hpp"

#include <algorithm>

namespace fulcrum::client {

void Timeline::hearOf(Tick tick) {
    if (tick < 0 || tick > INT64_MAX / 2) throw MalformedBytes("the message has an impossible time");
    if (!m_newest) m_shown = std::max<Tick>(0, tick - delay);
    m_newest = std::max(m_newest.value_or(0), tick);
}

void Timeline::add(const net::Motion& motion) {
    constexpr std::size_t longestTrack = 64;
    hearOf(motion.tick);
    for (const net::PackedPose& pose : motion.poses) {
        Track& track = m_tracks[pose.id];
        track[motion.tick] = pose;
        if (track.size() > longestTrack) track.erase(track.begin());
    }
}

void Timeline::advance() {
    constexpr Tick hopeless = 24;
    constexpr Tick ticksPerReview = 16;
    const Tick behind = m_newest.value_or(m_shown) - m_shown;
    m_sumBehind += behind;
    Tick step = 1;
    if (++m_ticks % ticksPerReview == 0) {
        const Tick mean = std::exchange(m_sumBehind, 0) / ticksPerReview;
        step = mean < delay - 1 ? 0 : mean > delay + 1 ? mean - delay : 1;
    }
    m_shown += behind > hopeless ? behind - delay : std::min(step, behind);
}

void Timeline::pose(Ghosts& ghosts, ObjectId predicted) {
    for (auto entry = m_tracks.begin(); entry != m_tracks.end();) {
        auto& [id, track] = *entry;
        const Ghost* ghost = ghosts.find(id);
        // A pose may overtake the snapshot that introduces its ghost. It is kept until no such snapshot can come.
        auto kept = track.upper_bound(ghost ? ghost->posedAt : ghosts.snapshotTick());
        // So is one that has been shown, since late snapshots may yet drop the ghost and introduce it again.
        if (kept != track.begin() && std::prev(kept)->first > ghosts.snapshotTick()) --kept;
        track.erase(track.begin(), kept);
        const auto ahead = track.upper_bound(m_shown);
        if (ghost && id == predicted) {
            if (ahead != track.begin()) track.erase(track.begin(), std::prev(ahead)); // For when it is let go.
        } else if (ghost && ahead != track.begin() && std::prev(ahead)->first > ghost->posedAt) {
            const auto& [tick, due] = *std::prev(ahead);
            ghosts.move(id, due.pose(), tick, due.isJump());
        } else if (ghost && ahead != track.end() && !ahead->second.isJump()) {
            const double share = 1 / static_cast<double>(ahead->first - m_shown + 1);
            ghosts.move(id, blend(ghost->current, ahead->second.pose(), share), ghost->posedAt);
        }
        entry = track.empty() ? m_tracks.erase(entry) : std::next(entry);
    }
}

} // namespace fulcrum::client
