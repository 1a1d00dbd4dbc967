#include "classroom/classroom.hpp"

#include "assignment/solution.hpp"
#include "classroom/outbox.hpp"
#include "classroom/roll.hpp"
#include "classroom/shards.hpp"
#include "classroom/tally.hpp"
#include "core/disk.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "protocol/diagnoses.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::classroom {
namespace {

using assignment::Assignment;

std::optional<lms::Gradebook> gradebookFor(const Assignment& assignment, const Request& request) {
    if (request.gradebook.empty()) return std::nullopt;
    return lms::Gradebook(request.gradebook, assignment, request.column);
}

lms::Download downloadFor(const Assignment& assignment, const Request& request,
                          const std::optional<lms::Gradebook>& gradebook) {
    const auto isOnRoster = [&](const std::string& id) { return gradebook && gradebook->hasId(id); };
    lms::Download download = lms::readDownload(request.download, assignment, {isOnRoster, request.out});
    if (gradebook && download.origin != lms::Origin::Plain && download.origin != gradebook->origin()) {
        throw InputError("one of the download and the gradebook is Canvas's and the other Moodle's, so their ids mean "
                         "different people");
    }
    return download;
}

fs::path storePath(const Request& request) {
    return request.out / (request.shard.empty() ? "results.sqlite" : Shard::parse(request.shard).fileName());
}

/// Another assignment's grades would be overwritten, and its policy applied. A store need not say whose it is.
void requireOwnResults(const Assignment& assignment, const Request& request) {
    const fs::path file = storePath(request);
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return;
    requireWritable(file);
    const std::string owner = store::Store(file).fact("assignment");
    if (owner.empty() || owner == assignment.name) return;
    throw InputError(
        Diagnostic{fmt::format("this folder has the results of '{}', and not of '{}'", owner, assignment.name),
                   {request.out.string()},
                   fmt::format("give another --out; to replace them and keep their policy, delete {}", file.string())});
}

fs::path storeFile(const Request& request) {
    fs::path file = storePath(request);
    requireWritable(file);
    std::error_code error;
    fs::create_directories(request.out, error);
    return file;
}

/// The file that is named, else the one that was named last time, else the one in the results' folder.
Policy policyFor(const Request& request) {
    // Relative, so that a copy of a term's folder reads its own policy; and not in the store, which may be deleted.
    const fs::path pointer = request.out / "policy-path.txt";
    fs::path file = request.policy;
    if (file.empty() && fs::exists(pointer)) file = request.out / trimmed(readText(pointer));
    if (file.empty()) {
        file = request.out / "policy.toml";
        if (!fs::exists(file) && !request.shard.empty()) return {};
        if (!fs::exists(file)) writeFile(file, Policy::blank());
    }
    Policy policy = Policy::read(file);
    if (!request.policy.empty() && request.shard.empty())
        writeFile(pointer, fs::proximate(file, request.out).string() + '\n');
    return policy;
}

std::string firstProblem(const intake::Submission& submission) {
    const Diagnostic& problem = submission.problems.front();
    const std::string place = problem.location.file.empty() ? "" : problem.location.file + ": ";
    return fmt::format("Not graded: {}{}{}.", place, problem.message,
                       problem.hint.starts_with("it ") ? "; " + problem.hint : "");
}

class ClassRun {
public:
    ClassRun(const Assignment& assignment, const Request& request) : m_assignment(assignment), m_request(request) {
        m_store.note("assignment", assignment.name);
    }

    Summary gradeShard();
    Summary gradeAll();
    bool isShard() const { return m_shard.has_value(); }

private:
    intake::Submission workOf(const Roll::Member& member) const {
        return member.work->read(m_assignment, m_roll.decisionAbout(member).files);
    }
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;
    Standing standingOf(std::size_t index, Outbox& outbox);
    void addExample(Tally::Diagnosis& diagnosis);
    double maxScore() const { return m_assignment.pointsOfTests(); }
    std::string workDone() const;
    std::string describeClass(const std::vector<Standing>& standings, const std::vector<std::string>& attention) const;

