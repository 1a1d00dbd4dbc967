#include "core/file_source.hpp"

#include "core/diagnostic.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace fulcrum {

std::string FileSource::require(const std::string& path) const {
    std::optional<std::string> text = read(path);
    if (!text) throw InputError(fmt::format("there is no file '{}'", displayName(path)), didYouMean(path, list("")));
    return std::move(*text);
}

std::optional<std::string> MemoryFiles::read(const std::string& path) const {
    const auto found = m_files.find(path);
    if (found == m_files.end()) return std::nullopt;
    return found->second;
}

std::vector<std::string> MemoryFiles::list(const std::string& folder) const {
    std::vector<std::string> paths;
    for (const auto& [path, text] : m_files) {
        if (folder.empty() || path.starts_with(folder + '/')) paths.push_back(path);
    }
    return paths;
}

std::string resolvePath(std::string_view from, std::string_view name) {
    const std::string written = replaced(name, "\\", "/");
    const bool fromRoot = written.starts_with("common/") || written.starts_with("provided/");
    const std::filesystem::path base = fromRoot ? "" : std::filesystem::path(from).parent_path();
    const std::filesystem::path path = (base / written).lexically_normal();
    const bool hasDrive = written.size() > 1 && written[1] == ':';
    if (path.empty() || path.is_absolute() || hasDrive || *path.begin() == "..") {
        throw InputError(fmt::format("'{}' is outside this project's folder", name),
                         "a script or mission can name only files in its own folder, in provided/ or in common/");
    }
    return path.generic_string();
}

} // namespace fulcrum
