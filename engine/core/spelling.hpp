#pragma once

#include "core/diagnostic.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// The candidate that `word` is most likely a slip for: other capitals, or a typo or two, by its length.
std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates);

/// "did you mean 'x'?", or nothing when no candidate is close.
std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates);

/// As didYouMean, but lists the candidates when none is close.
std::string suggestOrList(std::string_view word, const std::vector<std::string>& candidates);

/// Names the character that `text` starts with, which is not part of the language: typically one pasted from
/// a word processor or a PDF.
Diagnostic describeStrayCharacter(std::string_view text);

} // namespace fulcrum
