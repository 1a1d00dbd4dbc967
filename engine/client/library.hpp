#pragma once

#include "mission/art.hpp"
#include "net/ghost_messages.hpp"

#include <utility>

namespace fulcrum::client {

/// The datablocks that a server has sent. Names ignore case, and a look-up that fails gives null. What it gives stays
/// valid as long as the library.
class Library {
public:
    /// Throws MalformedBytes for one that a server would have refused.
    void add(const net::DatablockCopy& copy);

    const mission::Fields* fields(std::string_view name) const;
    const mission::SpriteData* sprite(std::string_view name) const;
    const mission::ParticleData* particles(std::string_view name) const;
    const mission::ExplosionData* explosion(std::string_view name) const;
    const mission::SoundData* sound(std::string_view name) const;

    /// Of every ExplosionData, ParticleData and SoundData.
    std::vector<std::string> effectNames() const { return m_effectNames; }
    bool hasArt() const { return !m_sprites.empty() || !m_effectNames.empty(); }
    /// The files that have been named since the last call, each with the datablock that names it.
    std::map<std::string, std::string> takeNewFiles() { return std::exchange(m_newFiles, {}); }

private:
    std::map<std::string, mission::Fields> m_fields;
    std::map<std::string, mission::SpriteData> m_sprites;
    std::map<std::string, mission::ParticleData> m_particles;
    std::map<std::string, mission::ExplosionData> m_explosions;
    std::map<std::string, mission::SoundData> m_sounds;
    std::vector<std::string> m_effectNames;
    std::map<std::string, std::string> m_newFiles;
};

} // namespace fulcrum::client
