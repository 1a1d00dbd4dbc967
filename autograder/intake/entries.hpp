#pragma once

#include "intake/parcel.hpp"

namespace fulcrum::intake {

/// A script or a mission somewhere in a submission.
struct Entry {
    std::string path; ///< With forward slashes. An archive inside counts as a folder.
    std::string bytes{};
    std::string problem{}; ///< Why it has no bytes, if so.
};

struct Contents {
    std::vector<Entry> entries{};        ///< Sorted.
    std::vector<std::string> others{};   ///< Some files of other kinds.
    std::vector<std::string> unopened{}; ///< Archives that lie beside the hand-ins themselves.
    std::vector<Part> texts{};           ///< Some files that could be a script under another name.
};

/// Reads a parcel and the archives in it, unpacking nothing to disk. Throws Refusal for a damaged archive and past the
/// limits.
Contents unpack(const Parcel& parcel, const assignment::Assignment& assignment, bool opensEveryArchive);

/// Reads it, unless it is a link or is too large.
Entry entryOf(const Part& part, const assignment::Assignment& assignment);
/// The most that entryOf reads.
std::int64_t mostSourceBytes(const assignment::Assignment& assignment);

Refusal tooManyBytes(const assignment::Assignment& assignment);

} // namespace fulcrum::intake
