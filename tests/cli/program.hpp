#pragma once

#include <map>
#include <string>
#include <vector>

namespace fulcrum::cli {

struct Result {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs the built program in the course's folder, with no display and no secret. Arguments are read by the shell.
Result fulcrum(const std::string& arguments);

using Row = std::map<std::string, std::string>;

/// What a headless run of a demo records. The test fails unless it ends with status 0 and no warning.
std::vector<Row> metricsOf(const std::string& demoAndOptions);
/// The last of those rows.
Row endOf(const std::string& demoAndOptions);
double numberIn(const Row& row, const char* column);

} // namespace fulcrum::cli
