#pragma once

#include "core/file_source.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>

namespace fulcrum {

inline constexpr std::uintmax_t megabyte = 1'000'000;
inline constexpr std::uintmax_t defaultFileLimit = 100 * megabyte;

/// Both throw InputError, suggesting a name that is close.
void requireExisting(const std::filesystem::path& path);
void requireFile(const std::filesystem::path& file);
/// For finding out before long work that its result could not be saved. It changes nothing.
void requireWritable(const std::filesystem::path& file);

/// These throw InputError, naming the file and the cause. The size is checked before anything is read.
std::string readBytes(const std::filesystem::path& file, std::uintmax_t maxBytes = defaultFileLimit);
std::string readText(const std::filesystem::path& file, std::uintmax_t maxBytes = defaultFileLimit);

/// Replaces the file in one step, so that a failure leaves the old one whole. Makes missing folders.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// The regular files below a folder, relative to it and sorted, without hidden ones. None if it is missing.
std::vector<std::string> listFiles(const std::filesystem::path& folder);
/// The names of the folders directly inside, sorted.
std::vector<std::string> listFolders(const std::filesystem::path& folder);

/// A folder on disk, with others mounted at names within it.
class DiskFiles final : public FileSource {
public:
    explicit DiskFiles(std::filesystem::path root, std::uintmax_t maxBytes = defaultFileLimit)
        : m_root(std::move(root)), m_maxBytes(maxBytes) {}

    void mount(const std::string& name, const std::filesystem::path& folder) { m_mounts[name] = folder; }

    std::optional<std::string> read(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    std::string displayName(const std::string& path) const override;

    /// Where it is on disk, whether or not it exists.
    std::filesystem::path locate(const std::string& path) const;

private:
    std::filesystem::path m_root;
    std::uintmax_t m_maxBytes;
    std::map<std::string, std::filesystem::path> m_mounts;
};

/// Whether standard output is a terminal, and NO_COLOR is not set.
bool wantsColor();
bool errorsGoToTerminal();
/// Drops whatever `work` writes to standard error, for a library that cannot be told to keep quiet.
void withoutStandardError(const std::function<void()>& work);

/// The folder of the running program, where the worker is too.
std::filesystem::path programFolder();
/// Whether that is PREFIX/libexec/fulcrum. The course is then in PREFIX/share/fulcrum, and is not ours to change.
bool isInstalled();
/// The folder that holds assignments/, lecture_demos/ and scripts/.
std::filesystem::path courseFolder();

} // namespace fulcrum
