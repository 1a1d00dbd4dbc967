#pragma once

#include "launch/settings.hpp"

#include <filesystem>

namespace fulcrum::launch {

/// Runs a script's main, with no world. Throws InputError and ScriptError.
api::Metrics execute(const std::filesystem::path& script, const Settings& settings, Console console);

} // namespace fulcrum::launch
