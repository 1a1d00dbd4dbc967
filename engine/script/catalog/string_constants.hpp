#pragma once

#include "script/vm/angelscript.hpp"

namespace fulcrum::script {

/// Makes a std::string of each literal. It keeps no state, so every engine on every thread can share it.
asIStringFactory& stringConstants();

} // namespace fulcrum::script
