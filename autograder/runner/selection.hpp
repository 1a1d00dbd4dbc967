#pragma once

#include "runner/judge.hpp"

namespace fulcrum::runner {

/// For Options::selects: the public tests whose name, function or task has this text, whatever its capitals. Throws
/// InputError if there is none.
std::function<bool(const assignment::Test&)> publicTests(const assignment::Assignment& assignment,
                                                         std::string_view text);

} // namespace fulcrum::runner
