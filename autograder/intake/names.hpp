// What the name of a file in a submission means. Paths have forward slashes.
#pragma once

#include <string>
#include <string_view>

namespace fulcrum::intake {

/// In bytes. Names are compared many times, so their length must be bounded.
inline constexpr std::size_t longestPath = 1'024;

std::string_view nameOf(std::string_view path);
/// With its slash, or empty.
std::string_view folderOf(std::string_view path);

/// Whether it is that hand-in, even if a browser, an LMS or an editor has renamed it: "AStar (2).as.txt" is "astar.as".
bool isNamed(std::string_view path, std::string_view handIn);

/// A script, a mission or rules.
bool isSourceName(std::string_view path);
/// It ends in .txt or has no ending, as a script may when it is saved from a plain editor.
bool isTextName(std::string_view path);
/// Hidden, or added by macOS or Windows.
bool isJunk(std::string_view path);
/// A working folder has these, and they are the course's.
bool isCourseFile(std::string_view path);

} // namespace fulcrum::intake
