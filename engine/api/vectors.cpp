#include "api/strings.hpp"
#include "api/topics.hpp"
#include "core/vec2.hpp"
#include "script/host.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Shortcut;
using V = const Vec2&;
using C = const Cell&;

std::string show(V point) {
    return fmt::format("({}, {})", showNumber(point.x), showNumber(point.y));
}

std::string show(C cell) {
    return fmt::format("({}, {})", cell.x, cell.y);
}

/// Overflow wraps, as it does for a script's own ints.
int wrappingSum(int a, std::int64_t b) {
    return static_cast<int>(a + b);
}

template <class Point>
void bindShowing(script::TypeBinder type) {
    using Text = const std::string&;
    type.method(
        "string opAdd(const string&in) const", "",
        [](const Point& self, Text text) { return joined(show(self), text); }, "string");
    type.method(
        "string opAdd_r(const string&in) const", "",
        [](const Point& self, Text text) { return joined(text, show(self)); }, "string");
}

void bindVec2(script::Catalog& catalog) {
    script::TypeBinder type =
        catalog.type("Vec2", "A point or a direction, in metres; y is up. It has + - == and * / by a number.",
                     asOBJ_VALUE | asOBJ_POD | asOBJ_APP_CLASS_ALLFLOATS | asGetTypeTraits<Vec2>(), sizeof(Vec2));
    type.constructor("void f()", "", [](Vec2* memory) { *memory = {}; }).inlineAs(Shortcut::Zero);
    type.constructor("void f(double x, double y)", "From its coordinates.",
                     [](Vec2* memory, double x, double y) {
                         *memory = {x, y};
                     })
        .inlineAs(Shortcut::VecMake);
    type.property("double x", "To the right.", offsetof(Vec2, x));
    type.property("double y", "Up.", offsetof(Vec2, y));
    type.method("Vec2 opAdd(const Vec2&in) const", "", [](V self, V other) { return self + other; })
        .inlineAs(Shortcut::VecAdd);
    type.method("Vec2 opSub(const Vec2&in) const", "", [](V self, V other) { return self - other; })
        .inlineAs(Shortcut::VecSubtract);
    type.method("Vec2 opNeg() const", "", [](V self) { return -self; }).inlineAs(Shortcut::VecNegate);
    type.method("Vec2 opMul(double) const", "", [](V self, double factor) { return self * factor; })
        .inlineAs(Shortcut::VecMultiply);
    type.method("Vec2 opMul_r(double) const", "", [](V self, double factor) { return self * factor; })
        .inlineAs(Shortcut::VecMultiply);
    static constexpr auto divide = [](V self, double divisor) {
        if (divisor == 0) throw InputError("division by zero", "normalized() is safe for a vector of no length");
        return self / divisor;
    };
    type.method("Vec2 opDiv(double) const", "", divide).inlineAs(Shortcut::VecDivide);
    type.method("Vec2& opAddAssign(const Vec2&in)", "", [](Vec2& self, V other) { return &(self = self + other); })
        .inlineAs(Shortcut::VecAdd);
    type.method("Vec2& opSubAssign(const Vec2&in)", "", [](Vec2& self, V other) { return &(self = self - other); })
        .inlineAs(Shortcut::VecSubtract);
    type.method("Vec2& opMulAssign(double)", "", [](Vec2& self, double factor) { return &(self = self * factor); })
        .inlineAs(Shortcut::VecMultiply);
    type.method("Vec2& opDivAssign(double)", "", [](Vec2& self, double by) { return &(self = divide(self, by)); })
        .inlineAs(Shortcut::VecDivide);
    type.method("bool opEquals(const Vec2&in) const", "", [](V self, V other) { return self == other; });
    bindShowing<Vec2>(type);

    type.method("double length() const", "Its distance from the origin.", [](V self) { return self.length(); })
        .inlineAs(Shortcut::VecLength);
    type.method("double lengthSquared() const", "Cheaper than length.", [](V self) { return self.lengthSquared(); })
        .inlineAs(Shortcut::VecLengthSquared);
    type.method("double distanceTo(const Vec2&in other) const", "In a straight line.",
                [](V self, V other) { return distance(self, other); })
        .inlineAs(Shortcut::VecDistance);
    type.method("double angle() const", "Its direction, counter-clockwise from +x.",
                [](V self) { return self.angle(); });
    type.method("double dot(const Vec2&in other) const", "The dot product.",
                [](V self, V other) { return dot(self, other); })
        .inlineAs(Shortcut::VecDot);
    type.method("double cross(const Vec2&in other) const", "Positive when `other` points to its left.",
                [](V self, V other) { return cross(self, other); })
        .inlineAs(Shortcut::VecCross);
    type.method("Vec2 normalized() const", "With length 1; zero stays zero.", [](V self) { return self.normalized(); });
    type.method("Vec2 limited(double maxLength) const", "Shortened, if it is longer than that.",
                [](V self, double maxLength) { return self.limited(std::fmax(maxLength, 0)); });
    type.method("Vec2 rotated(double angle) const", "Turned counter-clockwise.",
                [](V self, double angle) { return self.rotated(angle); });
    type.method("Vec2 perpendicular() const", "A quarter turn to the left.",
                [](V self) { return self.perpendicular(); });
    type.method("bool isFinite() const", "False if it holds an infinity or NaN.",
                [](V self) { return self.isFinite(); });

    catalog.function("Vec2 polar(double length, double angle)", "The vector of that length and direction.",
                     [](double length, double angle) { return Vec2::fromAngle(angle) * length; });
    catalog.function("Vec2 lerp(const Vec2&in from, const Vec2&in to, double fraction)", "`from` at 0 and `to` at 1.",
                     [](V from, V to, double fraction) { return lerp(from, to, fraction); });
    catalog.function("void print(const Vec2&in point)", "Writes (x, y).",
                     [](V point) { script::Host::current().print(show(point)); });
}

