// fulcrum-worker: runs one test for the judge, which speaks to it over standard input.

#include "core/bytes.hpp"
#include "harness/harness.hpp"
#include "sandbox/channel.hpp"
#include "sandbox/confine.hpp"

#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace {

using namespace fulcrum;
using protocol::Outcome;
using protocol::Verdict;

/// Nothing is torn down: that would only run a submission's destructors after its verdict.
[[noreturn]] void finishWith(const Outcome& outcome) {
    sandbox::sendToJudge(toBytes(outcome));
    std::_Exit(0);
}

void reply(const Outcome& outcome) {
    if (outcome.verdict != Verdict::Passed) finishWith(outcome);
    sandbox::sendToJudge(toBytes(outcome));
}

protocol::Request nextRequest() {
    const std::optional<std::string> bytes = sandbox::receiveFromJudge();
    if (!bytes) std::_Exit(0);
    return fromBytes<protocol::Request>(*bytes);
}

void confine(const protocol::Load& load) {
    try {
        sandbox::limitResources(load.budget.cpuSeconds, load.budget.memoryBytes);
        if (load.isConfined) sandbox::forbidSystemCalls();
    } catch (const std::system_error& error) {
        if (load.isConfined) finishWith({.verdict = Verdict::Unconfined, .message = error.what()});
    }
}

[[noreturn]] void serve() {
    auto load = std::get<protocol::Load>(nextRequest());
    confine(load);
    harness::Harness harness(std::move(load));
    reply(harness.load());
    for (;;) {
        const protocol::Request request = nextRequest();
        const auto* question = std::get_if<protocol::Ask>(&request);
        reply(question ? harness.answer(*question) : harness.run(std::get<protocol::RunTest>(request)));
    }
}

} // namespace

int main(int argumentCount, char** /*arguments*/) {
    if (argumentCount > 1) {
        std::fputs("This program is started by fulcrum, once for each test. Try 'fulcrum --help'.\n", stderr);
        return 2;
    }
    try {
        serve();
    } catch (const std::exception& error) {
        finishWith({.verdict = Verdict::Fault, .message = error.what()});
    }
}
