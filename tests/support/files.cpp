#include "support/files.hpp"

#include "core/disk.hpp"

#include <cstdlib>
#include <system_error>

namespace fulcrum::support {

std::optional<std::filesystem::path> publicData() {
    const char* folder = std::getenv("FULCRUM_PUBLIC_DATA");
    if (!folder || !std::filesystem::is_directory(folder)) return std::nullopt;
    return std::filesystem::absolute(folder);
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "fulcrum-XXXXXX";
    if (!mkdtemp(pattern.data())) throw std::system_error(errno, std::generic_category(), pattern);
    m_path = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    writeFile(m_path / name, bytes);
    return m_path / name;
}

} // namespace fulcrum::support
