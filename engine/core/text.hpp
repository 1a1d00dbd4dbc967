#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// ASCII only, so that the locale changes nothing.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
/// The runs of non-blank characters.
std::vector<std::string_view> words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// Puts `prefix` before every line that is not empty, and ends the last line.
std::string indented(std::string_view text, std::string_view prefix);
/// Breaks long lines at spaces. One that is indented is a picture or code, and stays as it is.
std::string wrapped(std::string_view text, std::size_t width);

/// 1234567 as "1,234,567".
std::string withCommas(std::int64_t number);
/// "1 test", "2 tests".
std::string counted(std::int64_t number, std::string_view noun);

/// The whole text as a finite number, or nothing.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);
/// true, false, 1 or 0.
std::optional<bool> parseBool(std::string_view text);

inline bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}
/// At most `bytes` long, never ending inside a UTF-8 character.
std::string_view truncated(std::string_view text, std::size_t bytes);
/// Control characters but tab and newline become '?', so that a user's text cannot drive a terminal.
std::string printable(std::string_view text);

} // namespace fulcrum
