#include "intake/submission.hpp"

#include "core/text.hpp"
#include "intake/archive.hpp"
#include "intake/parcel.hpp"
#include "lms/owners.hpp"
#include "targets.hpp"

#include <algorithm>

namespace fulcrum::fuzz {
namespace {

void requireInside(const std::string& path) {
    if (path.starts_with('/') || std::ranges::count(split(path, "/"), "..") > 0)
        throw std::logic_error("this path leaves its folder: " + path);
}

} // namespace

/// Each line is a file in an archive: its path and then, after a tab, its text.
void trySubmission(std::string_view bytes) {
    const assignment::Assignment assignment{
        .folder = {},
        .name = "astar",
        .title = "A*",
        .handIns = {{"astar.as", assignment::HandIn::Type{}}, {"level.mis", assignment::HandIn::Type::Mission}}};
    intake::Parcel parcel;
    for (const std::string_view line : split(bytes, "\n")) {
        const std::vector<std::string_view> parts = split(line, "\t");
        const std::string name(parts.front());
        lms::canvasOwners(name);
        lms::moodleOwner(name);
        lms::plainOwner(name, parts.size() == 1);
        const std::string path = intake::pathWithin(name, "work.zip");
        requireInside(path);
        parcel.add({path, std::ssize(parts.back()), [text = parts.back()] { return std::string(text); }});
    }
    const intake::Submission submission = intake::readSubmission(parcel, assignment);
    for (const auto& [path, text] : submission.files) requireInside(path);
    if (!submission.problems.empty()) throw InputError(submission.problems.front());
    for (const std::string& name : assignment.handInNames()) {
        if (!submission.files.contains(name)) throw std::logic_error(name + " is missing, and nothing says so");
    }
}

} // namespace fulcrum::fuzz
