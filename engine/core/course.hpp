#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum {

/// One kind of thing that the course bundles: folders that each hold a manifest.
struct CourseShelf {
    const char* folder;
    const char* manifest;
    const char* noun;
    const char* authorsOwn = nullptr; ///< What only an author's folder has, and a student's does not.

    /// Sorted.
    std::vector<std::string> names() const;
    /// A bundled name, else a folder. The name wins, because a student's working folder often has the same one; write
    /// ./name for the folder. Throws InputError, and does so for the name of an author's folder too.
    std::filesystem::path find(const std::string& nameOrFolder) const;
};

/// Of letters, digits, - _ and . but not first, so that it can go into a script, JSON or markup as it is.
bool isPlainName(const std::string& name);

} // namespace fulcrum
