#pragma once

#include "assignment/assignment.hpp"
#include "intake/archive.hpp"

namespace fulcrum::intake {

/// A script, a mission or an archive, not yet read.
struct Part {
    std::string path;
    std::int64_t bytes = 0;
    std::function<std::string()> read{}; ///< Empty for a link.
};

/// What one student handed in, wherever it lies.
struct Parcel {
    /// Keeps only what could matter to a grade.
    void add(Part part);
    /// Lists a folder without following links, and stops once it is past the limit. Throws filesystem_error.
    void addFolder(const std::filesystem::path& folder, const assignment::SubmissionLimits& limits);
    void addFile(const std::filesystem::path& file, std::string path);

    std::vector<Part> parts{};
    std::vector<std::string> others{}; ///< The first few files of other kinds, for a message.
    std::vector<Part> texts{};         ///< The first few of any that could be a script under another name.
    std::int64_t entries = 0;
    Diagnostics problems{};
};

/// Whether Parcel::add would keep it among the parts.
bool canMatter(std::string_view path);
/// Whether a file that cannot matter otherwise should join these texts.
bool joinsTexts(std::string_view path, const std::vector<Part>& texts);

} // namespace fulcrum::intake
