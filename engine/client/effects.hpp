#pragma once

#include "client/replica.hpp"
#include "core/random.hpp"

namespace fulcrum::client {

struct Particle {
    const mission::ParticleData* data;
    const mission::SpriteData* sprite; ///< Null for a plain disc.
    Vec2 position;
    Vec2 velocity;
    double seconds; ///< How long it lives.
    double age = 0;
};

/// A sprite that plays once, at a place.
struct Flash {
    const mission::SpriteData* sprite;
    net::Pose pose;
    double age = 0;
};

/// A sound as the listener hears it.
struct Cue {
    std::string file;
    double gain = 1;
    double pan = 0; ///< -1 is left, and 1 right.
    double pitch = 1;
};

/// `offset` is from the listener to the source.
Cue hear(const mission::SoundData& sound, Vec2 offset);

/// Particles, flashes, shakes and sounds: what a client adds to the world for show. The replica must outlive it.
class Effects {
public:
    static constexpr std::size_t mostParticles = 4000;

    Effects(const Replica& replica, std::uint64_t seed) : m_replica(replica), m_random(seed) {}

    /// Ages everything by a tick, plays what the server sent, and runs emitters. The listener is at the middle of
    /// `view`. Nothing is emitted that could not drift into it, and half as much once half the particles are in use.
    void tick(const Bounds& view);
    /// Returns false when there is no ExplosionData, ParticleData or SoundData of that name.
    bool play(std::string_view name, const net::Pose& pose);
    void shake(double metres, double seconds);
    void clear();

    const std::vector<Particle>& particles() const { return m_particles; }
    const std::vector<Flash>& flashes() const { return m_flashes; }
    /// What to add to the camera's position, `later` seconds after the tick.
    Vec2 shakeOffset(double later) const;
    std::vector<Cue> takeCues() { return std::exchange(m_cues, {}); }
    /// The sounds of ghosts that are in earshot.
    const std::map<ObjectId, Cue>& loops() const { return m_loops; }

private:
    struct Shake {
        double metres;
        double seconds;
        double age = 0;
    };

    void age();
    void emit(const mission::ParticleData& data, const net::Pose& pose, double count);
    void sound(const mission::SoundData& data, Vec2 position);

    const Replica& m_replica;
    Random m_random;
    Bounds m_view{{}, {}};
    std::vector<Particle> m_particles;
    std::vector<Flash> m_flashes;
    std::vector<Shake> m_shakes;
    std::vector<Cue> m_cues;
    std::map<ObjectId, Cue> m_loops;
};

} // namespace fulcrum::client
