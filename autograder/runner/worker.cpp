#include "runner/worker.hpp"

#include "core/bytes.hpp"
#include "core/disk.hpp"
#include "protocol/diagnoses.hpp"

namespace fulcrum::runner {

using protocol::Outcome;
using protocol::Verdict;
using Cause = sandbox::Ending::Cause;

Worker::Worker(const protocol::Budget& budget)
    : m_process(programFolder() / "fulcrum-worker", std::chrono::seconds(60 + 10 * budget.cpuSeconds)) {}

Outcome Worker::ask(const protocol::Request& request) {
    const std::optional<std::string> reply = m_process.ask(toBytes(request));
    if (!reply) return explainSilence();
    Outcome outcome;
    try {
        outcome = fromBytes<Outcome>(*reply);
    } catch (const MalformedBytes& error) {
        return {.verdict = Verdict::Fault, .message = std::string("the worker's reply is garbled: ") + error.what()};
    }
    if (outcome.verdict == Verdict::Unconfined) {
        throw InputError("this system does not let the grader confine students' code: " + outcome.message,
                         "if you trust the code, or the machine is disposable, add --unconfined");
    }
    return outcome;
}

Outcome Worker::explainSilence() {
    const sandbox::Ending ending = m_process.finish();
    switch (ending.cause) {
    case Cause::CpuLimit: return {.verdict = Verdict::Failed, .diagnosis = protocol::diagnosis::cpuLimit};
    case Cause::Deadline:
        return {.verdict = Verdict::Fault, .message = "the worker got too little processor time; is the machine busy?"};
    case Cause::KilledFromOutside:
        return {.verdict = Verdict::Fault, .message = "the worker was killed; is the machine out of memory?"};
    case Cause::Crash: break;
    }
    m_hasCrashed = true;
    return {.verdict = Verdict::Fault, .message = "the worker crashed: " + ending.details};
}

} // namespace fulcrum::runner
