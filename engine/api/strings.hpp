#pragma once

#include <string>

namespace fulcrum::api {

/// As + shows it to scripts: six significant digits.
std::string showNumber(double number);
/// Charges the running script.
std::string joined(const std::string& first, const std::string& second);

/// These throw InputError unless the whole text, blanks aside, is such a value.
double toNumber(const std::string& text);
int toInt(const std::string& text);
bool toFlag(const std::string& text);

} // namespace fulcrum::api
