#pragma once

#include "mission/fields.hpp"

// GUI files and action maps are written as missions are. Each of these throws InputError.
namespace fulcrum::ui {

/// The path as the game's files know it. It must be of a file that every player has: in client/ or common/.
std::string requireClientPath(const std::string& path);
/// The objects of such a file; there is at least one.
std::vector<mission::Declaration> readDataFile(const std::string& path, const FileSource& files);

std::size_t indexOfClass(const mission::Declaration& declaration, const std::vector<std::string>& classNames);
/// Warns of any that is not among the `known` ones, which are separated by spaces.
mission::Fields fieldsOf(const mission::Declaration& declaration, std::string_view known, Diagnostics& warnings);

} // namespace fulcrum::ui
