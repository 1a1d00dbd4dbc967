#include "api/topics.hpp"
#include "core/vec2.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fulcrum::api {
namespace {

using script::Shortcut;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Wraps for the most negative number, as the script's own minus does.
template <class Integer>
Integer magnitude(Integer x) {
    return x < 0 ? static_cast<Integer>(0 - static_cast<std::make_unsigned_t<Integer>>(x)) : x;
}

/// NaN is passed on, so that a bad value does not vanish.
template <class Number>
Number lesser(Number a, Number b) {
    return std::isnan(b) || b < a ? b : a;
}

template <class Number>
Number greater(Number a, Number b) {
    return std::isnan(b) || b > a ? b : a;
}

template <class Number, class Limit = Number>
Number clamped(Number x, Limit low, Limit high) {
    return lesser<Number>(greater<Number>(x, low), high);
}

template <class Number>
constexpr const char* scriptName = std::is_same_v<Number, double>     ? "double"
                                   : std::is_same_v<Number, int>      ? "int"
                                   : std::is_same_v<Number, unsigned> ? "uint"
                                                                      : "int64";

template <class A, class B>
void bindExtremes(script::Catalog& catalog) {
    using Common = std::common_type_t<A, B>;
    using Result = std::conditional_t<std::is_same_v<Common, unsigned>, std::int64_t, Common>;
    const auto declare = [&](const char* name) {
        return catalog.keep(fmt::format("{} {}({} a, {} b)", scriptName<Result>, name, scriptName<A>, scriptName<B>));
    };
    constexpr bool isUniform = std::is_same_v<A, Result> && std::is_same_v<B, Result>;
    constexpr bool isDocumented = std::is_same_v<A, double> && std::is_same_v<B, double>;
    catalog
        .function(declare("min"), isDocumented ? "The lesser; also for whole numbers." : "",
                  [](A a, B b) { return lesser<Result>(a, b); })
        .inlineAs(isUniform ? Shortcut::Min : Shortcut::None);
    catalog
        .function(declare("max"), isDocumented ? "The greater; also for whole numbers." : "",
                  [](A a, B b) { return greater<Result>(a, b); })
        .inlineAs(isUniform ? Shortcut::Max : Shortcut::None);
}

/// AngelScript finds a call with mixed types ambiguous unless there is an overload for just that pair.
template <class A>
void bindExtremesWith(script::Catalog& catalog) {
    bindExtremes<A, double>(catalog);
    bindExtremes<A, int>(catalog);
    bindExtremes<A, unsigned>(catalog);
    bindExtremes<A, std::int64_t>(catalog);
}

void bindComparisons(script::Catalog& catalog) {
    catalog
        .function("double abs(double x)", "Without its sign; also for int and int64.",
                  [](double x) { return std::abs(x); })
        .inlineAs(Shortcut::Abs);
    catalog.function("int abs(int x)", "", magnitude<int>).inlineAs(Shortcut::Abs);
    catalog.function("int64 abs(int64 x)", "", magnitude<std::int64_t>).inlineAs(Shortcut::Abs);
    bindExtremesWith<double>(catalog);
    bindExtremesWith<int>(catalog);
    bindExtremesWith<unsigned>(catalog);
    bindExtremesWith<std::int64_t>(catalog);
    catalog.function("double clamp(double x, double low, double high)", "The nearest value in range; also for int.",
                     clamped<double>);
    catalog.function("double clamp(double x, int low, int high)", "", clamped<double, int>);
    catalog.function("double clamp(double x, int low, double high)", "",
                     [](double x, int low, double high) { return clamped<double>(x, 1.0 * low, high); });
    catalog.function("double clamp(double x, double low, int high)", "",
                     [](double x, double low, int high) { return clamped<double>(x, low, 1.0 * high); });
    catalog.function("int clamp(int x, int low, int high)", "", clamped<int>);
    catalog.function("int sign(double x)", "-1, 0 or 1.", [](double x) { return x > 0 ? 1 : x < 0 ? -1 : 0; });
    catalog.function("bool isFinite(double x)", "False for infinities and NaN.",
                     [](double x) { return std::isfinite(x); });
    catalog.function("bool isNaN(double x)", "Whether it is not a number, as sqrt(-1) is not.",
                     [](double x) { return std::isnan(x); });
}

} // namespace

void bindMaths(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    catalog.constant("const double PI", "Half a turn, in radians.", &pi);
    catalog.constant("const double INF", "Infinity: more than any number.", &infinity);
    bindComparisons(catalog);

    catalog.function("double floor(double x)", "Rounded down.", [](double x) { return std::floor(x); })
        .inlineAs(Shortcut::Floor);
    catalog.function("double ceil(double x)", "Rounded up.", [](double x) { return std::ceil(x); })
        .inlineAs(Shortcut::Ceil);
    catalog.function("double round(double x)", "To the nearest whole number; halves go away from zero.",
                     [](double x) { return std::round(x); });
    catalog.function("double sqrt(double x)", "The square root.", [](double x) { return std::sqrt(x); })
        .inlineAs(Shortcut::Sqrt);
    catalog.function("double pow(double x, double power)", "x to a power.",
                     [](double x, double power) { return std::pow(x, power); });
    catalog.function("double exp(double x)", "e to the power x.", [](double x) { return std::exp(x); });
    catalog.function("double log(double x)", "The natural logarithm.", [](double x) { return std::log(x); });
    catalog.function("double hypot(double x, double y)", "The length of (x, y).",
                     [](double x, double y) { return std::hypot(x, y); });
    catalog.function("double lerp(double from, double to, double fraction)", "`from` at 0 and `to` at 1.",
                     [](double from, double to, double fraction) { return from + (to - from) * fraction; });

    catalog.function("double sin(double angle)", "The sine, of radians.", [](double x) { return std::sin(x); });
    catalog.function("double cos(double angle)", "The cosine, of radians.", [](double x) { return std::cos(x); });
    catalog.function("double tan(double angle)", "The tangent, of radians.", [](double x) { return std::tan(x); });
    catalog.function("double tanh(double x)", "The hyperbolic tangent.", [](double x) { return std::tanh(x); });
    catalog.function("double asin(double x)", "The angle with this sine.", [](double x) { return std::asin(x); });
    catalog.function("double acos(double x)", "The angle with this cosine.", [](double x) { return std::acos(x); });
    catalog.function("double atan(double x)", "The angle with this tangent.", [](double x) { return std::atan(x); });
    catalog.function("double atan2(double y, double x)", "The direction of (x, y), from -PI to PI.",
                     [](double y, double x) { return std::atan2(y, x); });
    catalog.function("double wrapAngle(double angle)", "The same direction, from -PI to PI.", wrapAngle);
}

} // namespace fulcrum::api
