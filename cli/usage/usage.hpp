// The command line, written out for other programs. Each takes every command's usage, the program's own first.
#pragma once

#include "../command.hpp"

#include <map>

namespace fulcrum::cli {

std::string manPageOf(const std::vector<Usage>& usages);

/// A line for each command and each of its arguments, in order.
std::string listingOf(const std::vector<Usage>& usages);

/// What to offer for a positional argument besides files, by the argument's name.
using BundledNames = std::map<std::string, std::vector<std::string>>;

std::string bashCompletionOf(const std::vector<Usage>& usages, const BundledNames& bundled);
std::string zshCompletionOf(const std::vector<Usage>& usages, const BundledNames& bundled);

} // namespace fulcrum::cli
