#include "client/library.hpp"

#include "core/bytes.hpp"
#include "core/text.hpp"

namespace fulcrum::client {
namespace {

template <class Data>
const Data* findIn(const std::map<std::string, Data>& shelf, std::string_view name) {
    const auto found = shelf.find(lowercase(name));
    return found == shelf.end() ? nullptr : &found->second;
}

} // namespace

void Library::add(const net::DatablockCopy& copy) {
    const std::string key = lowercase(copy.name);
    const bool isNew = !m_fields.contains(key);
    mission::Fields& fields = m_fields[key] = {};
    for (const auto& [field, value] : copy.fields) fields.set({field, value});
    const auto shelve = [&]<class Data>(std::string_view className, std::map<std::string, Data>& shelf) -> const Data* {
        if (!equalsIgnoringCase(copy.className, className)) return nullptr;
        if (isNew && className != "SpriteData") m_effectNames.push_back(copy.name);
        return &shelf.insert_or_assign(key, Data(fields)).first->second;
    };
    try {
        if (const auto* sprite = shelve("SpriteData", m_sprites)) {
            m_newFiles[sprite->image] = copy.name;
            if (!sprite->shader.empty()) m_newFiles[sprite->shader] = copy.name;
        }
        if (const auto* sound = shelve("SoundData", m_sounds)) m_newFiles[sound->file] = copy.name;
        shelve("ParticleData", m_particles);
        shelve("ExplosionData", m_explosions);
    } catch (const InputError& error) {
        throw MalformedBytes(error.what());
    }
}

const mission::Fields* Library::fields(std::string_view name) const {
    return findIn(m_fields, name);
}

const mission::SpriteData* Library::sprite(std::string_view name) const {
    return findIn(m_sprites, name);
}

const mission::ParticleData* Library::particles(std::string_view name) const {
    return findIn(m_particles, name);
}

const mission::ExplosionData* Library::explosion(std::string_view name) const {
    return findIn(m_explosions, name);
}

const mission::SoundData* Library::sound(std::string_view name) const {
    return findIn(m_sounds, name);
}

} // namespace fulcrum::client
