// Hands keys, clicks and drags to the server's script, main.as.
#include "common/forward_drag.as"
