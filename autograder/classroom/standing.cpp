#include "classroom/standing.hpp"

#include "core/csv.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace fulcrum::classroom {
namespace {

std::string numberCell(std::optional<double> number) {
    return number ? fmt::format("{}", *number) : "";
}

void scoreFromTests(Standing& standing, const Policy& policy, const Decision& decision, const Arrival& arrival) {
    const Lateness lateness = policy.latenessOf(decision, arrival);
    if (!lateness.doubt.empty()) {
        standing.status = Status::Unsettled;
        return standing.doubts.push_back(lateness.doubt);
    }
    standing.hasUnknownTime = !lateness.isKnown;
    standing.daysLate = lateness.days;
    standing.penalty = policy.penalty(*standing.testScore, lateness.days);
    standing.adjustment = decision.adjust;
    standing.score = std::max(0.0, std::round(100 * (*standing.testScore - standing.penalty + decision.adjust)) / 100);
    if (lateness.days > 0)
        standing.notes.push_back(
            fmt::format("It is {} late, which costs {} points.", counted(lateness.days, "day"), standing.penalty));
    if (decision.adjust != 0)
        standing.notes.push_back(fmt::format("The course staff adjusted the score by {:+}.", decision.adjust));
    if (arrival.isMarkedLate && !policy.hasPenalty())
        standing.notes.emplace_back("It is marked as late, with no penalty.");
}

} // namespace

std::vector<std::string> Standing::remarks() const {
    std::vector<std::string> all = doubts;
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

const char* nameOfStatus(Status status) {
    constexpr std::array names{"graded", "manual", "excused", "unsettled", "missing", "fault"};
    return names.at(static_cast<std::size_t>(status));
}

void applyPolicy(Standing& standing, const Policy& policy, const Decision& decision, const Arrival& arrival,
                 double maxScore) {
    if (decision.isExcused || decision.score) {
        standing.status = decision.isExcused ? Status::Excused : Status::Manual;
        standing.score = decision.isExcused ? std::nullopt : decision.score;
        standing.doubts.clear();
        standing.notes.emplace_back(decision.isExcused ? "This assignment is excused."
                                                       : "The course staff set the score.");
    } else if (standing.status == Status::Graded) {
        scoreFromTests(standing, policy, decision, arrival);
    }
    if (standing.score && standing.score != standing.testScore)
        standing.notes.push_back(fmt::format("The grade is {} of {}.", *standing.score, maxScore));
    if (standing.score && *standing.score > maxScore) {
        standing.doubts.push_back(fmt::format("The policy gives {}, which is more than the assignment's {} points.",
                                              *standing.score, maxScore));
    }
    // Last, since it may have no full stop.
    if (!decision.reason.empty()) standing.notes.push_back(decision.reason);
}

std::string toGradesCsv(const std::vector<Standing>& standings, double maxScore) {
    std::string text = "id,name,score,max_score,status,test_score,days_late,late_penalty,adjustment,feedback,notes\n";
    for (const Standing& each : standings) {
        text += join({csvText(each.id), csvText(each.name), numberCell(each.score), numberCell(maxScore),
                      nameOfStatus(each.status), numberCell(each.testScore), std::to_string(each.daysLate),
                      numberCell(each.penalty), numberCell(each.adjustment), csvText(each.page),
                      csvText(join(each.remarks(), " "))},
                     ",") +
                '\n';
    }
    return text;
}

} // namespace fulcrum::classroom
