#include "lms/download.hpp"

#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "intake/entries.hpp"
#include "intake/names.hpp"
#include "lms/owners.hpp"
#include "lms/spool.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fs = std::filesystem;

namespace fulcrum::lms {
namespace {

using assignment::Assignment;
using intake::ArchiveReader;
using Kind = ArchiveReader::Member::Kind;

/// The names directly inside a folder of the download, and whether each is a folder.
using Listing = std::map<std::string, bool>;

std::string withoutDot(const std::string& path) {
    return path.starts_with("./") ? withoutDot(path.substr(2)) : path;
}

Listing listArchive(const fs::path& file, const std::string& prefix) {
    Listing listing;
    ArchiveReader reader(file);
    while (const auto member = reader.next()) {
        const std::string path = withoutDot(member->path);
        if (!path.starts_with(prefix) || path.size() == prefix.size() || intake::isJunk(path)) continue;
        const std::size_t slash = path.find('/', prefix.size());
        const std::string name = path.substr(prefix.size(), slash - prefix.size());
        if (!name.empty() && name != "..") listing[name] |= slash != std::string::npos || member->kind == Kind::Other;
    }
    return listing;
}

Listing listFolder(const fs::path& folder, const fs::path& ignored) {
    Listing listing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        std::error_code error;
        const std::string name = entry.path().filename().string();
        if (intake::isJunk(name) || fs::equivalent(entry.path(), ignored, error)) continue;
        listing[name] = entry.is_directory(error);
    }
    return listing;
}

Origin originOf(const Listing& listing) {
    std::size_t fromCanvas = 0;
    for (const auto& [name, isFolder] : listing) {
        if (moodleOwner(name)) return Origin::Moodle;
        if (!isFolder && !canvasOwners(name).empty()) ++fromCanvas;
    }
    return fromCanvas > 0 && 2 * fromCanvas >= listing.size() ? Origin::Canvas : Origin::Plain;
}

class Sorter {
public:
    Sorter(const fs::path& path, const Assignment& assignment, const DownloadOptions& options)
        : m_path(path), m_assignment(assignment), m_options(options) {}

    Download sort();

private:
    struct Claim {
        Student* student;
        std::string file;
    };

    Listing list(const std::string& prefix) const;
    bool isHandIn(const std::string& name) const;
    void findTop();
    std::optional<Owner> ownerOf(const std::string& name, bool isFolder, std::string& doubt) const;
    void claimAll();
    void fillFromFolder();
    void fillFromArchive();
    void spoolMember(ArchiveReader& reader, Kind kind, const std::string& path, Student& student);

