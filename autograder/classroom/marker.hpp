#pragma once

#include "store/store.hpp"

#include <atomic>

namespace fulcrum::classroom {

/// The judge, with a memory: it runs only what the store lacks. Any thread may use it.
class Marker {
public:
    Marker(const assignment::Assignment& assignment, store::Store& store, std::string secret, bool isConfined);

    runner::Grade grade(const intake::Submission& submission, const std::string& id);
    void addExamples(runner::Grade& grade, const intake::Submission& submission, runner::Examples which);

    /// Changes whenever a run of this submission could.
    std::string digestOf(const intake::Submission& submission) const;
    const std::string& engine() const { return m_keys.engine(); }
    /// Tells two secrets apart, and gives neither away.
    std::string secretMark() const;
    std::size_t runCount() const { return m_runs; }
    std::size_t recallCount() const { return m_recalls; }

private:
    runner::Options optionsFor(const intake::Submission& submission, const std::string& id);

    const assignment::Assignment& m_assignment;
    store::Store& m_store;
    store::Keys m_keys;
    std::string m_secret;
    bool m_isConfined;
    std::string m_allKeys = m_keys.digestOfAll();
    std::atomic<std::size_t> m_runs = 0;
    std::atomic<std::size_t> m_recalls = 0;
};

} // namespace fulcrum::classroom
