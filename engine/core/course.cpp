#include "core/course.hpp"

#include "core/disk.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum {

std::vector<std::string> CourseShelf::names() const {
    const fs::path root = courseFolder() / folder;
    std::vector<std::string> names = listFolders(root);
    std::erase_if(names, [&](const std::string& name) { return !fs::is_regular_file(root / name / manifest); });
    return names;
}

fs::path CourseShelf::find(const std::string& nameOrFolder) const {
    const std::vector<std::string> bundled = names();
    std::error_code error;
    if (std::ranges::find(bundled, nameOrFolder) != bundled.end()) {
        fs::path ours = courseFolder() / folder / nameOrFolder;
        const bool isTheirsToo = authorsOwn && fs::exists(fs::path(nameOrFolder) / authorsOwn, error) &&
                                 !fs::equivalent(ours, nameOrFolder, error);
        if (!isTheirsToo) return ours;
        throw InputError(
            fmt::format("'{}' is both a bundled {} and a folder here", nameOrFolder, noun),
            fmt::format("write ./{} for the folder, or {} for the bundled one", nameOrFolder, ours.string()));
    }
    if (fs::is_regular_file(fs::path(nameOrFolder) / manifest, error)) return nameOrFolder;
    if (fs::is_directory(nameOrFolder, error)) {
        throw InputError(Diagnostic{fmt::format("this folder has no {}", manifest), {nameOrFolder}});
    }
    const fs::path nearby = fs::path(".") / folder / nameOrFolder;
    throw InputError(fmt::format("there is no {} '{}'", noun, nameOrFolder),
                     fs::is_regular_file(nearby / manifest, error) ? fmt::format("did you mean '{}'?", nearby.string())
                                                                   : suggestOrList(nameOrFolder, bundled));
}

bool isPlainName(const std::string& name) {
    return !name.empty() && !name.starts_with('.') &&
           lowercase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string::npos;
}

} // namespace fulcrum
