#include "classroom/marker.hpp"

#include "core/bytes.hpp"
#include "protocol/diagnoses.hpp"
#include "runner/examples.hpp"

namespace fulcrum::classroom {

Marker::Marker(const assignment::Assignment& assignment, store::Store& store, std::string secret, bool isConfined)
    : m_assignment(assignment), m_store(store), m_keys(assignment), m_secret(std::move(secret)),
      m_isConfined(isConfined) {}

runner::Options Marker::optionsFor(const intake::Submission& submission, const std::string& id) {
    const runner::Identity identity{id, m_secret};
    const auto recall = [this, identity, files = store::digestOf(toBytes(submission.files))](
                            const assignment::Test* test, runner::Case which,
                            const std::function<protocol::Outcome()>& run) {
        const store::Key key = m_keys.of(files, test, which, identity);
        if (std::optional<protocol::Outcome> stored = m_store.find(key)) {
            ++m_recalls;
            return std::move(*stored);
        }
        ++m_runs;
        protocol::Outcome outcome = run();
        // These may be the machine's doing, so they are tried again next time.
        const bool isInDoubt =
            outcome.verdict == protocol::Verdict::Fault || outcome.diagnosis == protocol::diagnosis::cpuLimit;
        if (!isInDoubt) m_store.keep(key, outcome);
        return outcome;
    };
    return {.identity = identity, .isConfined = m_isConfined, .jobs = 1, .recall = recall};
}

runner::Grade Marker::grade(const intake::Submission& submission, const std::string& id) {
    return runner::grade(m_assignment, submission, optionsFor(submission, id));
}

void Marker::addExamples(runner::Grade& grade, const intake::Submission& submission, runner::Examples which) {
    runner::addExamples(grade, m_assignment, submission, optionsFor(submission, grade.student), which);
}

std::string Marker::digestOf(const intake::Submission& submission) const {
    return store::digestOf(m_allKeys + toBytes(submission.files));
}

std::string Marker::secretMark() const {
    return store::digestOf("mark " + m_secret).substr(0, 6);
}

} // namespace fulcrum::classroom
