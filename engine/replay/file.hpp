// A recording's file, which docs/replays.md describes.
#pragma once

#include "core/recording.hpp"

#include <filesystem>

namespace fulcrum::replay {

inline constexpr int formatVersion = 1;
/// For a Recorder whose recording is to be saved, and so read again.
inline constexpr std::size_t mostRecordedBytes = 100'000'000;

/// The bytes of the file.
std::string packed(const draw::Recording& recording);

/// It has a frame, and every index in it is valid. Throws InputError.
draw::Recording readRecording(const std::filesystem::path& file);

} // namespace fulcrum::replay
