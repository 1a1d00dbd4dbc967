#include "core/decode.hpp"
#include "core/text.hpp"
#include "report/feedback.hpp"
#include "report/report.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace fulcrum::report {
namespace {

/// XML has no way to write a control character, U+FFFE or U+FFFF.
std::string forXml(std::string_view text) {
    return replaced(replaced(printable(validUtf8(text)), "\xEF\xBF\xBE", "?"), "\xEF\xBF\xBF", "?");
}

} // namespace

std::string toJunit(const runner::Grade& grade) {
    using runner::TestResult;
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    const auto errors = std::ranges::count_if(grade.tests, &TestResult::isFault);
    suite.append_attribute("name") = forXml(grade.assignment).c_str();
    suite.append_attribute("tests") = grade.tests.size();
    suite.append_attribute("failures") =
        std::ssize(grade.tests) - errors - std::ranges::count_if(grade.tests, &TestResult::isPassed);
    suite.append_attribute("errors") = errors;
    const std::string general = grade.loading.verdict == protocol::Verdict::Passed ? "" : overview(grade);
    for (const TestResult& test : grade.tests) {
        pugi::xml_node node = suite.append_child("testcase");
        node.append_attribute("classname") = forXml(test.task.empty() ? grade.assignment : test.task).c_str();
        node.append_attribute("name") = forXml(test.name).c_str();
        if (!test.isPassed()) {
            pugi::xml_node problem = node.append_child(test.isFault() ? "error" : "failure");
            problem.append_attribute("message") = forXml(test.outcome.diagnosis).c_str();
            problem.text() = forXml(general + feedback(test, Detail::Full)).c_str();
        }
        if (test.isFault()) continue;
        // The format has no field for points.
        node.append_child("system-out").text() =
            fmt::format("{} of {} points{}", formatPoints(test.score()), formatPoints(test.points),
                        grade.isPractice ? ", as practice" : "")
                .c_str();
    }
    suite.append_child("system-out").text() = forXml(overview(grade)).c_str();
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace fulcrum::report
