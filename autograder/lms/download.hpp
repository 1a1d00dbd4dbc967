#pragma once

#include "intake/parcel.hpp"
#include "intake/submission.hpp"

namespace fulcrum::lms {

enum class Origin : std::uint8_t { Plain, Canvas, Moodle };

struct Student {
    std::string id;
    std::string name;
    bool isMarkedLate = false;
    bool isOneFile = false; ///< They uploaded a single file, and no folder.
    intake::Parcel parcel{};
    std::vector<std::string> notes{};

    /// Any thread may call this. Nothing that is wrong with one student's files throws.
    intake::Submission read(const assignment::Assignment& assignment, std::vector<std::string> chosen = {}) const;
};

/// "Name (id)", or the id alone if the name adds nothing.
std::string labelOf(const std::string& id, const std::string& name);

/// A whole class's work.
struct Download {
    Origin origin = Origin::Plain;
    std::vector<Student> students{};   ///< By id.
    std::vector<std::string> strays{}; ///< What is at the top and belongs to nobody.
};

struct DownloadOptions {
    /// Settles a Canvas name that can be read in two ways.
    std::function<bool(const std::string& id)> isOnRoster{};
    std::filesystem::path ignored{}; ///< Where the results go, in case that is inside.
};

/// A Canvas or Moodle bulk download, packed or not, or a folder or archive with a folder, archive or script for each
/// student. Throws InputError.
Download readDownload(const std::filesystem::path& path, const assignment::Assignment& assignment,
                      const DownloadOptions& options = {});

} // namespace fulcrum::lms
