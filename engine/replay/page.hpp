#pragma once

#include "core/recording.hpp"

namespace fulcrum::replay {

/// The page web/NAME as one file that needs nothing else: its scripts and styles are put inside it, and `json` goes
/// into its element "data". Throws InputError if a file is missing.
std::string makePage(const std::string& name, const std::string& json);

/// The file's bytes in base64, for a page's data.
std::string forPage(const draw::Recording& recording);

std::string replayPage(const draw::Recording& recording);

} // namespace fulcrum::replay