    // Everything that can be refused quickly comes before anything is written.
    const Assignment& m_assignment;
    const Request& m_request;
    std::optional<Shard> m_shard =
        m_request.shard.empty() ? std::nullopt : std::optional(Shard::parse(m_request.shard));
    runner::Examples m_examples = m_request.hasReplays ? runner::Examples::OneOfEachDiagnosis : runner::Examples::None;
    std::optional<lms::Gradebook> m_gradebook = gradebookFor(m_assignment, m_request);
    lms::Download m_download = downloadFor(m_assignment, m_request, m_gradebook);
    store::Store m_store{storeFile(m_request)};
    Policy m_policy = policyFor(m_request);
    Roll m_roll{m_download, m_gradebook ? &*m_gradebook : nullptr, m_policy};
    Marker m_marker{m_assignment, m_store, m_request.secret, m_request.isConfined};
    Tally m_tally;
};

void ClassRun::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::mutex reporting;
    std::size_t done = 0;
    inParallel(count, m_request.jobs, [&](std::size_t index) {
        work(index);
        const std::lock_guard lock(reporting);
        m_request.onProgress(++done, count);
    });
}

Standing ClassRun::standingOf(std::size_t index, Outbox& outbox) {
    const Roll::Member& member = m_roll.members()[index];
    Standing standing{member.id, member.name};
    const auto settle = [&] {
        applyPolicy(standing, m_policy, m_roll.decisionAbout(member), m_roll.arrivalOf(member), maxScore());
    };
    if (!member.work) {
        standing.doubts.emplace_back("Nothing of theirs is in the download.");
        settle();
        return standing;
    }
    const intake::Submission submission = workOf(member);
    runner::Grade grade = m_marker.grade(submission, member.work->id);
    standing.doubts = member.work->notes;
    standing.notes = grade.notes;
    if (!submission.problems.empty()) {
        standing.status = Status::Unsettled;
        standing.doubts.push_back(firstProblem(submission));
    } else if (grade.hasFault()) {
        standing.status = Status::Fault;
        const runner::TestResult& test = *std::ranges::find_if(grade.tests, &runner::TestResult::isFault);
        const protocol::Outcome& cause =
            grade.loading.verdict == protocol::Verdict::Fault ? grade.loading : test.outcome;
        standing.doubts.push_back(
            fmt::format("The grader failed on '{}': {}", test.name, trimmed(cause.message + describe(cause.errors))));
    } else {
        standing.status = Status::Graded;
        standing.testScore = grade.score();
        m_tally.add(index, grade);
        if (grade.score() <= 0 && !submission.notes.empty())
            standing.doubts.emplace_back("It scores 0, so check that the right file was graded.");
        const auto isOutOfTime = [](const runner::TestResult& test) {
            return test.outcome.diagnosis == protocol::diagnosis::cpuLimit;
        };
        if (std::ranges::any_of(grade.tests, isOutOfTime))
            standing.doubts.emplace_back("A test reached the limit on processor time; a faster machine might not.");
    }
    settle();
    grade.student = member.id;
    grade.notes = standing.notes;
    if (standing.status == Status::Unsettled)
        grade.notes.emplace_back("This is not a grade yet: the course staff will settle it.");
    standing.page = outbox.writeFeedback(std::move(grade), submission, standing);
    return standing;
}

void ClassRun::addExample(Tally::Diagnosis& diagnosis) {
    const Roll::Member& member = m_roll.members()[diagnosis.student];
    const intake::Submission submission = workOf(member);
    runner::Grade grade = m_marker.grade(submission, member.work->id);
    if (grade.loading.verdict != protocol::Verdict::Passed) {
        diagnosis.example = runner::Example{.outcome = grade.loading};
        diagnosis.test.clear();
        return;
    }
    std::erase_if(grade.tests, [&](const runner::TestResult& test) { return test.name != diagnosis.test; });
    m_marker.addExamples(grade, submission, m_examples);
    // This page is shown in a lecture, so never a hidden test's own case.
    const runner::TestResult& test = grade.tests.front();
    diagnosis.example = test.example || test.isHidden ? test.example : runner::Example{.outcome = test.outcome};
}

std::string ClassRun::workDone() const {
    return fmt::format("Ran {}, and took {} from stored results.\n", counted(m_marker.runCount(), "case"),
                       withCommas(m_marker.recallCount()));
}

