#include "launch/execute.hpp"

#include "api/topics.hpp"
#include "launch/game.hpp"

namespace fulcrum::launch {

api::Metrics execute(const std::filesystem::path& script, const Settings& settings, Console console) {
    requireFile(script);
    const DiskFiles files = filesOf(script.parent_path());
    api::Runtime runtime(api::catalog(), runtimeOptionsFor(settings, console, api::plainTopics(), files));
    const bool isCompiled = runtime.host().compile(script::Role::Main, files, {script.filename().string()});
    if (isCompiled && !runtime.findFunction("void main()")) {
        throw ScriptError(describe(Diagnostic{
            "there is no function 'void main()'", {script.string()}, "that is the one that 'fulcrum exec' runs"}));
    }
    if (runtime.start()) runtime.callIfPresent("void main()");
    reportOn(runtime.host(), console);
    runtime.checkParametersAreKnown();
    return std::move(runtime.metrics());
}

} // namespace fulcrum::launch