    const fs::path& m_path;
    const Assignment& m_assignment;
    const DownloadOptions& m_options;
    Download m_download;
    std::string m_prefix;
    Listing m_top;
    std::map<std::string, Student> m_students;
    std::map<std::string, Claim> m_claims; ///< By name at the top.
    std::shared_ptr<Spool> m_spool;
    std::map<const Student*, std::int64_t> m_spooled;
};

Listing Sorter::list(const std::string& prefix) const {
    return fs::is_directory(m_path) ? listFolder(m_path / prefix, m_options.ignored) : listArchive(m_path, prefix);
}

bool Sorter::isHandIn(const std::string& name) const {
    return std::ranges::any_of(m_assignment.handIns,
                               [&](const auto& each) { return intake::isNamed(name, each.file); });
}

/// Looks inside an enclosing folder, unless that is one student's.
void Sorter::findTop() {
    m_top = list("");
    if (m_top.contains(assignment::manifestName)) {
        throw InputError(Diagnostic{"this is one working folder, and not a class's",
                                    {m_path.string()},
                                    "use 'fulcrum grade' for one submission"});
    }
    while (m_top.size() == 1 && m_top.begin()->second && originOf(m_top) == Origin::Plain) {
        const std::string deeper = m_prefix + m_top.begin()->first + '/';
        Listing inner = list(deeper);
        const bool isOneStudents = std::ranges::any_of(inner, [&](const auto& each) { return isHandIn(each.first); });
        if (originOf(inner) == Origin::Plain && (isOneStudents || inner.size() < 2)) return;
        m_prefix = deeper;
        m_top = std::move(inner);
    }
}

std::optional<Owner> Sorter::ownerOf(const std::string& name, bool isFolder, std::string& doubt) const {
    if (m_download.origin == Origin::Moodle) return moodleOwner(name);
    if (m_download.origin == Origin::Plain) return isHandIn(name) ? std::nullopt : plainOwner(name, isFolder);
    std::vector<Owner> owners = isFolder ? std::vector<Owner>{} : canvasOwners(name);
    if (owners.empty()) return std::nullopt;
    const auto narrow = [&](const auto& fits) {
        if (std::ranges::any_of(owners, fits)) std::erase_if(owners, std::not_fn(fits));
    };
    if (m_options.isOnRoster) narrow([&](const Owner& owner) { return m_options.isOnRoster(owner.id); });
    narrow([](const Owner& owner) { return owner.isMarkedLate; });
    if (owners.size() > 1) doubt = fmt::format("The name {} could also be user {}'s.", name, owners[1].id);
    return owners.front();
}

void Sorter::claimAll() {
    for (const auto& [written, isFolder] : m_top) {
        const std::string name = validUtf8(written);
        std::string doubt;
        const std::optional<Owner> owner = ownerOf(name, isFolder, doubt);
        if (!owner) {
            m_download.strays.push_back(name);
            continue;
        }
        const auto [place, isNew] = m_students.try_emplace(owner->id, Student{owner->id, owner->name});
        Student& student = place->second;
        student.isOneFile = isNew && !isFolder;
        student.isMarkedLate |= owner->isMarkedLate;
        if (!doubt.empty()) student.notes.push_back(doubt);
        if (student.name != owner->name) {
            student.parcel.problems.push_back(
                {fmt::format("files named for {} and for {} have the same id", student.name, owner->name)});
        }
        m_claims[written] = {&student, owner->file};
    }
}

void Sorter::fillFromFolder() {
    for (const auto& [name, claim] : m_claims) {
        const fs::path path = m_path / m_prefix / name;
        intake::Parcel& parcel = claim.student->parcel;
        try {
            if (fs::is_symlink(path)) {
                parcel.problems.push_back({"it is a link, which is not followed", {validUtf8(name)}});
            } else if (fs::is_directory(path)) {
                parcel.addFolder(path, m_assignment.limits);
            } else {
                parcel.addFile(path, claim.file);
            }
        } catch (const fs::filesystem_error& error) {
            parcel.problems.push_back({"cannot read all of this: " + error.code().message(), {validUtf8(name)}});
        }
    }
}

void Sorter::spoolMember(ArchiveReader& reader, Kind kind, const std::string& path, Student& student) {
    intake::Part part{path};
    const bool isText = intake::joinsTexts(path, student.parcel.texts);
    if (kind == Kind::File && (isText || intake::canMatter(path))) {
        const std::int64_t offset = m_spool->size();
        std::int64_t& total = m_spooled[&student];
        reader.read([&](std::string_view block) {
            m_spool->append(block);
            // Most texts are not graded, so a large one is cut short and is not held against the student.
            if (isText) return m_spool->size() - offset <= intake::mostSourceBytes(m_assignment);
            return (total += std::ssize(block)) <= m_assignment.limits.bytes;
        });
        if (total > m_assignment.limits.bytes) throw intake::tooManyBytes(m_assignment);
        part.bytes = m_spool->size() - offset;
        part.read = [spool = m_spool, offset, length = part.bytes] { return spool->read(offset, length); };
    }
    student.parcel.add(std::move(part));
}

void Sorter::fillFromArchive() {
    m_spool = std::make_shared<Spool>();
    ArchiveReader reader(m_path);
    while (const auto member = reader.next()) {
        const std::string path = withoutDot(member->path);
        if (member->kind == Kind::Other || intake::isJunk(path)) continue;
        const std::size_t slash = path.find('/', m_prefix.size());
        const std::string top = path.starts_with(m_prefix) ? path.substr(m_prefix.size(), slash - m_prefix.size()) : "";
        const auto claim = m_claims.find(top);
        if (claim == m_claims.end()) {
            if (!m_top.contains(top)) m_download.strays.push_back(path);
            continue;
        }
        Student& student = *claim->second.student;
        if (!student.parcel.problems.empty() || student.parcel.entries > m_assignment.limits.entries) continue;
        try {
            const std::string own =
                slash == std::string::npos ? claim->second.file : intake::pathWithin(path.substr(slash + 1), top);
            spoolMember(reader, member->kind, own, student);
        } catch (const intake::Refusal& refusal) {
            student.parcel.problems.push_back(refusal.diagnostic());
        }
    }
}

Download Sorter::sort() {
    findTop();
    m_download.origin = originOf(m_top);
    claimAll();
    if (m_students.empty()) {
        throw InputError(
            Diagnostic{"there is no student's work in this",
                       {m_path.string()},
                       "give a Canvas or Moodle download, or a folder with a folder or an archive for each student"});
    }
    if (fs::is_directory(m_path)) {
        fillFromFolder();
    } else {
        fillFromArchive();
    }
    m_download.students.reserve(m_students.size());
    for (auto& [id, student] : m_students) m_download.students.push_back(std::move(student));
    return std::move(m_download);
}

} // namespace

std::string labelOf(const std::string& id, const std::string& name) {
    return name.empty() || name == id ? id : fmt::format("{} ({})", name, id);
}

intake::Submission Student::read(const Assignment& assignment, std::vector<std::string> chosen) const {
    // As for `grade`: when one file is asked for and one is given, its name does not matter.
    const bool isOneScript = isOneFile && parcel.parts.size() == 1 && intake::isSourceName(parcel.parts.front().path);
    if (chosen.empty() && isOneScript && assignment.handIns.size() == 1) chosen = {parcel.parts.front().path};
    try {
        return intake::readSubmission(parcel, assignment, chosen);
    } catch (const InputError& error) {
        return {.problems = {error.diagnostic()}};
    }
}

Download readDownload(const fs::path& path, const Assignment& assignment, const DownloadOptions& options) {
    requireExisting(path);
    if (!std::filesystem::is_directory(path)) requireFile(path);
    try {
        return Sorter(path, assignment, options).sort();
    } catch (const fs::filesystem_error& error) {
        throw InputError(Diagnostic{"cannot read all of this: " + error.code().message(), {path.string()}});
    }
}

} // namespace fulcrum::lms
