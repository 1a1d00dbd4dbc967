#include "harness/harness.hpp"

#include "api/topics.hpp"
#include "core/text.hpp"
#include "harness/camera.hpp"
#include "protocol/diagnoses.hpp"
#include "script/call.hpp"

#include <fmt/core.h>

namespace fulcrum::harness {
namespace {

using protocol::Verdict;
using script::Failure;
using script::Role;

constexpr std::size_t mostWarnings = 20;

Harness* currentHarness = nullptr;

const char* diagnosisFor(Failure::Kind kind) {
    switch (kind) {
    case Failure::Kind::Compile: return protocol::diagnosis::compileError;
    case Failure::Kind::Steps: return protocol::diagnosis::stepBudget;
    case Failure::Kind::Memory: return protocol::diagnosis::memoryBudget;
    case Failure::Kind::Missing: return protocol::diagnosis::missingFunction;
    default: return protocol::diagnosis::scriptError;
    }
}

} // namespace

Harness::Harness(protocol::Load load, script::Observer* debugger)
    : m_load(std::move(load)), m_testFiles(std::move(m_load.test.files)),
      m_submittedFiles(std::move(m_load.submission.files)), m_runtime(catalog(), optionsFor(debugger)) {
    currentHarness = this;
    if (m_load.isRecorded) m_camera = std::make_unique<Camera>(m_runtime);
    m_runtime.canvas().setEnabled(m_load.isRecorded);
}

Harness::~Harness() {
    currentHarness = nullptr;
}

Harness& Harness::current() {
    return *currentHarness;
}

api::RuntimeOptions Harness::optionsFor(script::Observer* debugger) {
    const protocol::Budget& budget = m_load.budget;
    script::Topics testTopics = api::serverTopics();
    testTopics.insert("test");
    script::Topics submissionTopics(m_load.topics.begin(), m_load.topics.end());
    return {.host = {.main = {std::move(testTopics), protocol::testStepLimit(budget), m_load.test.seed},
                     .guest = {std::move(submissionTopics), budget.steps, m_load.submission.seed},
                     .memoryBytes = budget.memoryBytes,
                     .sourceLimits = {budget.sourceBytes, budget.nesting},
                     .print = [this](Role, std::string_view line) { keepOutput(line); },
                     .observer = m_load.isProfiled ? &m_profiler : debugger,
                     .jit = m_load.jit},
            .files = &m_testFiles,
            .onSnapshot =
                [this] {
                    if (m_camera) m_camera->look();
                },
            .guestFiles = &m_submittedFiles};
}

void Harness::keepOutput(std::string_view line) {
    if (onPrint) return onPrint(line);
    if (m_outcome.isOutputCut) return;
    const std::size_t room = m_load.budget.outputBytes - m_outcome.output.size();
    m_outcome.isOutputCut = line.size() >= room;
    m_outcome.output += truncated(line, room);
    if (!m_outcome.isOutputCut) m_outcome.output += '\n';
}

protocol::Outcome Harness::load() {
    script::Host& host = m_runtime.host();
    if (!m_load.test.entries.empty()) host.compile(Role::Main, m_testFiles, m_load.test.entries);
    if (!m_load.submission.entries.empty()) host.compile(Role::Guest, m_submittedFiles, m_load.submission.entries);
    m_runtime.start();
    return outcome();
}

protocol::Outcome Harness::run(const protocol::RunTest& test) {
    script::Host& host = m_runtime.host();
    if (asIScriptFunction* sized = m_runtime.findFunction(fmt::format("void {}(int)", test.function).c_str())) {
        script::Call(host, sized).with(test.size).run();
    } else if (asIScriptFunction* plain = m_runtime.findFunction(fmt::format("void {}()", test.function).c_str())) {
        script::Call(host, plain).run();
    } else {
        host.fail(Failure::Kind::Fault, Role::Main,
                  {fmt::format("a test must be declared as 'void {0}()' or 'void {0}(int size)'", test.function)});
    }
    // A test that ends just after a frame has already shown all that it has.
    if (!m_hasWipedFigures || hasLooseFigures()) film(1);
    return outcome();
}

protocol::Outcome Harness::answer(const protocol::Ask& question) {
    script::Host& host = m_runtime.host();
    const std::string declaration = fmt::format("string {}(const string&in)", question.function);
    m_outcome.message.clear();
    if (asIScriptFunction* function = m_runtime.findFunction(declaration.c_str())) {
        script::Call call(host, function);
        if (call.withAddress(&question.text).run()) m_outcome.message = call.result<std::string>();
    } else {
        host.fail(Failure::Kind::Fault, Role::Main, {fmt::format("there is no '{}'", declaration)});
    }
    return outcome();
}

void Harness::film(int ticks) {
    if (m_camera) m_camera->film(ticks);
    m_hasWipedFigures = false;
}

bool Harness::hasLooseFigures() {
    return !m_runtime.canvas().layers().at("").figures.empty();
}

void Harness::endFrame(int ticks) {
    film(ticks);
    m_hasWipedFigures = hasLooseFigures();
    m_runtime.canvas().startTick();
}

void Harness::fail(std::string diagnosis, std::string message, double credit) {
    if (!m_runtime.host().isHalted()) {
        m_outcome.diagnosis = std::move(diagnosis);
        m_outcome.message = std::move(message);
        m_outcome.credit = credit;
        m_outcome.verdict = Verdict::Failed;
    }
    m_runtime.host().stop();
}

void Harness::judge(const Failure& failure) {
    if (m_outcome.verdict == Verdict::Failed) return;
    const bool isSubmissions = failure.blame == Role::Guest && failure.kind != Failure::Kind::Fault;
    m_outcome.verdict = isSubmissions ? Verdict::Failed : Verdict::Fault;
    m_outcome.diagnosis = isSubmissions ? diagnosisFor(failure.kind) : "";
    m_outcome.errors = failure.diagnostics;
}

protocol::Outcome Harness::outcome() {
    script::Host& host = m_runtime.host();
    if (const std::optional<Failure>& failure = host.failure()) judge(*failure);
    for (Diagnostic& warning : host.takeWarnings()) {
        if (m_outcome.warnings.size() < mostWarnings) m_outcome.warnings.push_back(std::move(warning));
    }
    m_outcome.steps = host.stepsUsed(Role::Guest);
    m_outcome.testSteps = host.stepsUsed(Role::Main);
    m_outcome.peakMemory = host.peakMemory();
    m_outcome.randomDraws = host.randomDraws(Role::Main);
    if (m_load.isProfiled) m_outcome.profile = m_profiler.report();
    if (m_camera) m_outcome.recording = m_camera->recording();
    return m_outcome;
}

} // namespace fulcrum::harness
