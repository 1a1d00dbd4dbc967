#include "classroom/tally.hpp"

#include "core/text.hpp"
#include "replay/page.hpp"
#include "report/json.hpp"

#include <algorithm>
#include <set>

namespace fulcrum::classroom {

void Tally::add(std::size_t student, const runner::Grade& grade) {
    const std::lock_guard lock(m_adding);
    ++m_graded;
    std::set<std::string> seen;
    for (const runner::TestResult& test : grade.tests) {
        if (test.isPassed()) ++m_passes[test.id];
        if (test.isPassed() || !seen.insert(test.outcome.diagnosis).second) continue;
        Diagnosis& diagnosis = m_diagnoses[test.outcome.diagnosis];
        const int students = ++diagnosis.students;
        if (std::pair(grade.score(), diagnosis.student) > std::pair(diagnosis.score, student)) {
            diagnosis = {test.outcome.diagnosis, test.advice, students, student, grade.score(), test.name};
        }
    }
}

std::vector<Tally::Diagnosis> Tally::commonest() const {
    constexpr std::size_t mostShown = 10;
    std::vector<Diagnosis> all;
    for (const auto& each : m_diagnoses) all.push_back(each.second);
    std::ranges::stable_sort(all, std::greater(), &Diagnosis::students);
    all.resize(std::min(all.size(), mostShown));
    return all;
}

std::string Tally::toPage(const assignment::Assignment& assignment, double maxScore,
                          const std::vector<Diagnosis>& diagnoses, const std::vector<Standing>& standings,
                          const std::vector<std::string>& attention) const {
    using report::Json;
    Json json{{"format", 1},        {"fulcrum", FULCRUM_VERSION}, {"title", assignment.title}, {"max_score", maxScore},
              {"graded", m_graded}, {"attention", attention},     {"diagnoses", Json::array()}};
    for (const assignment::Test& test : assignment.tests) {
        const auto passes = m_passes.find(test.function);
        json["tests"].push_back({{"name", test.name},
                                 {"task", test.task},
                                 {"hidden", test.isHidden},
                                 {"points", test.points},
                                 {"passed", passes == m_passes.end() ? 0 : passes->second}});
    }
    for (const Diagnosis& each : diagnoses) {
        Json example = each.example ? report::describeExample(*each.example) : Json();
        if (each.example) example["test"] = each.test;
        json["diagnoses"].push_back({{"name", each.name},
                                     {"advice", each.advice},
                                     {"students", each.students},
                                     {"example", std::move(example)}});
    }
    // As text, one at a time: a tree of thousands would take more memory than all the grading.
    std::string students;
    for (const Standing& each : standings) {
        const Json row{{"id", each.id},
                       {"name", each.name},
                       {"status", nameOfStatus(each.status)},
                       {"score", each.score ? Json(*each.score) : Json()},
                       {"notes", each.remarks()},
                       {"page", each.page.empty() ? Json() : Json(each.page)}};
        students += (students.empty() ? "" : ",") + report::written(row, -1);
    }
    return replay::makePage("class.html", "{\"students\":[" + students + "]," + report::written(json, -1).substr(1));
}

} // namespace fulcrum::classroom
