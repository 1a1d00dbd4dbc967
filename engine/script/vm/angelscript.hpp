#pragma once

#include <angelscript.h>

namespace fulcrum {

// Every name in it already starts with "as".
using namespace AngelScript;

} // namespace fulcrum
