#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace fulcrum::sandbox {

/// The shared libraries of one of our own programs, by the names that it asks for. The loader's name is empty. Throws
/// std::runtime_error.
std::map<std::string, std::filesystem::path> librariesOf(const std::filesystem::path& program);

} // namespace fulcrum::sandbox
