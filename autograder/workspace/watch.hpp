#pragma once

#include "launch/game.hpp"

// Games that run a student's code. These throw InputError.
namespace fulcrum::workspace {

/// As launch::findGame, but a working folder or an assignment's gives the game that shows its code.
launch::Game findGame(const std::filesystem::path& path);

/// A demo of an assignment runs the code at `with` or, if that is empty, the solution when there is one.
launch::Game demoGame(const std::string& nameOrFolder, const std::filesystem::path& with);

} // namespace fulcrum::workspace
