#pragma once

#include <filesystem>
#include <map>
#include <mutex>

namespace fulcrum {

/// Notices when a script or data file that the program has read, or has looked for, is saved. While one exists, every
/// read reports to it, so nothing has to list what a game depends on. A newer one takes over until it is destroyed.
class FileWatch {
public:
    FileWatch();
    FileWatch(const FileWatch&) = delete;
    ~FileWatch();

    /// Any thread may call it.
    static void noteUse(const std::filesystem::path& file);

    /// True once for each change, when two calls in a row have found the same: an editor may save in several steps.
    bool hasChanged();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Stamps = std::map<std::filesystem::path, Stamp>;

    static Stamp stampOf(const std::filesystem::path& file);

    FileWatch* m_earlier;
    std::mutex m_use;
    Stamps m_known;
    Stamps m_lastSeen;
};

} // namespace fulcrum
