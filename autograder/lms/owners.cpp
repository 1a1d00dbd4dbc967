#include "lms/owners.hpp"

#include "core/text.hpp"
#include "intake/archive.hpp"
#include "intake/names.hpp"

namespace fulcrum::lms {
namespace {

bool isNumber(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

} // namespace

std::vector<Owner> canvasOwners(std::string_view fileName) {
    const std::vector<std::string_view> parts = split(fileName, "_");
    const auto offsetOf = [&](std::size_t part) { return parts[part].data() - fileName.data(); };
    std::vector<Owner> owners;
    for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
        const bool isAnonymous =
            parts[at - 1] == "anon" && (at == 1 || (at == 2 && equalsIgnoringCase(parts[0], "late")));
        const bool isUpload = isNumber(parts[at + 1]) && at + 2 < parts.size();
        const bool isTyped = at + 2 == parts.size() && (parts[at + 1] == "text.html" || parts[at + 1] == "link.html");
        if (!(isAnonymous || isNumber(parts[at])) || !(isUpload || isTyped)) continue;
        const std::string file(fileName.substr(offsetOf(isUpload ? at + 2 : at + 1)));
        if (isAnonymous) return {{"anon_" + std::string(parts[at]), "", file, at == 2}};
        const bool isLate = at > 1 && equalsIgnoringCase(parts[at - 1], "late");
        owners.push_back({std::string(parts[at]), std::string(fileName.substr(0, offsetOf(isLate ? at - 1 : at) - 1)),
                          file, isLate});
    }
    return owners;
}

std::optional<Owner> moodleOwner(std::string_view name) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = name.find(mark);
    if (at == std::string::npos) return std::nullopt;
    const std::string_view who = name.substr(0, at);
    const std::size_t afterPlugin = name.find('_', at + mark.size());
    const std::string file(afterPlugin == std::string::npos ? "" : name.substr(afterPlugin + 1));
    const std::size_t split = who.rfind('_');
    if (split == std::string::npos || !isNumber(who.substr(split + 1))) {
        const std::string group(who.substr(0, who.find_last_not_of('_') + 1)); // The default group has no id.
        return Owner{group, group, file};
    }
    return Owner{std::string(who.substr(split + 1)), std::string(who.substr(0, split)), file};
}

std::optional<Owner> plainOwner(const std::string& name, bool isFolder) {
    if (isFolder) return Owner{name, name};
    if (!intake::isArchiveName(name) && !intake::isSourceName(name)) return std::nullopt;
    std::string stem = name.substr(0, name.rfind('.'));
    for (const std::string_view inner : {".tar", ".as", ".clp"}) {
        if (lowercase(stem).ends_with(inner)) stem.resize(stem.size() - inner.size());
    }
    return Owner{stem, stem, name};
}

} // namespace fulcrum::lms
