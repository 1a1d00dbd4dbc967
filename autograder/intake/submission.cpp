#include "intake/submission.hpp"

#include "assignment/solution.hpp"
#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "intake/entries.hpp"
#include "intake/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fs = std::filesystem;

namespace fulcrum::intake {
namespace {

using assignment::Assignment;

std::ptrdiff_t depthOf(const Entry* entry) {
    return std::ranges::count(entry->path, '/');
}

[[noreturn]] void refuseMissing(const std::string& wanted, const Contents& contents) {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> paths;
    for (const Entry& entry : contents.entries) paths.push_back(entry.path);
    paths.insert(paths.end(), contents.others.begin(), contents.others.end());
    paths.resize(std::min(paths.size(), mostListed));
    throw Refusal(fmt::format("the submission has no file named {}", wanted),
                  paths.empty() ? "it has no .as file at all" : "it has " + join(paths, ", "));
}

/// An untouched starter is no candidate beside a copy that has been worked on.
void dropStarters(std::vector<const Entry*>& namesakes, const std::string& wanted, const Assignment& assignment) {
    if (namesakes.size() < 2) return;
    const TextFiles starters = assignment::starterIfAny(assignment);
    if (starters.empty()) return;
    const std::string& starter = starters.at(wanted);
    const auto isStarter = [&](const Entry* entry) { return trimmed(decodeText(entry->bytes)) == trimmed(starter); };
    if (!std::ranges::all_of(namesakes, isStarter)) std::erase_if(namesakes, isStarter);
}

/// The one nearest the top, so that an enclosing folder or a backup changes nothing.
const Entry& choose(const std::string& wanted, const Contents& contents, const Assignment& assignment,
                    Submission& submission) {
    std::vector<const Entry*> namesakes;
    for (const Entry& entry : contents.entries) {
        if (isNamed(entry.path, wanted)) namesakes.push_back(&entry);
    }
    if (namesakes.empty()) refuseMissing(wanted, contents);
    const std::size_t found = namesakes.size();
    dropStarters(namesakes, wanted, assignment);
    std::ranges::stable_sort(namesakes, {}, depthOf);
    const Entry& chosen = *namesakes.front();
    if (namesakes.size() < found)
        submission.notes.push_back(fmt::format("Graded {}, and not the untouched starter.", chosen.path));
    for (const Entry* other : namesakes) {
        if (other == &chosen || decodeText(other->bytes) == decodeText(chosen.bytes)) continue;
        if (depthOf(other) == depthOf(&chosen)) {
            throw Refusal(
                fmt::format("{} and {} differ, and either could be the one to grade", chosen.path, other->path),
                "keep only one of them");
        }
        submission.notes.push_back(fmt::format("Graded {}, and not {}.", chosen.path, other->path));
        break;
    }
    return chosen;
}

Entry entryAt(const std::string& path, const Contents& contents, const Assignment& assignment) {
    const auto found = std::ranges::find(contents.entries, path, &Entry::path);
    if (found != contents.entries.end()) return *found;
    const auto text = std::ranges::find(contents.texts, path, &Part::path);
    if (text != contents.texts.end()) return entryOf(*text, assignment);
    if (std::ranges::count(contents.others, path) > 0)
        throw Refusal(fmt::format("{} cannot be graded, because it is neither a script nor a .txt file", path));
    refuseMissing(path, contents);
}

/// When one file is asked for and one is given, its name does not matter. Empty unless it has another name.
std::string misnamedLoneFile(const Contents& contents, const Assignment& assignment) {
    if (assignment.handIns.size() != 1 || contents.entries.size() + contents.others.size() != 1) return {};
    const assignment::HandIn& handIn = assignment.handIns.front();
    if (!contents.entries.empty()) {
        const std::string& path = contents.entries.front().path;
        return isNamed(path, handIn.file) ? std::string() : path;
    }
    if (contents.texts.empty()) return {};
    // A note to the staff is for them to settle, and must not become a zero for not compiling.
    const Entry text = entryOf(contents.texts.front(), assignment);
    const char* signOfCode = handIn.type == assignment::HandIn::Type::Rules ? "(def" : "{";
    return decodeText(text.bytes).find(signOfCode) == std::string::npos ? std::string() : text.path;
}

std::string textOf(const Entry& entry) {
    if (!entry.problem.empty()) throw Refusal(Diagnostic{entry.problem, {entry.path}});
    return decodeText(entry.bytes);
}

/// The file that a script's line includes, relative to the hand-ins, if it is one of the student's.
std::optional<std::string> includedBy(std::string_view line, const std::string& from) {
    const std::size_t opener = line.find_first_of("\"'");
    if (opener == std::string::npos || line.substr(0, opener).find("include") == std::string::npos) return {};
    try {
        return resolvePath(from, line.substr(opener + 1, line.find(line[opener], opener + 1) - opener - 1));
    } catch (const InputError&) {
        return std::nullopt; // The compiler says why.
    }
}

/// Null if the student has no such file.
const Entry* findIncluded(const std::string& wanted, const std::vector<Entry>& entries, const std::string& inclusion) {
    const auto exact = std::ranges::find(entries, wanted, &Entry::path);
    if (exact != entries.end()) return &*exact;
    const Entry* found = nullptr;
    for (const Entry& entry : entries) {
        if (folderOf(entry.path) != folderOf(wanted) || !isNamed(entry.path, nameOf(wanted))) continue;
        if (found) throw Refusal(fmt::format("{}, which could be {} or {}", inclusion, found->path, entry.path));
        found = &entry;
    }
    return found;
}

/// Only what might be included is kept, so that stray scripts are not copied to every worker.
void addIncluded(const std::string& folder, const std::vector<Entry>& entries, const Assignment& assignment,
                 TextFiles& files) {
    // One file can answer to any number of names, and each name is a search and a copy.
    constexpr std::size_t mostNames = 500;
    std::set<std::string> sought;
    std::int64_t bytes = 0;
    std::vector<std::string> unread;
    for (const auto& file : files) unread.push_back(file.first);
    while (!unread.empty()) {
        const std::string from = std::move(unread.back());
        unread.pop_back();
        for (const std::string_view line : split(files[from], "\n")) {
            const std::optional<std::string> path = includedBy(line, from);
            if (!path || path->size() > longestPath || files.contains(*path) || !sought.insert(*path).second) continue;
            if (sought.size() > mostNames)
                throw Refusal(fmt::format("the submission includes more than {} files", mostNames));
            const Entry* found = findIncluded(folder + *path, entries, from + " includes " + *path);
            if (!found) continue;
            bytes += std::ssize(found->bytes);
            if (bytes > assignment.limits.bytes) throw tooManyBytes(assignment);
            files[*path] = textOf(*found);
            unread.push_back(*path);
        }
    }
}

Parcel parcelAt(const fs::path& path, const Assignment& assignment) {
    Parcel parcel;
    if (fs::is_directory(path)) {
        parcel.addFolder(path, assignment.limits);
        return parcel;
    }
    requireFile(path);
    const std::string name = validUtf8(path.filename().string());
    // When one file is asked for and one is given, its name does not matter.
    parcel.addFile(path,
                   assignment.handIns.size() == 1 && !isArchiveName(name) ? assignment.handIns.front().file : name);
    return parcel;
}

} // namespace

Submission readSubmission(const Parcel& parcel, const Assignment& assignment, const std::vector<std::string>& chosen) {
    Submission submission;
    try {
        const Contents contents = unpack(parcel, assignment, !chosen.empty());
        std::vector<std::string> paths = chosen;
        if (const std::string lone = paths.empty() ? misnamedLoneFile(contents, assignment) : ""; !lone.empty()) {
            paths.push_back(lone);
            submission.notes.push_back(fmt::format("Graded {} as {}.", lone, assignment.handIns.front().file));
        }
        std::string folder;
        for (const assignment::HandIn& handIn : assignment.handIns) {
            const std::size_t index = submission.files.size();
            const Entry entry = index < paths.size() ? entryAt(paths[index], contents, assignment)
                                                     : choose(handIn.file, contents, assignment, submission);
            if (index == 0) folder = folderOf(entry.path);
            submission.files[handIn.file] = textOf(entry);
        }
        addIncluded(folder, contents.entries, assignment, submission.files);
        for (const std::string& name : contents.unopened) {
            submission.notes.push_back(fmt::format("Graded the files beside {}, and not those in it.", name));
        }
    } catch (const Refusal& refusal) {
        submission.problems.push_back(refusal.diagnostic());
    }
    return submission;
}

Submission readSubmission(const fs::path& path, const Assignment& assignment) {
    try {
        return readSubmission(parcelAt(path, assignment), assignment);
    } catch (const fs::filesystem_error& error) {
        throw InputError(Diagnostic{"cannot read all of this: " + error.code().message(), {path.string()}});
    }
}

TextFiles withLibrary(const Submission& submission, const Assignment& assignment) {
    TextFiles files = assignment.library;
    files.insert(submission.files.begin(), submission.files.end());
    return files;
}

} // namespace fulcrum::intake
