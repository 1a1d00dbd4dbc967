#pragma once

#include "classroom/policy.hpp"

namespace fulcrum::classroom {

enum class Status : std::uint8_t { Graded, Manual, Excused, Unsettled, Missing, Fault };

const char* nameOfStatus(Status status);

/// One row of grades.csv.
struct Standing {
    std::string id;
    std::string name;
    Status status = Status::Missing;
    std::optional<double> score{}; ///< None unless it is fit for a gradebook.
    std::optional<double> testScore{};
    std::int64_t daysLate = 0;
    double penalty = 0;
    double adjustment = 0;
    bool hasUnknownTime = false;
    std::vector<std::string> notes{};  ///< The student sees these too.
    std::vector<std::string> doubts{}; ///< For the instructor alone.
    std::string page{};                ///< Relative to the results' folder; may be empty.

    /// The doubts, and then the notes.
    std::vector<std::string> remarks() const;
};

/// Works out the score from the tests', and says how in the notes.
void applyPolicy(Standing& standing, const Policy& policy, const Decision& decision, const Arrival& arrival,
                 double maxScore);

std::string toGradesCsv(const std::vector<Standing>& standings, double maxScore);

} // namespace fulcrum::classroom
