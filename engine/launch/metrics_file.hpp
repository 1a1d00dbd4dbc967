#pragma once

#include "api/metrics.hpp"

namespace fulcrum::launch {

/// A header and a line for each row, with numbers at full precision. Empty when nothing was recorded.
std::string toCsv(const api::Metrics& metrics);

} // namespace fulcrum::launch
