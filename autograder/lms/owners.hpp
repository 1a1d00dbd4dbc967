// Whose file it is, by its name in a bulk download.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fulcrum::lms {

struct Owner {
    std::string id;
    std::string name;
    std::string file{}; ///< The student's own name for it; empty if it is their folder.
    bool isMarkedLate = false;
};

/// For NAME[_LATE]_USER_ATTACHMENT_FILE. A name or a file with numbers in it gives several, the leftmost first.
std::vector<Owner> canvasOwners(std::string_view fileName);

/// For NAME_ID_assignsubmission_file, alone or with a file's name after it.
std::optional<Owner> moodleOwner(std::string_view name);

/// For a folder, an archive or a script that is named after its student.
std::optional<Owner> plainOwner(const std::string& name, bool isFolder);

} // namespace fulcrum::lms
