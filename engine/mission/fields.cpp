#include "mission/fields.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::mission {
namespace {

constexpr std::string_view notFiniteHint = "NaN and infinity come from things like sqrt(-1), acos(2) and log(0)";

std::string hintForCommas(const Field& field) {
    return field.value.find(',') == std::string::npos ? "" : "separate numbers with spaces, and write decimals as 1.5";
}

} // namespace

Vec2 checked(Vec2 point, std::string_view what) {
    if (!point.isFinite()) {
        const auto shown = [](double number) { return std::isnan(number) ? "NaN" : fmt::format("{:g}", number); };
        throw InputError(fmt::format("{} is ({}, {}), which is not finite", what, shown(point.x), shown(point.y)),
                         std::string(notFiniteHint));
    }
    if (std::abs(point.x) > farthestCoordinate || std::abs(point.y) > farthestCoordinate) {
        throw InputError(fmt::format("{} is ({:g}, {:g}); the limit is {:g} either way", what, point.x, point.y,
                                     farthestCoordinate));
    }
    return point;
}

double checked(double number, std::string_view what) {
    if (std::isfinite(number)) return number;
    throw InputError(fmt::format("{} is {}", what, std::isnan(number) ? "NaN" : "infinite"),
                     std::string(notFiniteHint));
}

void refuse(const Field& field, std::string_view expected, std::string hint) {
    throw InputError(field.origin.diagnose(
        fmt::format("the field '{}' must be {}, not '{}'", field.key, expected, truncated(field.value, 60)),
        std::move(hint)));
}

double asNumber(const Field& field) {
    const std::optional<double> number = parseNumber(trimmed(field.value));
    if (!number) refuse(field, "a number", hintForCommas(field));
    return *number;
}

int asInteger(const Field& field) {
    const std::optional<std::int64_t> number = parseInteger(trimmed(field.value));
    if (!number || !std::in_range<int>(*number)) refuse(field, "a whole number");
    return static_cast<int>(*number);
}

bool asFlag(const Field& field) {
    const std::optional<bool> flag = parseBool(trimmed(field.value));
    if (!flag) refuse(field, "true or false");
    return *flag;
}

std::vector<double> asNumbers(const Field& field, std::string_view expected) {
    std::vector<double> numbers;
    for (const std::string_view word : words(field.value)) {
        const std::optional<double> number = parseNumber(word);
        if (!number) refuse(field, expected, hintForCommas(field));
        if (std::abs(*number) > farthestCoordinate) refuse(field, fmt::format("within {:g} of 0", farthestCoordinate));
        numbers.push_back(*number);
    }
    return numbers;
}

Vec2 asVector(const Field& field) {
    constexpr std::string_view expected = "two numbers, such as \"4 2.5\"";
    const std::vector<double> numbers = asNumbers(field, expected);
    if (numbers.size() != 2 && numbers.size() != 3) refuse(field, expected);
    return {numbers[0], numbers[1]};
}

Color asColor(const Field& field) {
    if (const std::optional<Color> color = parseColor(field.value)) return *color;
    std::vector<std::string> names;
    for (const NamedColor& named : namedColors) names.emplace_back(named.name);
    refuse(field, "a colour's name or \"#RRGGBB\"", suggestOrList(field.value, names));
}

void Fields::set(Field field) {
    const std::string key = lowercase(field.key);
    m_byLowercaseKey[key] = std::move(field);
}

const Field* Fields::find(std::string_view key) const {
    const auto found = m_byLowercaseKey.find(lowercase(key));
    if (found != m_byLowercaseKey.end()) return &found->second;
    return m_fallback ? m_fallback->find(key) : nullptr;
}

const Field& Fields::require(std::string_view key, std::string_view owner) const {
    if (const Field* field = find(key)) return *field;
    throw InputError(fmt::format("{} has no field '{}'", owner, key), suggestOrList(key, keys()));
}

std::vector<std::string> Fields::keys() const {
    std::vector<std::string> keys = m_fallback ? m_fallback->keys() : std::vector<std::string>{};
    for (const auto& [key, field] : m_byLowercaseKey) {
        if (!m_fallback || !m_fallback->find(key)) keys.push_back(field.key);
    }
    return keys;
}

std::string Fields::text(std::string_view key, std::string_view otherwise) const {
    const Field* field = find(key);
    return field ? field->value : std::string(otherwise);
}

double Fields::number(std::string_view key, double otherwise, double least, double most) const {
    const Field* field = find(key);
    if (!field) return otherwise;
    const double number = asNumber(*field);
    if (number < least || number > most) refuse(*field, fmt::format("from {:g} to {:g}", least, most));
    return number;
}

int Fields::integer(std::string_view key, int otherwise, int least, int most) const {
    const double value = number(key, otherwise, least, most);
    if (value != std::floor(value)) refuse(*find(key), "a whole number");
    return static_cast<int>(value);
}

bool Fields::flag(std::string_view key, bool otherwise) const {
    const Field* field = find(key);
    return field ? asFlag(*field) : otherwise;
}

Vec2 Fields::vector(std::string_view key, Vec2 otherwise) const {
    const Field* field = find(key);
    return field ? asVector(*field) : otherwise;
}

Color Fields::color(std::string_view key, Color otherwise) const {
    const Field* field = find(key);
    return field ? asColor(*field) : otherwise;
}

std::size_t Fields::choice(std::string_view key, const std::vector<std::string>& choices) const {
    const Field* field = find(key);
    if (!field) return 0;
    const auto chosen = std::ranges::find(choices, lowercase(trimmed(field->value)));
    if (chosen == choices.end()) refuse(*field, "one of " + join(choices, ", "), didYouMean(field->value, choices));
    return chosen - choices.begin();
}

std::map<std::string, const Field*> Fields::indexed(std::string_view key) const {
    auto found = m_fallback ? m_fallback->indexed(key) : std::map<std::string, const Field*>{};
    const std::string start = lowercase(key) + '[';
    for (auto entry = m_byLowercaseKey.lower_bound(start); entry != m_byLowercaseKey.end(); ++entry) {
        if (!entry->first.starts_with(start)) break;
        found[entry->first.substr(start.size(), entry->first.size() - start.size() - 1)] = &entry->second;
    }
    return found;
}

std::string_view withoutIndex(std::string_view key) {
    return key.substr(0, key.find('['));
}

bool isAmong(const Field& field, std::string_view known) {
    return std::ranges::any_of(words(known),
                               [&](auto key) { return equalsIgnoringCase(key, withoutIndex(field.key)); });
}

std::string hintForSlip(const Field& field, std::string_view known) {
    const std::vector<std::string_view> keys = words(known);
    return isAmong(field, known) ? "" : didYouMean(withoutIndex(field.key), {keys.begin(), keys.end()});
}

} // namespace fulcrum::mission
