#include "intake/entries.hpp"

#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fs = std::filesystem;

namespace fulcrum::intake {
namespace {

constexpr const char* isALink = "it is a link; hand in the file itself";

bool isSourceName(std::string_view name) {
    return lowercase(name).ends_with(".as") || lowercase(name).ends_with(".mis");
}

bool isJunk(std::string_view path) {
    return std::ranges::any_of(split(path, "/"), [](std::string_view part) {
        return part == "__MACOSX" || (part.starts_with('.') && part != ".");
    });
}

/// The exact limit is on the decoded text, and is the compiler's. UTF-16 with CRLF can be four times as long.
std::int64_t largestScript(const assignment::Assignment& assignment) {
    return 4 * assignment.budget.sourceBytes + 2;
}

std::string tooLarge(const assignment::Assignment& assignment) {
    return fmt::format("it is larger than the limit of {} bytes", withCommas(assignment.budget.sourceBytes));
}

class Walk {
public:
    explicit Walk(const assignment::Assignment& assignment) : m_assignment(assignment) {}

    void folder(const fs::path& root);
    void archiveFile(const fs::path& file, const std::string& name, const std::string& prefix);

    std::vector<Entry> entries;

private:
    void archiveBytes(std::string_view bytes, const std::string& name, const std::string& prefix, int depth);
    std::string readData(archive& reader, const std::string& name);
    void countEntry();
    void countBytes(std::int64_t bytes);

    const assignment::Assignment& m_assignment;
    std::int64_t m_entryCount = 0;
    std::int64_t m_byteCount = 0;
};

[[noreturn]] void refuseArchive(archive& reader, const std::string& name) {
    const char* cause = archive_error_string(&reader);
    throw Refusal(Diagnostic{fmt::format("this archive cannot be read: {}", cause ? cause : "it is damaged"),
                             {name},
                             "make it again, with no password, or hand in the files themselves"});
}

void Walk::countEntry() {
    if (++m_entryCount <= m_assignment.limits.entries) return;
    throw Refusal(
        fmt::format("the submission has more than {} files and folders", withCommas(m_assignment.limits.entries)),
        "hand in only " + join(m_assignment.handInNames(), " and "));
}

void Walk::countBytes(std::int64_t bytes) {
    m_byteCount += std::clamp<std::int64_t>(bytes, 0, m_assignment.limits.bytes + 1);
    if (m_byteCount <= m_assignment.limits.bytes) return;
    throw Refusal(fmt::format("the submission has more than {} MB, unpacked", m_assignment.limits.bytes / megabyte),
                  "hand in only " + join(m_assignment.handInNames(), " and "));
}

void Walk::folder(const fs::path& root) {
    std::vector<fs::path> archives;
    for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
        const std::string path = entry->path().lexically_relative(root).generic_string();
        if (isJunk(path)) {
            entry.disable_recursion_pending();
            continue;
        }
        countEntry();
        if (entry->is_symlink()) {
            if (isSourceName(path)) entries.push_back({.path = path, .problem = isALink});
        } else if (entry->is_regular_file() && isSourceName(path)) {
            entries.push_back(readEntry(entry->path(), path, m_assignment));
            countBytes(static_cast<std::int64_t>(entries.back().bytes.size()));
        } else if (entry->is_regular_file() && isArchiveName(path)) {
            archives.push_back(entry->path());
        }
    }
    // An old backup beside the files themselves must not cost a grade.
    const auto isLoose = [&](const assignment::HandIn& handIn) {
        return std::ranges::any_of(entries,
                                   [&](const Entry& entry) { return equalsIgnoringCase(entry.path, handIn.file); });
    };
    if (std::ranges::all_of(m_assignment.handIns, isLoose)) return;
    std::ranges::sort(archives);
    for (const fs::path& file : archives) {
        const std::string name = file.lexically_relative(root).generic_string();
        archiveFile(file, name, name + '/');
    }
}

void Walk::archiveFile(const fs::path& file, const std::string& name, const std::string& prefix) {
    if (static_cast<std::int64_t>(fs::file_size(file)) > m_assignment.limits.bytes) countBytes(INT64_MAX);
    archiveBytes(readBytes(file, m_assignment.limits.bytes), name, prefix, 1);
}

std::string Walk::readData(archive& reader, const std::string& name) {
    std::string bytes;
    std::array<char, 16'384> block{};
    while (const la_ssize_t count = archive_read_data(&reader, block.data(), block.size())) {
        if (count < 0) refuseArchive(reader, name);
        countBytes(count); // As it comes, because a header can lie.
        bytes.append(block.data(), count);
    }
    return bytes;
}

void Walk::archiveBytes(std::string_view bytes, const std::string& name, const std::string& prefix, int depth) {
    if (depth > m_assignment.limits.archiveDepth) {
        throw Refusal(Diagnostic{
            fmt::format("archives may be inside each other only {} deep", m_assignment.limits.archiveDepth), {name}});
    }
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    // Not "all", for which libarchive may start other programs.
    for (const auto support :
         {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
        support(reader.get());
    }
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) < ARCHIVE_WARN) refuseArchive(*reader, name);

    archive_entry* header = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &header)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) refuseArchive(*reader, name);
        countEntry();
        const char* written = archive_entry_pathname(header);
        const std::string inner = fs::path(replaced(validUtf8(written ? written : ""), "\\", "/")).lexically_normal();
        if (inner.starts_with('/') || inner.starts_with("../")) {
            throw Refusal(Diagnostic{fmt::format("the path '{}' leads out of this archive", inner), {name}});
        }
        std::string data = readData(*reader, name);
        const std::string path = prefix + inner;
        const bool isLink = archive_entry_symlink(header) || archive_entry_hardlink(header);
        if (isJunk(inner) || (!isLink && archive_entry_filetype(header) != AE_IFREG)) continue;
        if (isArchiveName(inner) && !isLink) archiveBytes(data, path, path + '/', depth + 1);
        if (!isSourceName(inner)) continue;
        const bool isTooLarge = static_cast<std::int64_t>(data.size()) > largestScript(m_assignment);
        entries.push_back({path, std::move(data), isLink ? isALink : isTooLarge ? tooLarge(m_assignment) : ""});
    }
}

} // namespace

bool isArchiveName(std::string_view name) {
    const std::string lower = lowercase(name);
    constexpr std::array endings{".zip", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"};
    return std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

Entry readEntry(const fs::path& file, std::string path, const assignment::Assignment& assignment) {
    if (static_cast<std::int64_t>(fs::file_size(file)) > largestScript(assignment)) {
        return {.path = std::move(path), .problem = tooLarge(assignment)};
    }
    return {std::move(path), readBytes(file, largestScript(assignment))};
}

std::vector<Entry> readEntries(const fs::path& folderOrArchive, const assignment::Assignment& assignment) {
    Walk walk(assignment);
    if (fs::is_directory(folderOrArchive)) {
        walk.folder(folderOrArchive);
    } else {
        walk.archiveFile(folderOrArchive, folderOrArchive.filename().string(), "");
    }
    std::ranges::stable_sort(walk.entries, {}, &Entry::path);
    return std::move(walk.entries);
}

} // namespace fulcrum::intake
