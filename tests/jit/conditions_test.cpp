// AngelScript's compiler treats each way of holding a value differently, and has had some pairs of them wrong.

#include "jit/both_ways.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::support {
namespace {

struct HeldType {
    const char* name;
    const char* made;   ///< From the number #.
    const char* number; ///< Of `x`.
    bool hasHandles;
};

struct Way {
    std::string code;
    int number;
};

constexpr const char* holders = R"(
    class Box { int number; Box() {} Box(int from) { number = from; } }
    class Owner { TYPE member = make(1); }
    TYPE global = make(2);
    const TYPE constGlobal = make(3);
    string spelt(int n) { return "" + n; }
    TYPE make(int n) { return MADE; }
    int byReference(const TYPE&in x) { return NUMBER; }
    int byValue(TYPE x) { return NUMBER; }
    void main() { for (int i = 0; i < 2; i++) choose(i, make(4), make(5), Owner()); }
    void choose(int turn, const TYPE&in view, TYPE copy, const Owner@ constOwner) {
        const bool isFirst = turn == 0;
        TYPE local = make(6);
        const TYPE constLocal = make(7);
        Owner owner;
        array<TYPE > list = {make(8)};
        TYPE target;)";

TEST(Conditions, GiveTheChosenValueHoweverEachIsHeld) {
    for (const HeldType& type :
         {HeldType{"array<int>", "array<int>(1, #)", "x[0]", true}, HeldType{"Box", "Box(#)", "x.number", true},
          HeldType{"string", "spelt(#)", "text::toInt(x)", false}, HeldType{"Vec2", "Vec2(#, 0)", "int(x.x)", false}}) {
        std::vector<Way> ways{{"owner.member", 1},   {"constOwner.member", 1},
                              {"Owner().member", 1}, {"global", 2},
                              {"constGlobal", 3},    {"view", 4},
                              {"copy", 5},           {"local", 6},
                              {"constLocal", 7},     {"list[0]", 8},
                              {"make(9)", 9},        {replaced(type.made, "#", "10"), 10}};
        std::string source = holders;
        std::string after;
        if (type.hasHandles) {
            source += "TYPE@ handle = make(11); const TYPE@ constHandle = make(12); array<TYPE@> handles = {make(13)};";
            after = "TYPE@ fresh() { return make(14); }";
            ways.insert(ways.end(), {{"handle", 11}, {"constHandle", 12}, {"handles[0]", 13}, {"fresh()", 14}});
        }
        for (const Way& first : ways) {
            std::string body;
            std::array<std::string, 2> expected;
            for (const Way& second : ways) {
                body += fmt::format("target = isFirst ? {0} : {1};"
                                    "print('{1} ' + byReference(isFirst ? {0} : {1}) + ' ' + "
                                    "byValue(isFirst ? {0} : {1}) + ' ' + byReference(target));",
                                    first.code, second.code);
                expected[0] += fmt::format("{0} {1} {1} {1}|", second.code, first.number);
                expected[1] += fmt::format("{0} {1} {1} {1}|", second.code, second.number);
            }
            std::string script = replaced(fmt::format("{}{}}}{}", source, body, after), "TYPE", type.name);
            script = replaced(replaced(script, "NUMBER", type.number), "MADE", replaced(type.made, "#", "n"));
            EXPECT_EQ(outputBothWays(script) + '|', expected[0] + expected[1]) << type.name << ": " << first.code;
        }
    }
}

} // namespace
} // namespace fulcrum::support
