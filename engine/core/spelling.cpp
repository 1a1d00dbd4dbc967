#include "core/spelling.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t typoCount(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> typos(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& here = typos[i][j];
            if (i == 0 || j == 0) {
                here = i + j;
                continue;
            }
            const std::size_t replacement = a[i - 1] == b[j - 1] ? 0 : 1;
            here = std::min({typos[i - 1][j] + 1, typos[i][j - 1] + 1, typos[i - 1][j - 1] + replacement});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                here = std::min(here, typos[i - 2][j - 2] + 1);
            }
        }
    }
    return typos[a.size()][b.size()];
}

struct Lookalike {
    std::string_view character;
    std::string_view name;
    std::string_view cure;
};

constexpr std::string_view straightQuote = "replace it with a straight quote, typed in a code editor";
constexpr std::array lookalikes{
    Lookalike{"\u201C", "a smart quote (\u201C)", straightQuote},
    Lookalike{"\u201D", "a smart quote (\u201D)", straightQuote},
    Lookalike{"\u201E", "a smart quote (\u201E)", straightQuote},
    Lookalike{"\u2018", "a smart quote (\u2018)", straightQuote},
    Lookalike{"\u2019", "a smart quote (\u2019)", straightQuote},
    Lookalike{"\u00A0", "a non-breaking space", "it looks like a space: delete it and type one"},
    Lookalike{"\u202F", "a narrow non-breaking space", "it looks like a space: delete it and type one"},
    Lookalike{"\u3000", "a full-width space", "it looks like a space: delete it and type one"},
    Lookalike{"\u200B", "a zero-width space", "it is invisible: retype this part of the line"},
    Lookalike{"\uFEFF", "a byte-order mark in the middle of the file", "it is invisible: retype this part of the line"},
    Lookalike{"\u2013", "an en dash (\u2013)", "replace it with a minus sign"},
    Lookalike{"\u2014", "an em dash (\u2014)", "replace it with a minus sign"},
    Lookalike{"\u2212", "a typeset minus (\u2212)", "replace it with the keyboard's minus sign"},
    Lookalike{"\uFFFD", "a character that is not UTF-8, such as a smart quote or a non-breaking space in Windows-1252",
              "retype this part of the line, and save the file as UTF-8"},
    Lookalike{std::string_view("\0", 1), "a zero byte",
              "this is a binary file, or UTF-16 with no byte-order mark: save it as UTF-8 text"},
};

} // namespace

std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestWord = 80;
    if (word.size() > longestWord) return std::nullopt;
    const std::string lowered = lowercase(word);
    const std::size_t allowed = word.size() < 3 ? 0 : word.size() < 8 ? 1 : 2;
    std::optional<std::string> best;
    std::size_t fewest = allowed + 1;
    for (const std::string& candidate : candidates) {
        const bool isNearInLength =
            candidate.size() <= word.size() + allowed && word.size() <= candidate.size() + allowed;
        if (candidate == word || !isNearInLength) continue;
        const std::size_t typos = typoCount(lowered, lowercase(candidate));
        if (typos < fewest) {
            fewest = typos;
            best = candidate;
        }
    }
    return best;
}

std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates) {
    const std::optional<std::string> closest = closestWord(word, candidates);
    return closest ? fmt::format("did you mean '{}'?", *closest) : std::string{};
}

std::string suggestOrList(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestList = 30;
    std::string hint = didYouMean(word, candidates);
    if (!hint.empty() || candidates.empty() || candidates.size() > longestList) return hint;
    return "choose from: " + join(candidates, ", ");
}

Diagnostic describeStrayCharacter(std::string_view text) {
    for (const Lookalike& lookalike : lookalikes) {
        if (text.starts_with(lookalike.character)) {
            return {.message = fmt::format("found {}", lookalike.name), .hint = std::string(lookalike.cure)};
        }
    }
    std::size_t bytes = 1;
    while (bytes < text.size() && isContinuationByte(text[bytes])) ++bytes;
    return {.message = fmt::format("the character '{}' cannot be used here", text.substr(0, bytes)),
            .hint = bytes > 1 ? "outside comments and strings, use plain ASCII" : ""};
}

} // namespace fulcrum
