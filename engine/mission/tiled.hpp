#pragma once

#include "mission/mission.hpp"

// Maps from the Tiled editor, in its XML and its JSON.
namespace fulcrum::mission::tiled {

/// By its extension: .tmx, .tmj or .json.
bool isMap(const std::string& path);

/// Adds the map's sprites, layers and objects. A class of Tiled's may name a datablock that `mission` already has.
/// Throws InputError.
void addMap(Mission& mission, std::string text, const std::string& path, const FileSource& files);

} // namespace fulcrum::mission::tiled
