#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace fulcrum {
namespace {

constexpr std::string_view blanks = " \t\r\n";

char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
char toUpper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

} // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::string uppercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toUpper);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, toLower, toLower);
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
    if (separator.empty()) return {text};
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(blanks, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(blanks, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    if (from.empty()) return std::string(text);
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string indented(std::string_view text, std::string_view prefix) {
    if (text.empty()) return {};
    if (text.ends_with('\n')) text.remove_suffix(1);
    std::string result;
    for (const std::string_view line : split(text, "\n")) {
        if (!line.empty()) result.append(prefix).append(line);
        result += '\n';
    }
    return result;
}

std::string wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (std::string_view line : split(text, "\n")) {
        while (line.size() > width && !line.starts_with(' ')) {
            const std::size_t space = line.rfind(' ', width);
            if (space == std::string::npos) break;
            lines.emplace_back(line.substr(0, space));
            line.remove_prefix(space + 1);
        }
        lines.emplace_back(line);
    }
    return join(lines, "\n");
}

std::string withCommas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int firstDigit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > firstDigit; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return withCommas(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

std::optional<double> parseNumber(std::string_view text) {
    const std::optional<double> number = parseWhole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::optional<bool> parseBool(std::string_view text) {
    const std::string word = lowercase(trimmed(text));
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    return std::nullopt;
}

std::string_view truncated(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return text;
    while (bytes > 0 && isContinuationByte(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F; }, '?');
    return result;
}

} // namespace fulcrum
