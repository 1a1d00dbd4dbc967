// An instructor's rules for lateness, and their decisions about single students; see docs/classes.md.
#pragma once

#include "core/toml_table.hpp"

#include <filesystem>
#include <map>

namespace fulcrum::classroom {

struct Decision {
    std::vector<std::string> files{};
    std::string sameAs{};
    std::optional<DateTime> due{};
    std::optional<DateTime> submitted{};
    std::optional<std::int64_t> daysLate{};
    std::int64_t extensionDays = 0;
    double adjust = 0;
    std::optional<double> score{};
    bool isExcused = false;
    std::string reason{};
};

/// What the download and the gradebook say about when work came in.
struct Arrival {
    bool isMarkedLate = false;
    std::optional<std::string> time{}; ///< In Moodle's words.
};

struct Lateness {
    std::int64_t days = 0;
    bool isKnown = true; ///< Otherwise nothing says that it is late.
    std::string doubt{}; ///< If this is not empty, the instructor must settle it.
};

struct Policy {
    /// Throws InputError.
    static Policy read(const std::filesystem::path& file);
    /// A file that does nothing until it is edited.
    static std::string blank();

    const Decision& about(const std::string& id) const;
    bool hasPenalty() const { return percentPerDay > 0 || pointsPerDay > 0 || zeroAfterDays; }
    Lateness latenessOf(const Decision& decision, const Arrival& arrival) const;
    /// In points, and at most the score.
    double penalty(double score, std::int64_t daysLate) const;

    std::optional<DateTime> due{};
    std::int64_t graceMinutes = 0;
    double percentPerDay = 0;
    double pointsPerDay = 0;
    std::optional<std::int64_t> zeroAfterDays{};
    std::optional<std::int64_t> markedDays{};
    std::map<std::string, Decision> students{};
};

} // namespace fulcrum::classroom