void bindCell(script::Catalog& catalog) {
    script::TypeBinder type =
        catalog.type("Cell", "A square of a grid. It has + - and ==.",
                     asOBJ_VALUE | asOBJ_POD | asOBJ_APP_CLASS_ALLINTS | asGetTypeTraits<Cell>(), sizeof(Cell));
    type.constructor("void f()", "", [](Cell* memory) { *memory = {}; }).inlineAs(Shortcut::Zero);
    type.constructor("void f(int x, int y)", "From its column and row.",
                     [](Cell* memory, int x, int y) {
                         *memory = {x, y};
                     })
        .inlineAs(Shortcut::CellMake);
    type.property("int x", "The column, from the left.", offsetof(Cell, x));
    type.property("int y", "The row, from the top.", offsetof(Cell, y));
    type.method("Cell opAdd(const Cell&in) const", "",
                [](C self, C other) {
                    return Cell{wrappingSum(self.x, other.x), wrappingSum(self.y, other.y)};
                })
        .inlineAs(Shortcut::CellAdd);
    type.method(
            "Cell opSub(const Cell&in) const", "",
            [](C self, C other) {
                return Cell{wrappingSum(self.x, -std::int64_t{other.x}), wrappingSum(self.y, -std::int64_t{other.y})};
            })
        .inlineAs(Shortcut::CellSubtract);
    type.method("bool opEquals(const Cell&in) const", "", [](C self, C other) { return self == other; })
        .inlineAs(Shortcut::CellEquals);
    bindShowing<Cell>(type);
    catalog.function("void print(const Cell&in cell)", "Writes (x, y).",
                     [](C cell) { script::Host::current().print(show(cell)); });
}

} // namespace

void bindVectors(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    bindVec2(catalog);
    bindCell(catalog);
}

} // namespace fulcrum::api
