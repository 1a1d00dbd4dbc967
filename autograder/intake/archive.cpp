#include "intake/archive.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "intake/names.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fulcrum::intake {

bool isArchiveName(std::string_view name) {
    const std::string lower = lowercase(name.substr(name.rfind('/') + 1));
    const auto endsIn = [&](const char* ending) { return lower.ends_with(ending); };
    // A second upload of hw.tar.gz can be named hw.tar-1.gz.
    const bool isTar = lower.find(".tar") != std::string::npos;
    return std::ranges::any_of(std::array{".zip", ".7z", ".tar", ".tgz"}, endsIn) ||
           (isTar && std::ranges::any_of(std::array{".gz", ".bz2", ".xz"}, endsIn));
}

ArchiveReader::ArchiveReader(std::string_view bytes, std::string name)
    : m_reader(archive_read_new(), archive_read_free), m_name(std::move(name)) {
    supportFormats();
    if (archive_read_open_memory(m_reader.get(), bytes.data(), bytes.size()) < ARCHIVE_WARN) refuse();
}

ArchiveReader::ArchiveReader(const std::filesystem::path& file)
    : m_reader(archive_read_new(), archive_read_free), m_name(file.string()) {
    supportFormats();
    constexpr std::size_t blockBytes = 65'536;
    if (archive_read_open_filename(m_reader.get(), file.c_str(), blockBytes) < ARCHIVE_WARN) refuse();
}

void ArchiveReader::supportFormats() {
    // Not "all", for which libarchive may start other programs.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
        support(m_reader.get());
    }
}

void ArchiveReader::refuse() const {
    const char* cause = archive_error_string(m_reader.get());
    throw Refusal(Diagnostic{fmt::format("this archive cannot be read: {}", cause ? cause : "it is damaged"),
                             {m_name},
                             "it may be cut off or have a password; make it again, or give the files themselves"});
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(m_reader.get(), &header);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) refuse();
    const char* written = archive_entry_pathname(header);
    Member member{replaced(validUtf8(written ? written : ""), "\\", "/")};
    if (archive_entry_filetype(header) != AE_IFREG || member.path.ends_with('/')) member.kind = Member::Kind::Other;
    if (archive_entry_symlink(header) || archive_entry_hardlink(header)) member.kind = Member::Kind::Link;
    return member;
}

void ArchiveReader::read(const std::function<bool(std::string_view)>& take) {
    std::array<char, 16'384> block{};
    while (const la_ssize_t count = archive_read_data(m_reader.get(), block.data(), block.size())) {
        if (count < 0) refuse();
        if (!take({block.data(), static_cast<std::size_t>(count)})) return;
    }
}

std::string pathWithin(const std::string& path, const std::string& archiveName) {
    if (path.size() > longestPath) {
        throw Refusal(
            Diagnostic{fmt::format("a path in this archive is longer than {} bytes", longestPath), {archiveName}});
    }
    std::string normal = std::filesystem::path(path).lexically_normal();
    if (!normal.starts_with('/') && !(normal + '/').starts_with("../")) return normal;
    throw Refusal(Diagnostic{fmt::format("the path '{}' leads out of this archive", path), {archiveName}});
}

} // namespace fulcrum::intake
