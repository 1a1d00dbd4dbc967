#include "intake/submission.hpp"

#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "intake/entries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fs = std::filesystem;

namespace fulcrum::intake {
namespace {

using assignment::Assignment;

std::string_view nameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::ptrdiff_t depthOf(const Entry* entry) {
    return std::ranges::count(entry->path, '/');
}

/// A working folder has these, and they are the course's files.
bool isCourseFile(std::string_view path) {
    const std::string rooted = '/' + std::string(path);
    constexpr std::array<const char*, 3> folders{"/provided/", "/tests/public/", "/tests/hidden/"};
    return std::ranges::any_of(folders, [&](const char* folder) { return rooted.find(folder) != std::string::npos; });
}

[[noreturn]] void refuseMissing(const std::string& wanted, const std::vector<Entry>& entries) {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> paths;
    for (const Entry& entry : entries) {
        if (paths.size() < mostListed) paths.push_back(entry.path);
    }
    throw Refusal(fmt::format("the submission has no file named {}", wanted),
                  paths.empty() ? "it has no .as file at all" : "it has " + join(paths, ", "));
}

/// The one nearest the top, so that an enclosing folder or a backup changes nothing.
const Entry& choose(const std::string& wanted, const std::vector<Entry>& entries, Submission& submission) {
    std::vector<const Entry*> namesakes;
    for (const Entry& entry : entries) {
        if (equalsIgnoringCase(nameOf(entry.path), wanted)) namesakes.push_back(&entry);
    }
    if (namesakes.empty()) refuseMissing(wanted, entries);
    std::ranges::stable_sort(namesakes, {}, depthOf);
    const Entry& chosen = *namesakes.front();
    if (!chosen.problem.empty()) throw Refusal(Diagnostic{chosen.problem, {chosen.path}});
    for (const Entry* other : namesakes) {
        if (other == &chosen || decodeText(other->bytes) == decodeText(chosen.bytes)) continue;
        if (depthOf(other) == depthOf(&chosen)) {
            throw Refusal(
                fmt::format("{} and {} differ, and either could be the one to grade", chosen.path, other->path),
                "hand in only one of them");
        }
        submission.notes.push_back(fmt::format("Graded {}, and not {}.", chosen.path, other->path));
        break;
    }
    return chosen;
}

/// Only what might be included is kept, so that stray scripts are not copied to every worker.
void addMentioned(std::string_view folder, const std::vector<Entry>& entries, TextFiles& files) {
    std::vector<std::string> unread;
    for (const auto& file : files) unread.push_back(file.first);
    while (!unread.empty()) {
        const std::string& text = files[unread.back()];
        unread.pop_back();
        for (const std::string_view line : split(text, "\n")) {
            if (!trimmed(line).starts_with('#') && !trimmed(line).starts_with("include")) continue;
            for (const Entry& entry : entries) {
                if (!entry.path.starts_with(folder) || line.find(nameOf(entry.path)) == std::string::npos) continue;
                const std::string path = entry.path.substr(folder.size());
                if (files.contains(path)) continue;
                if (!entry.problem.empty()) throw Refusal(Diagnostic{entry.problem, {entry.path}});
                files[path] = decodeText(entry.bytes);
                unread.push_back(path);
            }
        }
    }
}

std::vector<Entry> entriesAt(const fs::path& path, const Assignment& assignment) {
    if (fs::is_directory(path)) return readEntries(path, assignment);
    requireFile(path);
    const std::string name = path.filename().string();
    if (isArchiveName(name)) return readEntries(path, assignment);
    // When one file is asked for and one is given, its name does not matter.
    return {readEntry(path, assignment.handIns.size() == 1 ? assignment.handIns.front().file : name, assignment)};
}

} // namespace

Submission readSubmission(const fs::path& path, const Assignment& assignment) {
    Submission submission;
    try {
        std::vector<Entry> entries = entriesAt(path, assignment);
        std::erase_if(entries, [](const Entry& entry) { return isCourseFile(entry.path); });
        std::string_view folder;
        for (const assignment::HandIn& handIn : assignment.handIns) {
            const Entry& entry = choose(handIn.file, entries, submission);
            if (submission.files.empty()) folder = folderOf(entry.path);
            submission.files[handIn.file] = decodeText(entry.bytes);
        }
        addMentioned(folder, entries, submission.files);
    } catch (const Refusal& refusal) {
        submission.problems.push_back(refusal.diagnostic());
    } catch (const fs::filesystem_error& error) {
        throw InputError(Diagnostic{"cannot read all of this: " + error.code().message(), {path.string()}});
    }
    return submission;
}

TextFiles withLibrary(const Submission& submission, const Assignment& assignment) {
    TextFiles files = assignment.library;
    files.insert(submission.files.begin(), submission.files.end());
    return files;
}

} // namespace fulcrum::intake
