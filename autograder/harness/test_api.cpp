// The `test` namespace, which only tests can use.

#include "api/topics.hpp"
#include "core/text.hpp"
#include "harness/harness.hpp"
#include "sim/world.hpp"

#include <cmath>

namespace fulcrum::harness {
namespace {

using Text = const std::string&;

constexpr std::size_t longestText = 16'000;

std::string clipped(Text text) {
    return std::string(truncated(text, longestText));
}

void expect(bool holds, Text diagnosis, Text message) {
    if (!holds) Harness::current().fail(clipped(diagnosis), clipped(message));
}

void giveCredit(double fraction, Text diagnosis, Text message) {
    if (fraction >= 1) return;
    Harness::current().fail(clipped(diagnosis), clipped(message), fraction > 0 ? fraction : 0);
}

void advance(int ticks) {
    api::Runtime& runtime = Harness::current().runtime();
    for (int tick = 0; tick < ticks; ++tick) {
        script::chargeItems(10);
        Harness::current().film(1); // Now, so that it has what the test drew after the last tick.
        runtime.world().tick();
        runtime.host().unwindIfFailed();
    }
}

void endFrame(double seconds) {
    constexpr double longest = 10;
    Harness::current().endFrame(static_cast<int>(ticksFor(std::fmin(std::fmax(seconds, tickSeconds), longest))));
}

} // namespace

void bindTests(script::Catalog& catalog) {
    catalog.begin("test", "test");
    catalog.function("void fail(const string&in diagnosis, const string&in message)",
                     "Ends the test with no points. The diagnosis is one of the manifest's; only a public test shows "
                     "the message.",
                     [](Text diagnosis, Text message) { expect(false, diagnosis, message); });
    catalog.function("void expect(bool holds, const string&in diagnosis, const string&in message)",
                     "Fails unless it holds. For a submission's doubles use the three below: in AngelScript, NaN > x.",
                     expect);
    catalog.function("void expectNear(double actual, double expected, double tolerance, const string&in diagnosis, "
                     "const string&in message)",
                     "Fails unless they are equal or that close. NaN always fails.",
                     [](double actual, double expected, double tolerance, Text diagnosis, Text message) {
                         expect(actual == expected || std::abs(actual - expected) <= tolerance, diagnosis, message);
                     });
    catalog.function(
        "void expectAtMost(double actual, double most, const string&in diagnosis, const string&in message)",
        "NaN always fails.",
        [](double actual, double most, Text diagnosis, Text message) { expect(actual <= most, diagnosis, message); });
    catalog.function(
        "void expectAtLeast(double actual, double least, const string&in diagnosis, const string&in message)",
        "NaN always fails.",
        [](double actual, double least, Text diagnosis, Text message) { expect(actual >= least, diagnosis, message); });
    catalog.function("void credit(double fraction, const string&in diagnosis, const string&in message)",
                     "Below 1, ends the test with that fraction of its points. NaN counts as 0.", giveCredit);
    catalog.function("void picture(const string&in lines)",
                     "A small picture of the case, in text. A public test shows the latest one however it fails.",
                     [](Text lines) { Harness::current().setPicture(clipped(lines)); });
    catalog.function("void advance(int ticks = 1)", "Runs the world.", advance);
    catalog.function("void frame(double seconds = 0.032)",
                     "Shows what has been drawn for that long in the replay, then wipes what is in no layer. Each "
                     "tick of advance is a frame too, and so is the moment when the test ends.",
                     endFrame);
    catalog.function("int64 stepsUsed()", "By the submission, so far in this test.",
                     [] { return script::Host::current().stepsUsed(script::Role::Guest); });
    bindTestClients(catalog);
}

const script::Catalog& catalog() {
    static const script::Catalog all = [] {
        script::Catalog made;
        api::bindAll(made);
        bindTests(made);
        return made;
    }();
    return all;
}

} // namespace fulcrum::harness
