#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::intake {

/// A fault of the submission itself. A file that we cannot open is a plain InputError, and earns nobody a zero.
class Refusal : public InputError {
public:
    using InputError::InputError;
};

/// A script somewhere in a submission.
struct Entry {
    std::string path; ///< With forward slashes. An archive inside counts as a folder.
    std::string bytes{};
    std::string problem{}; ///< Why it has no bytes, if so.
};

/// The .as and .mis files in a folder or an archive, sorted, without hidden files and those that macOS adds. Nothing is
/// unpacked to disk and no link is followed. Throws Refusal for a damaged archive and past the limits.
std::vector<Entry> readEntries(const std::filesystem::path& folderOrArchive, const assignment::Assignment& assignment);

Entry readEntry(const std::filesystem::path& file, std::string path, const assignment::Assignment& assignment);
bool isArchiveName(std::string_view name);

} // namespace fulcrum::intake
