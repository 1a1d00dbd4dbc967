// For the sources that write JSON. It is heavy, so no other header includes it.
#pragma once

#include "runner/grade.hpp"

#include <nlohmann/json.hpp>

namespace fulcrum::report {

using Json = nlohmann::ordered_json;

/// Always valid, whatever bytes its texts hold. An indent of -1 gives one line.
inline std::string written(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline const char* statusWord(const runner::TestResult& test) {
    if (test.isFault()) return "fault";
    return test.isPassed() ? "passed" : "failed";
}

/// As a page shows it.
Json describeExample(const runner::Example& example);

} // namespace fulcrum::report
