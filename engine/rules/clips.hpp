#pragma once

// Include this last, and only in sources: it defines macros such as STRING, ON and GetType.
extern "C" {
#include <clips/clips.h>
#include <clips/cstrcpsr.h>
}
