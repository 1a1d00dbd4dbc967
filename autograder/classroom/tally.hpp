#pragma once

#include "assignment/assignment.hpp"
#include "classroom/standing.hpp"
#include "runner/grade.hpp"

#include <mutex>

namespace fulcrum::classroom {

/// How a class did, test by test. It is the same in whatever order the grades come.
class Tally {
public:
    struct Diagnosis {
        std::string name{};
        std::string advice{};
        int students = 0;
        /// Whose failure to show: one with the best score, which is the least tangled with other mistakes.
        std::size_t student = 0;
        double score = -1;
        std::string test{};
        std::optional<runner::Example> example{};
    };

    /// Any thread may call this.
    void add(std::size_t student, const runner::Grade& grade);
    std::vector<Diagnosis> commonest() const;
    bool hasOnlyFailures() const { return m_graded > 0 && m_passes.empty(); }

    std::string toPage(const assignment::Assignment& assignment, double maxScore,
                       const std::vector<Diagnosis>& diagnoses, const std::vector<Standing>& standings,
                       const std::vector<std::string>& attention) const;

private:
    std::mutex m_adding;
    int m_graded = 0;
    std::map<std::string, int> m_passes;
    std::map<std::string, Diagnosis> m_diagnoses;
};

} // namespace fulcrum::classroom
