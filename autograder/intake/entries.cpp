#include "intake/entries.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "intake/names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::intake {
namespace {

constexpr const char* isALink = "it is a link; hand in the file itself";

std::string handInOnly(const assignment::Assignment& assignment) {
    return "hand in only " + assignment.handInList();
}

class Unpacking {
public:
    explicit Unpacking(const assignment::Assignment& assignment) : m_assignment(assignment) {}

    void addSource(const Part& part) { contents.entries.push_back(entryOf(part, m_assignment)); }
    void addArchive(std::string_view bytes, const std::string& name, const std::string& prefix, int depth);
    void countEntries(std::int64_t count);
    void countBytes(std::int64_t bytes);

    Contents contents;

private:
    const assignment::Assignment& m_assignment;
    std::int64_t m_entryCount = 0;
    std::int64_t m_byteCount = 0;
};

void Unpacking::countEntries(std::int64_t count) {
    m_entryCount += count;
    if (m_entryCount <= m_assignment.limits.entries) return;
    throw Refusal(
        fmt::format("the submission has more than {} files and folders", withCommas(m_assignment.limits.entries)),
        handInOnly(m_assignment));
}

void Unpacking::countBytes(std::int64_t bytes) {
    m_byteCount += bytes;
    if (m_byteCount > m_assignment.limits.bytes) throw tooManyBytes(m_assignment);
}

void Unpacking::addArchive(std::string_view bytes, const std::string& name, const std::string& prefix, int depth) {
    if (depth > m_assignment.limits.archiveDepth) {
        throw Refusal(Diagnostic{
            fmt::format("archives may be inside each other only {} deep", m_assignment.limits.archiveDepth), {name}});
    }
    using Kind = ArchiveReader::Member::Kind;
    constexpr std::size_t mostOthers = 8;
    ArchiveReader reader(bytes, name);
    while (const auto member = reader.next()) {
        countEntries(1);
        const std::string inner = pathWithin(member->path, name);
        const std::string path = prefix + inner;
        const bool isText = member->kind == Kind::File && joinsTexts(inner, contents.texts);
        std::string data;
        reader.read([&](std::string_view block) {
            countBytes(std::ssize(block));
            if (isText || canMatter(inner)) data += block;
            return true;
        });
        if (member->kind == Kind::Other || isJunk(inner) || isCourseFile(inner)) continue;
        if (!canMatter(inner)) {
            if (contents.others.size() < mostOthers) contents.others.push_back(path);
            if (isText) contents.texts.push_back({path, std::ssize(data), [data] { return data; }});
        } else if (member->kind == Kind::Link) {
            addSource({path});
        } else if (isSourceName(inner)) {
            addSource({path, std::ssize(data), [&] { return std::move(data); }});
        } else {
            addArchive(data, path, path + '/', depth + 1);
        }
    }
}

} // namespace

std::int64_t mostSourceBytes(const assignment::Assignment& assignment) {
    // The exact limit is on the decoded text, and is the compiler's. UTF-16 with CRLF can be four times as long.
    return 4 * assignment.budget.sourceBytes + 2;
}

Entry entryOf(const Part& part, const assignment::Assignment& assignment) {
    Entry entry{part.path};
    if (!part.read) {
        entry.problem = isALink;
    } else if (part.bytes > mostSourceBytes(assignment)) {
        entry.problem =
            fmt::format("it is larger than the limit of {} bytes", withCommas(assignment.budget.sourceBytes));
    } else {
        entry.bytes = part.read();
    }
    return entry;
}

Refusal tooManyBytes(const assignment::Assignment& assignment) {
    return Refusal(fmt::format("the submission has more than {} MB, unpacked", assignment.limits.bytes / megabyte),
                   handInOnly(assignment));
}

Contents unpack(const Parcel& parcel, const assignment::Assignment& assignment, bool opensEveryArchive) {
    if (!parcel.problems.empty()) throw Refusal(parcel.problems.front());
    Unpacking unpacking(assignment);
    Contents& contents = unpacking.contents;
    contents.others = parcel.others;
    contents.texts = parcel.texts;
    unpacking.countEntries(parcel.entries);
    std::vector<const Part*> archives;
    for (const Part& part : parcel.parts) {
        if (part.read && !isSourceName(part.path)) {
            archives.push_back(&part);
            continue;
        }
        unpacking.addSource(part);
        unpacking.countBytes(std::ssize(contents.entries.back().bytes));
    }
    // An old backup beside the files themselves must not cost a grade.
    const auto isLoose = [&](const assignment::HandIn& handIn) {
        return std::ranges::any_of(contents.entries, [&](const Entry& entry) {
            return folderOf(entry.path).empty() && isNamed(entry.path, handIn.file);
        });
    };
    const bool opens = opensEveryArchive || !std::ranges::all_of(assignment.handIns, isLoose);
    std::ranges::sort(archives, {}, &Part::path);
    for (const Part* part : archives) {
        if (!opens) {
            contents.unopened.push_back(part->path);
            continue;
        }
        if (part->bytes > assignment.limits.bytes) throw tooManyBytes(assignment);
        const bool isAlone = parcel.parts.size() == 1;
        unpacking.addArchive(part->read(), part->path, isAlone ? "" : part->path + '/', 1);
    }
    std::ranges::stable_sort(contents.entries, {}, &Entry::path);
    return std::move(contents);
}

} // namespace fulcrum::intake
