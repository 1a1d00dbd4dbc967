#pragma once

#include "view/art_store.hpp"

namespace fulcrum::view {

/// Plays a presentation's sounds and music. With no sound device it plays nothing, and says nothing of that.
class Speakers {
public:
    /// Past this many at once, a new sound is left out.
    static constexpr std::size_t mostVoices = 32;

    explicit Speakers(Warn warn);
    ~Speakers();

    /// After each tick. The device is opened for the first sound.
    void play(ui::Presentation& presentation, bool isPaused);

private:
    class Device;

    Warn m_warn;
    std::unique_ptr<Device> m_device;
    bool m_hasLooked = false;
};

} // namespace fulcrum::view