Summary ClassRun::gradeShard() {
    std::vector<const Roll::Member*> own;
    for (const Roll::Member& member : m_roll.members()) {
        if (member.work && m_shard->holds(member.work->id)) own.push_back(&member);
    }
    m_store.note("finished", "");
    forEach(own.size(), [&](std::size_t index) {
        const intake::Submission submission = workOf(*own[index]);
        runner::Grade grade = m_marker.grade(submission, own[index]->work->id);
        m_marker.addExamples(grade, submission, m_examples);
    });
    m_store.note("secret", m_marker.secretMark());
    m_store.note("engine", m_marker.engine());
    m_store.note("finished", "yes");
    return {fmt::format("Shard {} has {}. {}When every shard is done, run this with --merge in place of --shard.\n",
                        m_request.shard, counted(own.size(), "student"), workDone())};
}

std::string ClassRun::describeClass(const std::vector<Standing>& standings,
                                    const std::vector<std::string>& attention) const {
    std::map<Status, std::size_t> counts;
    for (const Standing& each : standings) ++counts[each.status];
    std::vector<std::string> parts;
    for (const auto& [status, count] : counts) parts.push_back(fmt::format("{} {}", count, nameOfStatus(status)));
    std::string text = fmt::format("{}: {}.\n{}", m_assignment.title, join(parts, ", "), workDone());
    if (!attention.empty()) text += "\nThese need your attention:\n" + indented(join(attention, "\n"), "  ");
    if (counts.contains(Status::Unsettled))
        text +=
            "An unsettled student has no score. Give them a 'file' or a 'score' in the policy, and run this again.\n";
    text += fmt::format("\nIn {}: grades.csv, class.html and feedback/\n", m_request.out.string());
    if (m_gradebook) {
        const double maximum = m_gradebook->maximum().value_or(0);
        text += fmt::format("To upload: gradebook.csv, with the column '{}' filled in, out of {}\n",
                            m_gradebook->heading(), maximum > 0 ? maximum : maxScore());
    }
    return printable(text);
}

Summary ClassRun::gradeAll() {
    if (m_request.merges) mergeShards(m_request.out, m_store, m_marker.secretMark(), m_marker.engine());
    Outbox outbox(m_request.out, m_store, m_marker, m_examples);
    std::vector<Standing> standings(m_roll.members().size());
    forEach(standings.size(), [&](std::size_t index) { standings[index] = standingOf(index, outbox); });
    std::vector<Tally::Diagnosis> diagnoses = m_tally.commonest();
    inParallel(diagnoses.size(), m_request.jobs, [&](std::size_t index) { addExample(diagnoses[index]); });

    if (m_gradebook) m_roll.fillGradebook(standings, maxScore());
    std::vector<std::string> attention = m_roll.attention(standings);
    if (m_tally.hasOnlyFailures())
        attention.emplace_back("Nobody passed any test. Check that the download is of this assignment.");
    if (const std::string before = m_store.fact("secret"); !before.empty() && before != m_marker.secretMark()) {
        attention.emplace_back("The secret is not that of the last run here, so every student had new hidden cases.");
    }
    if (auto remark = outbox.writeTable("grades.csv", toGradesCsv(standings, maxScore()))) attention.push_back(*remark);
    if (auto remark = m_gradebook ? outbox.writeTable("gradebook.csv", m_gradebook->bytes()) : std::nullopt)
        attention.push_back(*remark);
    if (!m_gradebook && fs::exists(m_request.out / "gradebook.csv"))
        attention.emplace_back("gradebook.csv is from an earlier run: give --gradebook again before you upload it.");
    writeFile(m_request.out / "class.html", m_tally.toPage(m_assignment, maxScore(), diagnoses, standings, attention));
    m_store.note("secret", m_marker.secretMark());
    return {describeClass(standings, attention), std::ranges::count(standings, Status::Fault, &Standing::status) > 0};
}

} // namespace

Summary gradeClass(const Assignment& assignment, const Request& request) {
    if (request.merges && !request.shard.empty()) throw InputError("give --shard or --merge, not both");
    if (request.gradebook.empty() && !request.column.empty()) throw InputError("--column needs --gradebook");
    assignment::requireAgreeingPoints(assignment);
    requireOwnResults(assignment, request);
    ClassRun run(assignment, request);
    return run.isShard() ? run.gradeShard() : run.gradeAll();
}

} // namespace fulcrum::classroom
