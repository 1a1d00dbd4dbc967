#include "common/forward_input.as"
