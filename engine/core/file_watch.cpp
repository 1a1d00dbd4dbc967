#include "core/file_watch.hpp"

#include "core/text.hpp"

#include <utility>

namespace fs = std::filesystem;

namespace fulcrum {
namespace {

FileWatch* currentWatch = nullptr;

} // namespace

FileWatch::FileWatch() : m_earlier(std::exchange(currentWatch, this)) {}

FileWatch::~FileWatch() {
    currentWatch = m_earlier;
}

FileWatch::Stamp FileWatch::stampOf(const fs::path& file) {
    std::error_code error; // A missing file has a stamp like any other.
    return {fs::last_write_time(file, error), fs::file_size(file, error)};
}

void FileWatch::noteUse(const fs::path& file) {
    // Not preferences, which the game itself saves.
    if (!currentWatch || equalsIgnoringCase(file.extension().string(), ".toml")) return;
    const std::lock_guard lock(currentWatch->m_use);
    currentWatch->m_known.try_emplace(fs::absolute(file).lexically_normal(), stampOf(file));
}

bool FileWatch::hasChanged() {
    const std::lock_guard lock(m_use);
    Stamps seen;
    for (const auto& [file, stamp] : m_known) seen[file] = stampOf(file);
    if (std::exchange(m_lastSeen, seen) != seen || seen == m_known) return false;
    m_known = std::move(seen);
    return true;
}

} // namespace fulcrum
