#include "client/animator.hpp"

namespace fulcrum::client {

void Animator::tick(const Replica& replica, double now) {
    std::erase_if(m_playing, [&](const auto& entry) { return replica.find(entry.first) == nullptr; });
    for (const Effect& effect : replica.effects()) {
        const Ghost* ghost = replica.find(effect.animated);
        const mission::Animation* animation = ghost && ghost->sprite ? ghost->sprite->find(effect.name) : nullptr;
        if (animation && !ghost->isDead()) m_playing[effect.animated] = {effect.name, now, now + animation->seconds()};
    }
    for (const auto& [id, ghost] : replica.ghosts()) {
        if (!ghost.sprite) continue;
        // Starting each at a phase of its own keeps a row of torches from flickering as one.
        Playing& playing = m_playing.try_emplace(id, Playing{"idle", -0.37 * id}).first->second;
        constexpr double leastStep = 0.005;
        constexpr double coastSeconds = 0.1; // A late pose must not make the legs stutter.
        if (distance(ghost.previous.position, ghost.current.position) > leastStep) playing.lastMoved = now;
        const auto has = [sprite = ghost.sprite](std::string_view name) { return sprite->find(name) != nullptr; };
        const std::string& held = ghost.appearance.costume.animation;
        const std::string wanted = ghost.isDead() && has("die")                            ? "die"
                                   : now < playing.until                                   ? playing.name
                                   : has(held)                                             ? held
                                   : now - playing.lastMoved < coastSeconds && has("walk") ? "walk"
                                                                                           : "idle";
        if (wanted != playing.name) playing = {wanted, now, 0, playing.lastMoved};
    }
}

int Animator::frameOf(ObjectId id, const Ghost& ghost, double now) const {
    const auto found = m_playing.find(id);
    const mission::Animation* animation = found == m_playing.end() ? nullptr : ghost.sprite->find(found->second.name);
    if (!animation) return ghost.sprite->find("idle")->frames.front();
    const Playing& playing = found->second;
    const bool playsOnce = playing.until > 0 || playing.name == "die";
    const double age = now - playing.since;
    return playsOnce && age >= animation->seconds() ? animation->frames.back() : animation->frameAt(age);
}

} // namespace fulcrum::client
