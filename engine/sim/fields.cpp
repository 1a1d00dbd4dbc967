#include "sim/fields.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace fulcrum::sim {
namespace {

constexpr std::string_view notFiniteHint = "NaN and infinity come from things like sqrt(-1), acos(2) and log(0)";

std::string hintForCommas(const mission::Field& field) {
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

void refuse(const mission::Field& field, std::string_view expected, std::string hint) {
    throw InputError(field.origin.diagnose(
        fmt::format("the field '{}' must be {}, not '{}'", field.key, expected, truncated(field.value, 60)),
        std::move(hint)));
}

double asNumber(const mission::Field& field) {
    const std::optional<double> number = parseNumber(trimmed(field.value));
    if (!number) refuse(field, "a number", hintForCommas(field));
    return *number;
}

int asInteger(const mission::Field& field) {
    const std::optional<std::int64_t> number = parseInteger(trimmed(field.value));
    if (!number || !std::in_range<int>(*number)) refuse(field, "a whole number");
    return static_cast<int>(*number);
}

bool asFlag(const mission::Field& field) {
    const std::optional<bool> flag = parseBool(trimmed(field.value));
    if (!flag) refuse(field, "true or false");
    return *flag;
}

std::vector<double> asNumbers(const mission::Field& field, std::string_view expected) {
    std::vector<double> numbers;
    for (const std::string_view word : words(field.value)) {
        const std::optional<double> number = parseNumber(word);
        if (!number) refuse(field, expected, hintForCommas(field));
        if (std::abs(*number) > farthestCoordinate) refuse(field, fmt::format("within {:g} of 0", farthestCoordinate));
        numbers.push_back(*number);
    }
    return numbers;
}

Vec2 asVector(const mission::Field& field) {
    constexpr std::string_view expected = "two numbers, such as \"4 2.5\"";
    const std::vector<double> numbers = asNumbers(field, expected);
    if (numbers.size() != 2 && numbers.size() != 3) refuse(field, expected);
    return {numbers[0], numbers[1]};
}

void Fields::set(mission::Field field) {
    const std::string key = lowercase(field.key);
    m_byLowercaseKey[key] = std::move(field);
}

const mission::Field* Fields::find(std::string_view key) const {
    const auto found = m_byLowercaseKey.find(lowercase(key));
    if (found != m_byLowercaseKey.end()) return &found->second;
    return m_fallback ? m_fallback->find(key) : nullptr;
}

const mission::Field& Fields::require(std::string_view key, std::string_view owner) const {
    if (const mission::Field* field = find(key)) return *field;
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
    const mission::Field* field = find(key);
    return field ? field->value : std::string(otherwise);
}

double Fields::number(std::string_view key, double otherwise, double least, double most) const {
    const mission::Field* field = find(key);
    if (!field) return otherwise;
    const double number = asNumber(*field);
    if (number < least || number > most) refuse(*field, fmt::format("from {:g} to {:g}", least, most));
    return number;
}

bool Fields::flag(std::string_view key, bool otherwise) const {
    const mission::Field* field = find(key);
    return field ? asFlag(*field) : otherwise;
}

Vec2 Fields::vector(std::string_view key, Vec2 otherwise) const {
    const mission::Field* field = find(key);
    return field ? asVector(*field) : otherwise;
}

Color Fields::color(std::string_view key, Color otherwise) const {
    const mission::Field* field = find(key);
    if (!field) return otherwise;
    if (const std::optional<Color> color = parseColor(field->value)) return *color;
    std::vector<std::string> names;
    names.reserve(namedColors.size());
    for (const NamedColor& named : namedColors) names.emplace_back(named.name);
    refuse(*field, "a colour's name or \"#RRGGBB\"", suggestOrList(field->value, names));
}

} // namespace fulcrum::sim
