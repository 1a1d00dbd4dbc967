#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace fulcrum::support {

/// The folder of other people's maps and missions, if FULCRUM_PUBLIC_DATA names one. Tests skip without it.
std::optional<std::filesystem::path> publicData();

/// An empty folder that is deleted with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    /// Returns the file's full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace fulcrum::support
