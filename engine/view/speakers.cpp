#include "view/speakers.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <dlfcn.h>
#include <list>

namespace fulcrum::view {

namespace {

/// SFML goes on without a device, and then its threads crash in reporting each failure. It has already loaded OpenAL,
/// so finding its functions by name spares us a package.
bool hasSoundDevice() {
    const auto open = reinterpret_cast<void* (*)(const char*)>(dlsym(RTLD_DEFAULT, "alcOpenDevice"));
    const auto close = reinterpret_cast<char (*)(void*)>(dlsym(RTLD_DEFAULT, "alcCloseDevice"));
    void* device = open && close ? open(nullptr) : nullptr;
    if (device) close(device);
    return device != nullptr;
}

} // namespace

class Speakers::Device {
public:
    explicit Device(const Warn& warn) : m_warn(warn) {}

    void playOnce(const DiskFiles& files, const client::Cue& cue, double volume) {
        m_voices.remove_if([](const sf::Sound& voice) { return voice.getStatus() == sf::Sound::Stopped; });
        const sf::SoundBuffer* buffer = bufferOf(files, cue.file);
        if (!buffer || m_voices.size() + m_loops.size() >= mostVoices) return;
        place(m_voices.emplace_back(*buffer), cue, volume).play();
    }

    void keepLooping(const DiskFiles& files, const std::map<ObjectId, client::Cue>& loops, double volume) {
        std::erase_if(m_loops, [&](const auto& entry) {
            return !loops.contains(entry.first) ||
                   bufferOf(files, loops.at(entry.first).file) != entry.second.getBuffer();
        });
        for (const auto& [id, cue] : loops) {
            const sf::SoundBuffer* buffer = bufferOf(files, cue.file);
            if (!buffer || (!m_loops.contains(id) && m_loops.size() >= mostVoices / 2)) continue;
            const auto [entry, isNew] = m_loops.try_emplace(id, *buffer);
            place(entry->second, cue, volume).setLoop(true);
            if (isNew) entry->second.play();
        }
    }

    void keepMusic(const DiskFiles& files, const std::string& path, double volume) {
        m_music.setVolume(static_cast<float>(100 * volume));
        if (std::exchange(m_musicPath, path) == path) return;
        m_music.stop();
        if (path.empty()) return;
        if (!m_music.openFromFile(files.locate(path).string())) return refuse(files, path);
        m_music.setLoop(true);
        m_music.play();
    }

private:
    /// The presentation has worked out the gain, so the device is told only a direction.
    static sf::Sound& place(sf::Sound& voice, const client::Cue& cue, double volume) {
        voice.setRelativeToListener(true);
        voice.setAttenuation(0);
        voice.setPosition(static_cast<float>(cue.pan), 0, static_cast<float>(-std::sqrt(1 - cue.pan * cue.pan)));
        voice.setVolume(static_cast<float>(100 * cue.gain * volume));
        voice.setPitch(static_cast<float>(cue.pitch));
        return voice;
    }

    const sf::SoundBuffer* bufferOf(const DiskFiles& files, const std::string& path) {
        const auto [entry, isNew] = m_buffers.try_emplace(path);
        std::error_code error;
        if (!isNew || !std::filesystem::is_regular_file(files.locate(path), error)) return entry->second.get();
        entry->second = std::make_unique<sf::SoundBuffer>();
        if (entry->second->loadFromFile(files.locate(path).string())) return entry->second.get();
        entry->second.reset();
        refuse(files, path);
        return nullptr;
    }

    void refuse(const DiskFiles& files, const std::string& path) const {
        m_warn({"this cannot be played",
                {files.displayName(path)},
                "save it as WAV, Ogg Vorbis or FLAC",
                Severity::Warning});
    }

    const Warn& m_warn;
    sf::Music m_music;
    std::string m_musicPath;
    std::map<std::string, std::unique_ptr<sf::SoundBuffer>> m_buffers;
    std::list<sf::Sound> m_voices;
    std::map<ObjectId, sf::Sound> m_loops;
};

Speakers::Speakers(Warn warn) : m_warn(std::move(warn)) {}

Speakers::~Speakers() = default;

void Speakers::play(ui::Presentation& presentation, bool isPaused) {
    const std::vector<client::Cue> cues = presentation.effects.takeCues();
    if (!m_device && cues.empty() && presentation.effects.loops().empty() && presentation.music.empty()) return;
    // ALSA writes a page of complaints when there is no device.
    if (!std::exchange(m_hasLooked, true)) {
        withoutStandardError([this] { m_device = hasSoundDevice() ? std::make_unique<Device>(m_warn) : nullptr; });
    }
    if (!m_device) return;
    for (const client::Cue& cue : cues) m_device->playOnce(presentation.files, cue, presentation.soundVolume);
    m_device->keepLooping(presentation.files, presentation.effects.loops(), isPaused ? 0 : presentation.soundVolume);
    m_device->keepMusic(presentation.files, presentation.music, presentation.musicVolume);
}

} // namespace fulcrum::view
