#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// The only files that a script or mission can name. Paths are relative, with forward slashes.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// Decoded text, or nothing when there is no such file. Throws InputError when it is unreadable or too large.
    virtual std::optional<std::string> read(const std::string& path) const = 0;
    /// Every file below `folder` ("" for all), sorted.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;
    /// What a message calls the file.
    virtual std::string displayName(const std::string& path) const { return path; }

    /// As read, but a missing file is an InputError that suggests a near miss.
    std::string require(const std::string& path) const;
};

using TextFiles = std::map<std::string, std::string>;

/// For a worker, which cannot open files.
class MemoryFiles final : public FileSource {
public:
    explicit MemoryFiles(TextFiles files = {}) : m_files(std::move(files)) {}

    std::optional<std::string> read(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder) const override;

private:
    TextFiles m_files;
};

/// The path that `name` means when written in the file `from`: beside that file, except that `common/` and
/// `provided/` always mean those folders. Throws InputError when it is absolute or climbs out.
std::string resolvePath(std::string_view from, std::string_view name);

} // namespace fulcrum
