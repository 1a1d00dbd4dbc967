#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::assignment {

/// Fills in what assignment.toml says, and nothing else. Throws InputError.
Assignment readManifest(std::string text, std::string fileName);

} // namespace fulcrum::assignment
