#include "client/effects.hpp"

#include "client/bounds.hpp"

#include <algorithm>

namespace fulcrum::client {
namespace {

/// Of flashes, of shakes, and of cues that nobody has taken.
constexpr std::size_t mostOfAKind = 200;

} // namespace

Cue hear(const mission::SoundData& sound, Vec2 offset) {
    if (sound.range == 0) return {sound.file, sound.volume};
    const double nearness = std::fmax(0, 1 - offset.length() / sound.range);
    return {sound.file, sound.volume * nearness, std::clamp(2 * offset.x / sound.range, -1.0, 1.0)};
}

void Effects::tick(const Bounds& view) {
    m_view = view;
    age();
    for (const Effect& effect : m_replica.effects()) {
        if (effect.animated == 0) play(effect.name, {effect.position, effect.angle});
    }
    m_loops.clear();
    for (const auto& [id, ghost] : m_replica.ghosts()) {
        const Costume& costume = ghost.appearance.costume;
        if (const auto* data = costume.emitter.empty() ? nullptr : m_replica.library().particles(costume.emitter)) {
            emit(*data, ghost.previous, data->rate * tickSeconds);
        }
        if (const auto* data = costume.sound.empty() ? nullptr : m_replica.library().sound(costume.sound)) {
            if (Cue cue = hear(*data, ghost.current.position - view.center()); cue.gain > 0)
                m_loops[id] = std::move(cue);
        }
    }
}

void Effects::age() {
    for (Particle& particle : m_particles) {
        particle.age += tickSeconds;
        particle.position = particle.position + particle.velocity * tickSeconds;
        particle.velocity =
            (particle.velocity + particle.data->gravity * tickSeconds) / (1 + particle.data->drag * tickSeconds);
    }
    for (Flash& flash : m_flashes) flash.age += tickSeconds;
    for (Shake& shake : m_shakes) shake.age += tickSeconds;
    std::erase_if(m_particles, [](const Particle& each) { return each.age >= each.seconds; });
    std::erase_if(m_flashes, [](const Flash& each) { return each.age >= each.sprite->find("idle")->seconds(); });
    std::erase_if(m_shakes, [](const Shake& each) { return each.age >= each.seconds; });
}

bool Effects::play(std::string_view name, const net::Pose& pose) {
    const Library& library = m_replica.library();
    const auto playPart = [&](std::string_view part) {
        if (const auto* particles = library.particles(part)) emit(*particles, pose, particles->count);
        if (const auto* heard = library.sound(part)) sound(*heard, pose.position);
        return library.particles(part) || library.sound(part);
    };
    const mission::ExplosionData* explosion = library.explosion(name);
    if (!explosion) return playPart(name);
    for (const std::string& particles : explosion->particles) playPart(particles);
    playPart(explosion->sound);
    const mission::SpriteData* sprite = library.sprite(explosion->sprite);
    if (sprite && m_flashes.size() < mostOfAKind) m_flashes.push_back({sprite, pose});
    shake(explosion->shake * (1 - distance(pose.position, m_view.center()) / explosion->shakeRange),
          explosion->shakeSeconds);
    return true;
}

void Effects::emit(const mission::ParticleData& data, const net::Pose& pose, double count) {
    const double reach = data.radius + std::max(data.size, data.endSize) +
                         (data.speed + data.gravity.length() * data.seconds) * data.seconds;
    if (!covers(grown(m_view, reach), pose.position)) return;
    if (m_particles.size() > mostParticles / 2) count /= 2;
    const auto varied = [&](double value) { return value * (1 - data.variance * m_random.uniform()); };
    const mission::SpriteData* sprite = m_replica.library().sprite(data.sprite);
    for (count += m_random.uniform(); count >= 1 && m_particles.size() < mostParticles; --count) {
        const Vec2 spot = Vec2::fromAngle(2 * pi * m_random.uniform());
        const Vec2 start = pose.position + spot * (data.radius * std::sqrt(m_random.uniform()));
        const Vec2 heading = Vec2::fromAngle(pose.angle + (m_random.uniform() - 0.5) * data.spread);
        m_particles.push_back({&data, sprite, start, heading * varied(data.speed), varied(data.seconds)});
    }
}

void Effects::sound(const mission::SoundData& data, Vec2 position) {
    Cue cue = hear(data, position - m_view.center());
    cue.pitch = 1 + data.pitchVariance * (2 * m_random.uniform() - 1);
    if (cue.gain > 0 && m_cues.size() < mostOfAKind) m_cues.push_back(std::move(cue));
}

void Effects::shake(double metres, double seconds) {
    if (metres > 0 && seconds > 0 && m_shakes.size() < mostOfAKind) m_shakes.push_back({metres, seconds});
}

Vec2 Effects::shakeOffset(double later) const {
    Vec2 strongest;
    for (const Shake& shake : m_shakes) {
        const double age = shake.age + later;
        // Two unrelated frequencies, so that the path does not repeat.
        const Vec2 offset = Vec2{std::sin(71 * age), std::cos(53 * age)}.limited(1) *
                            (shake.metres * std::fmax(0, 1 - age / shake.seconds));
        if (offset.length() > strongest.length()) strongest = offset;
    }
    return strongest;
}

void Effects::clear() {
    m_particles.clear();
    m_flashes.clear();
    m_shakes.clear();
}

} // namespace fulcrum::client
