#pragma once

#include "core/color.hpp"
#include "core/vec2.hpp"
#include "mission/mission.hpp"

namespace fulcrum::mission {

/// Box2D works in single precision, which at this distance in metres is good to a centimetre.
inline constexpr double farthestCoordinate = 1e5;

/// Throws InputError unless both coordinates are finite and within reach. `what` names the value: "the position".
Vec2 checked(Vec2 point, std::string_view what);
double checked(double number, std::string_view what);

/// Text values under keys that ignore case. A value of the wrong type is an InputError at the line that set it.
class Fields {
public:
    /// Keys that are missing here are looked up in `fallback`, which must outlive this.
    void fallBackOn(const Fields* fallback) { m_fallback = fallback; }

    void set(Field field);
    const Field* find(std::string_view key) const;
    /// A missing key is an InputError that names `owner` and suggests a near miss.
    const Field& require(std::string_view key, std::string_view owner) const;
    /// As they were written, the fallback's included.
    std::vector<std::string> keys() const;
    /// Those written as `key[index]`, by the index in lower case.
    std::map<std::string, const Field*> indexed(std::string_view key) const;

    std::string text(std::string_view key, std::string_view otherwise = {}) const;
    double number(std::string_view key, double otherwise, double least, double most) const;
    int integer(std::string_view key, int otherwise, int least, int most) const;
    bool flag(std::string_view key, bool otherwise) const;
    Vec2 vector(std::string_view key, Vec2 otherwise) const;
    Color color(std::string_view key, Color otherwise) const;
    /// Which of `choices` it is, ignoring case. The first is the default.
    std::size_t choice(std::string_view key, const std::vector<std::string>& choices) const;

private:
    std::map<std::string, Field> m_byLowercaseKey;
    const Fields* m_fallback = nullptr;
};

/// Throws InputError: "the field 'key' must be <expected>, not 'value'".
[[noreturn]] void refuse(const Field& field, std::string_view expected, std::string hint = {});

double asNumber(const Field& field);
int asInteger(const Field& field);
bool asFlag(const Field& field);
/// Two numbers, or Torque's three, of which the height is dropped.
Vec2 asVector(const Field& field);
Color asColor(const Field& field);
/// `expected` describes the list for the error.
std::vector<double> asNumbers(const Field& field, std::string_view expected);

/// "row" for "row[3]".
std::string_view withoutIndex(std::string_view key);
/// For a field that is none of the `known` ones, which are separated by spaces: "did you mean", if one is close.
std::string hintForSlip(const Field& field, std::string_view known);
bool isAmong(const Field& field, std::string_view known);

} // namespace fulcrum::mission
