#pragma once

#include <string>
#include <string_view>

namespace fulcrum {

/// One CSV cell that a spreadsheet shows as text: what would start a formula gets an apostrophe before it.
std::string csvText(std::string_view text);

} // namespace fulcrum
