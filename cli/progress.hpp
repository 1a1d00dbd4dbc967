#pragma once

#include <cstddef>

namespace fulcrum::cli {

/// On standard error: a bar that is redrawn on a terminal, and elsewhere a line for each tenth.
void showProgress(std::size_t done, std::size_t all);

} // namespace fulcrum::cli
