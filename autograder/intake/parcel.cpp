#include "intake/parcel.hpp"

#include "core/decode.hpp"
#include "core/disk.hpp"
#include "intake/names.hpp"

namespace fs = std::filesystem;

namespace fulcrum::intake {

bool canMatter(std::string_view path) {
    return !isJunk(path) && !isCourseFile(path) && (isSourceName(path) || isArchiveName(path));
}

bool joinsTexts(std::string_view path, const std::vector<Part>& texts) {
    constexpr std::size_t mostTexts = 16;
    return texts.size() < mostTexts && !isJunk(path) && !isCourseFile(path) && !canMatter(path) && isTextName(path);
}

void Parcel::add(Part part) {
    constexpr std::size_t mostOthers = 4;
    if (isJunk(part.path)) return;
    ++entries;
    if (part.read && joinsTexts(part.path, texts)) texts.push_back(part);
    if (canMatter(part.path)) {
        parts.push_back(std::move(part));
    } else if (others.size() < mostOthers && !isCourseFile(part.path)) {
        others.push_back(std::move(part.path));
    }
}

void Parcel::addFile(const fs::path& file, std::string path) {
    const std::uintmax_t bytes = fs::file_size(file);
    add({std::move(path), static_cast<std::int64_t>(bytes),
         [name = file.string(), bytes] { return readBytes(name, bytes); }});
}

void Parcel::addFolder(const fs::path& folder, const assignment::SubmissionLimits& limits) {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end && entries <= limits.entries; ++entry) {
        const std::string path = validUtf8(entry->path().lexically_relative(folder).generic_string());
        if (isJunk(path)) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink()) {
            add({path});
        } else if (entry->is_regular_file()) {
            addFile(entry->path(), path);
        } else {
            ++entries;
        }
    }
}

} // namespace fulcrum::intake
