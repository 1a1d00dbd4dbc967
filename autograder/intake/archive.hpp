#pragma once

#include "core/diagnostic.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

struct archive;

namespace fulcrum::intake {

/// A fault of the submission itself. A file that we cannot open is a plain InputError, and earns nobody a zero.
class Refusal : public InputError {
public:
    using InputError::InputError;
};

bool isArchiveName(std::string_view name);

/// Reads a zip, tar or 7z from front to back. Functions throw Refusal.
class ArchiveReader {
public:
    struct Member {
        enum class Kind : std::uint8_t { File, Link, Other };

        std::string path; ///< As it was written, but valid UTF-8 with forward slashes.
        Kind kind = Kind::File;
    };

    /// `bytes` must outlive the reader; `name` is for messages.
    ArchiveReader(std::string_view bytes, std::string name);
    explicit ArchiveReader(const std::filesystem::path& file);

    std::optional<Member> next();
    /// Gives the member's bytes block by block, because its header can lie, until `take` returns false.
    void read(const std::function<bool(std::string_view)>& take);

private:
    void supportFormats();
    [[noreturn]] void refuse() const;

    std::unique_ptr<archive, int (*)(archive*)> m_reader;
    std::string m_name;
};

/// Throws Refusal if the path is too long, is absolute or climbs out of the archive.
std::string pathWithin(const std::string& path, const std::string& archiveName);

} // namespace fulcrum::intake
