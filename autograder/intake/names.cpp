#include "intake/names.hpp"

#include "assignment/assignment.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::intake {
namespace {

/// Removes one "-1", "-<uuid>", " (2)" or " copy" from the end.
bool removeCounter(std::string_view& name) {
    constexpr std::size_t uuidLength = 37; // With the dash before it.
    const std::string_view before = name;
    const auto upTo = [&](std::size_t end) { name = trimmed(name.substr(0, end)); };
    const std::string_view tail = name.substr(name.size() - std::min(name.size(), uuidLength));
    const std::size_t last = name.find_last_not_of("0123456789");
    const std::size_t opener = name.ends_with(')') ? name.rfind('(') : std::string::npos;
    if (tail.size() == uuidLength && tail.starts_with('-') && std::ranges::count(tail, '-') == 5 &&
        tail.find_first_not_of("0123456789abcdef-") == std::string::npos) {
        upTo(name.size() - uuidLength);
    } else if (opener != std::string::npos && parseInteger(name.substr(opener + 1, name.size() - opener - 2))) {
        upTo(opener);
    } else if (last != std::string::npos && last + 1 < name.size() && (name[last] == '-' || name[last] == ' ')) {
        upTo(last);
    } else if (name.ends_with(" copy") || name.ends_with(" -")) {
        upTo(name.rfind(' '));
    }
    return name != before;
}

/// The name before anything changed it, in lower case.
std::string originalName(std::string_view path) {
    std::string lower = lowercase(nameOf(path));
    std::string_view name = lower;
    if (name.ends_with(".txt")) name.remove_suffix(4);
    while (removeCounter(name)) continue;
    for (const std::string_view ending : assignment::handInEndings) {
        if (!name.ends_with(ending)) continue;
        while (name.ends_with(ending)) name.remove_suffix(ending.size());
        while (removeCounter(name)) continue;
        return std::string(name).append(ending);
    }
    return lower;
}

} // namespace

std::string_view nameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

bool isNamed(std::string_view path, std::string_view handIn) {
    const auto alike = [](const std::string& name) { return replaced(replaced(name, "-", "_"), " ", "_"); };
    if (alike(originalName(path)) != alike(originalName(handIn))) return false;
    // A hand-in may itself end in a number, which is then no counter.
    const std::string stem = alike(lowercase(handIn.substr(0, handIn.rfind('.'))));
    const std::string name = alike(lowercase(nameOf(path)));
    return name.starts_with(stem) && name.find_first_of("0123456789", stem.size()) != stem.size();
}

bool isSourceName(std::string_view path) {
    const std::string name = originalName(path);
    return std::ranges::any_of(assignment::handInEndings,
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

bool isTextName(std::string_view path) {
    const std::string name = lowercase(nameOf(path));
    return name.ends_with(".txt") || name.find('.') == std::string::npos;
}

bool isJunk(std::string_view path) {
    return std::ranges::any_of(split(path, "/"), [](std::string_view part) {
        return part == "__MACOSX" || part == "Thumbs.db" || part == "desktop.ini" ||
               (part.starts_with('.') && part != "." && part != "..");
    });
}

bool isCourseFile(std::string_view path) {
    const std::string rooted = '/' + std::string(path);
    constexpr std::array<const char*, 3> folders{"/provided/", "/tests/public/", "/tests/hidden/"};
    return std::ranges::any_of(folders, [&](const char* folder) { return rooted.find(folder) != std::string::npos; });
}

} // namespace fulcrum::intake
