#pragma once

#include "core/color.hpp"
#include "core/vec2.hpp"
#include "mission/mission.hpp"

namespace fulcrum::sim {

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

    void set(mission::Field field);
    const mission::Field* find(std::string_view key) const;
    /// A missing key is an InputError that names `owner` and suggests a near miss.
    const mission::Field& require(std::string_view key, std::string_view owner) const;
    /// As they were written, the fallback's included.
    std::vector<std::string> keys() const;

    std::string text(std::string_view key, std::string_view otherwise = {}) const;
    double number(std::string_view key, double otherwise, double least, double most) const;
    bool flag(std::string_view key, bool otherwise) const;
    Vec2 vector(std::string_view key, Vec2 otherwise) const;
    Color color(std::string_view key, Color otherwise) const;

private:
    std::map<std::string, mission::Field> m_byLowercaseKey;
    const Fields* m_fallback = nullptr;
};

/// Throws InputError: "the field 'key' must be <expected>, not 'value'".
[[noreturn]] void refuse(const mission::Field& field, std::string_view expected, std::string hint = {});

double asNumber(const mission::Field& field);
int asInteger(const mission::Field& field);
bool asFlag(const mission::Field& field);
/// Two numbers, or Torque's three, of which the height is dropped.
Vec2 asVector(const mission::Field& field);
/// `expected` describes the list for the error.
std::vector<double> asNumbers(const mission::Field& field, std::string_view expected);

} // namespace fulcrum::sim
