#pragma once

#include "script/host.hpp"

#include <iosfwd>

namespace fulcrum::launch {

/// A script did not compile, or failed as it ran. `what` is ready to print.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where a run's words go. The streams must outlive it.
struct Console {
    std::ostream& output;
    std::ostream& warnings;
};

/// Options that print to the console.
script::HostOptions hostOptionsFor(Console console, script::Allowance allowance, script::Observer* observer);

/// Prints the host's warnings, and throws if it has failed: InputError for a fault of the user's call, ScriptError for
/// one of a script.
void reportOn(script::Host& host, Console console);

} // namespace fulcrum::launch
