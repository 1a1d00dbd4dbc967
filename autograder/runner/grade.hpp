#pragma once

#include "protocol/messages.hpp"

namespace fulcrum::runner {

/// A failure like a test's own, on a case that a student may see.
struct Example {
    int size = 0;
    int fullSize = 0;
    protocol::Outcome outcome;
};

/// Which failed tests have been given an example.
enum class Examples : std::uint8_t { None, OneOfEachDiagnosis, All };

struct TestResult {
    std::string id;
    std::string name;
    std::string task;
    bool isHidden = false;
    double points = 0;
    protocol::Budget budget{};
    protocol::Outcome outcome{};
    std::string advice{}; ///< The fixed text of its diagnosis.
    std::optional<Example> example{};

    bool isPassed() const { return outcome.verdict == protocol::Verdict::Passed; }
    bool isFault() const { return outcome.verdict == protocol::Verdict::Fault; }
    /// In hundredths of a point, so that sums are exact. Partial credit never rounds up to full marks.
    double score() const;
};

struct Grade {
    std::string assignment;
    std::string title;
    std::string student;
    bool isPractice = false; ///< The hidden tests are missing, or had no secret, so anyone could make their cases.
    bool lacksHiddenTests = false; ///< All tests were asked for, of a student's copy of the assignment.
    std::string hiddenVisibility{};

    /// Of loading the submission with no test, so none of it can tell of a hidden case. If that failed, no test ran.
    protocol::Outcome loading{};
    std::vector<std::string> notes{};
    std::vector<TestResult> tests{};
    Examples examples = Examples::None;

    double score() const;
    double maxScore() const;
    /// If so, the score is only a lower bound, and must not be recorded.
    bool hasFault() const;
    bool isPerfect() const;
};

/// Leaves of each hidden test only its name, score and fixed diagnosis.
Grade forStudent(Grade grade);

} // namespace fulcrum::runner
