#pragma once

#include "launch/game.hpp"
#include "net/messages.hpp"

// A client plays from its own copy of a game's client files. The server sends only their digests.
namespace fulcrum::online {

/// Of the scripts, data, art and sound in client/, and of all that those scripts include; but not of the bot, which is
/// each player's own. Text is compared as it reads, whatever its encoding and line ends. Throws InputError.
net::Welcome welcomeTo(const launch::Game& game);

/// The copy in `folder` or, if that is empty, the first that matches of: this folder, one of the game's name in it, and
/// a bundled one. Throws InputError, naming a file that differs.
launch::Game findCopy(const net::Welcome& welcome, const std::filesystem::path& folder);

} // namespace fulcrum::online
