#include "common/forward_drag.as"
