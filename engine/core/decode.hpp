#pragma once

#include <string>
#include <string_view>

namespace fulcrum {

/// A file's bytes as valid UTF-8 with '\n' line ends. The encoding is the one that a byte-order mark names,
/// otherwise UTF-8; a byte that does not fit becomes U+FFFD.
std::string decodeText(std::string_view bytes);

/// The same text with every byte that is not UTF-8 replaced by U+FFFD.
std::string validUtf8(std::string_view text);
/// What a stranger typed, made safe to show: valid, on one line, trimmed and at most `mostBytes` long.
std::string oneLine(std::string_view text, std::size_t mostBytes);

} // namespace fulcrum
