#include "launch/console.hpp"

#include <ostream>

namespace fulcrum::launch {

script::HostOptions hostOptionsFor(Console console, script::Allowance allowance, script::Observer* observer) {
    return {.main = std::move(allowance),
            .print = [console](script::Role, std::string_view line) { console.output << line << '\n'; },
            .observer = observer};
}

void reportOn(script::Host& host, Console console) {
    for (const Diagnostic& warning : host.takeWarnings()) console.warnings << describe(warning);
    const std::optional<script::Failure>& failure = host.failure();
    if (!failure) return;
    if (failure->kind == script::Failure::Kind::Stopped) throw InputError(failure->diagnostics.at(0));
    if (failure->kind == script::Failure::Kind::Fault) throw std::runtime_error(describe(failure->diagnostics));
    throw ScriptError(describe(failure->diagnostics));
}

} // namespace fulcrum::launch
