#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace fulcrum::package {

/// Files on their way to a folder or an archive. Functions throw InputError.
struct Bundle {
    struct File {
        std::string bytes;
        bool isProgram = false;
    };

    void addFile(const std::string& path, const std::filesystem::path& file);
    /// `prefix` is empty or ends in a slash; `wants` gets a path within the folder. Hidden files and editors'
    /// backups are left out.
    void addFolder(
        const std::string& prefix, const std::filesystem::path& folder,
        const std::function<bool(const std::string&)>& wants = [](const std::string&) { return true; });

    /// As the kind of archive that the name ends in.
    std::string packed(const std::string& name) const;
    /// To an archive if the name is one's, else to a folder, which must be new or empty.
    void write(const std::filesystem::path& out) const;

    std::map<std::string, File> files;
};

} // namespace fulcrum::package
