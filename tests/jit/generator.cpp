#include "jit/generator.hpp"

#include "core/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace fulcrum::support {
namespace {

constexpr const char* generatedPrelude = R"(
interface Sized { int size() const; }
class Leaf : Sized {
    int id; int8 small; uint16 wide; int64 big; float light; double heavy; bool flag; Vec2 at; Cell cell; string name;
    Leaf() { id = ++made; }
    Leaf(int id) { this.id = id; made++; }
    int size() const { return id % 7; }
    int twice(int x) final { return 2 * x + id; }
    Vec2 moved(Vec2 by) const { return at + by; }
    int get_half() const property { return id / 2; }
    int opCmp(const Leaf&in other) const { return id % 5 - other.id % 5; }
}
class Noisy : Leaf {
    Noisy(int id) { super(id); }
    ~Noisy() { print("~" + id); freed++; }
    int size() const override { return 100 / (id % 4); }
}
class Link : Leaf {
    Leaf@ next; array<int> numbers = {1, 2, 3};
    Link(Leaf@ next) { @this.next = next; }
    ~Link() { freed += 3; }
    int size() const override { return next is null ? -1 : 1 + next.id; }
}
class Other : Sized { int size() const { return made; } }
funcdef int Rule(int);
int made = 0; int freed = 0;
array<Leaf@> leaves(4); array<Leaf> owned(2); array<Vec2> points(3); array<string> words = {"a", "b"};
Grid<int> board(3, 2); Grid<Vec2> field(2, 2); PriorityQueue<Leaf@> waiting; Dictionary<int, int> table;
Leaf@ pick(Leaf@ a, Leaf@ b, bool first) { return first ? a : b; }
Sized@ sized(int which) { if (which % 2 == 0) return Other(); return leaves[which & 3]; }
int idOf(const Leaf&in leaf) { return leaf.id; }
void split(int64 whole, int&out low, double&out rest) { low = int(whole); rest = whole / 3.0; }
int& counter() { return freed; }
int triple(int x) { return 3 * x; }
int depth(int n) { return n <= 0 ? 1 / (made % 3) : 1 + depth(n - 1); }
string joined(string a, const string&in b) { a += b; return a.length() > 12 ? b : a; }
)";

constexpr std::array numberTypes{"int",   "uint",  "int64",  "uint64", "int8",
                                 "uint8", "int16", "uint16", "float",  "double"};
constexpr std::array otherTypes{"bool", "Vec2", "Cell", "string", "Leaf@"};

/// In a pattern, `<int>` is an expression of that type and `[int]` something of it that can be assigned. `T` and `U`
/// are numeric types, `W` is a whole one,
/// `$` is a block, `#` makes a name unique, and a backtick is T's name.
using Patterns = std::vector<std::string>;

const std::map<std::string, Patterns> expressionPatterns{
    {"number",
     {"<T> + <T>",
      "<T> - <T>",
      "<T> * <T>",
      "<T> / ([T] + 1)",
      "<T> % ([T] + 2)",
      "<T> / 7",
      "<T> % 10",
      "<T> / 16",
      "<T> % 8",
      "<T> * 3",
      "<T> + 1",
      "5 - <T>",
      "<U>",
      "<U>",
      "<W> & <W>",
      "<W> | <W>",
      "<W> ^ <W>",
      "~<W>",
      "<W> << uint(<int>)",
      "<W> >> uint(<int>)",
      "<W> >>> uint(<int>)",
      "<W> << 3",
      "<W> >>> 5",
      "<bool> ? <T> : <T>",
      "-<int>",
      "-<int64>",
      "-<double>",
      "-<float>",
      "[T]++",
      "--[T]",
      "<int64> / 1000000007",
      "<int64> % 4294967311",
      "<int> / 2147483647",
      "<int> / [int]",
      "<int64> % [int64]",
      "<double> / [double]",
      "[int] ** (<int> & 3)",
      "[double] ** 2",
      "[double] ** <double>",
      "[float] ** <float>",
      "<float> * 1.5f",
      "<float> - 0.25f",
      "min(<int>, <int>)",
      "max(<uint>, <uint>)",
      "max(<int64>, <int64>)",
      "min(<double>, <double>)",
      "max(<double>, <double>)",
      "abs(<int>)",
      "abs(<int64>)",
      "abs(<double>)",
      "floor(<double>)",
      "ceil(<double>)",
      "sqrt(<double>)",
      "atan2(<double>, <double>)",
      "clamp(<int>, -5, 5)"}},
    {"int",
     {"<Leaf@>.size()", "<Leaf@>.twice(<int>)", "<Leaf@>.half", "sized(<int>).size()", "idOf(owned[<int> & 1])",
      "<string>.length()", "<Cell>.x", "board.width + board.height", "depth(<int> & 7)", "rule(<int>)",
      "Rule(<Leaf@>.twice)(<int>)", "all_int.length()", "all_int.last()", "all_int[<int> % 5]", "board[<Cell>]",
      "random::below(<int> & 15)", "table.get(<int> & 3, -1)", "made + freed"}},
    {"double",
     {"<Vec2>.length()", "<Vec2>.lengthSquared()", "<Vec2>.dot(<Vec2>)", "<Vec2>.cross(<Vec2>)",
      "<Vec2>.distanceTo(<Vec2>)", "<Vec2>.y", "random::uniform(<double>, 2)"}},
    {"bool",
     {"<T> < <T>",
      "<T> <= <T>",
      "<T> > <T>",
      "<T> >= <T>",
      "<T> == <T>",
      "<T> != <T>",
      "[T] > 3",
      "[T] == 0",
      "[float] <= 0.5f",
      "<bool> && <bool>",
      "<bool> || <bool>",
      "<bool> ^^ <bool>",
      "!<bool>",
      "<bool> == <bool>",
      "<Leaf@> is <Leaf@>",
      "<Leaf@> !is null",
      "<Cell> == <Cell>",
      "<Vec2> != <Vec2>",
      "<string> < <string>",
      "board.isInside(<int> % 4, <int> % 3)",
      "board.isInside(<Cell>)",
      "all_int.isEmpty()",
      "owned[0] < owned[1]",
      "cast<Noisy>(<Leaf@>) is null"}},
    {"Vec2",
     {"Vec2(<double>, <double>)", "<Vec2> + <Vec2>", "<Vec2> - <Vec2>", "<Vec2> * <double>", "<double> * <Vec2>",
      "<Vec2> / <double>", "-<Vec2>", "<Vec2>.normalized()", "<Leaf@>.moved(<Vec2>)", "<bool> ? <Vec2> : <Vec2>",
      "Vec2()"}},
    {"Cell", {"Cell(<int> % 4, <int> & 1)", "<Cell> + <Cell>", "<Cell> - <Cell>", "Cell()"}},
    {"string", {"\"\" + <T>", "joined(<string>, <string>)", "\"\" + <bool>", "<bool> ? <string> : <string>"}},
    {"Leaf@",
     {"Leaf(<int>)", "Leaf()", "cast<Leaf>(Noisy(<int> & 63))", "cast<Leaf>(Link(<Leaf@>))",
      "pick(<Leaf@>, <Leaf@>, <bool>)", "cast<Leaf>(sized(<int>))", "<bool> ? <Leaf@> : <Leaf@>"}},
};

const std::map<std::string, Patterns> literals{
    {"number",
     {"0",
      "1",
      "2",
      "3",
      "-1",
      "-7",
      "100",
      "127",
      "255",
      "32767",
      "65536",
      "2147483647",
      "-2147483647 - 1",
      "4294967295",
      "9223372036854775807",
      "-9223372036854775807 - 1",
      "0.5",
      "-2.75",
      "1e10",
      "1e-3"}},
    {"bool", {"true", "false"}},
    {"Vec2", {"Vec2(1, -2.5)"}},
    {"Cell", {"Cell(1, 1)"}},
    {"string", {"\"x\"", "\"a longer one, on the heap\""}},
    {"Leaf@", {"Leaf(5)"}},
};

const std::map<std::string, Patterns> placePatterns{
    {"int", {"leaf_0.id", "counter()", "board[int_0 & 1, int_1 & 1]", "Cell_0.y", "owned[1].cell.x"}},
    {"int8", {"leaf_0.small"}},
    {"uint16", {"leaf_1.wide"}},
    {"int64", {"leaves[1].big"}},
    {"float", {"owned[0].light"}},
    {"double", {"leaf_0.heavy", "Vec2_0.x", "points[1].y"}},
    {"bool", {"leaf_0.flag"}},
    {"Vec2", {"leaf_0.at", "points[int_0 & 1]", "field[1, 0]"}},
    {"Cell", {"leaf_1.cell"}},
    {"string", {"words[int_1 & 1]", "leaf_0.name"}},
    {"Leaf@", {"leaves[int_0 & 3]", "leaves[1]"}},
};

const Patterns simpleStatements{
    "[T] = <T>;",
    "[T] = <T>;",
    "[T] = <T>;",
    "[T] += <T>;",
    "[T] -= <T>;",
    "[T] *= <T>;",
    "[W] ^= <W>;",
    "[T]++;",
    "[T]--;",
    "[int] = <int>;",
    "[double] = <double>;",
    "[bool] = <bool>;",
    "[Vec2] = <Vec2>;",
    "[Vec2] += <Vec2>;",
    "[Vec2] -= <Vec2>;",
    "[Vec2] *= <double>;",
    "[Vec2] /= <double>;",
    "[Cell] = <Cell>;",
    "[string] = <string>;",
    "@[Leaf@] = <Leaf@>;",
    "@[Leaf@] = <Leaf@>;",
    "@leaf_1 = null;",
    "print(\"\" + <T>);",
    "print(\"\" + <bool>);",
    "print(\"\" + <Vec2>);",
    "split(<int64>, [int], [double]);",
    "all_`.insertLast(<T>);",
    "table[<int> & 3] = <int>;",
    "{ array<`> some = {<T>, <T>}; [T] = some[<int> & 1]; }",
    "{ Noisy local(<int> & 63); [int] += local.size(); }",
    "{ Link@ ring = Link(<Leaf@>); @ring.next = ring; ring.numbers[<int> & 3]++; }",
    "{ Leaf@[] some; some.insertLast(<Leaf@>); some.insertLast([Leaf@]); @[Leaf@] = some.last(); }",
    "{ waiting.push(<Leaf@>, <double>); if (waiting.length() > 2) @[Leaf@] = waiting.pop(); }",
    "if (<bool>) throw(\"thrown\");",
    "owned[0] = <Leaf@>;",
    "@rule = function(x) { return x ^ made; };"};

const Patterns compoundStatements{
    "if (<bool>) $",
    "if (<bool>) $ else $",
    "try $ catch { print(getExceptionInfo()); }",
    "try $ catch $",
    "for (int i# = 0; i# < 3; i#++) { int_1 += i#; $ if (<bool>) continue; $ if (<bool>) break; }",
    "{ int left# = 3; while (left#-- > 0 && <bool>) $ }",
    "{ int left# = 2; do $ while (--left# > 0); }",
    "switch (<int> & 7) { case 0: $ case 1: $ break; case 2: case 3: $ break; case 6: $ default: $ }",
    "{ Leaf@ held# = <Leaf@>; $ [int] += held#.id; }"};

class Generator {
public:
    explicit Generator(std::uint64_t seed) : m_random(seed) {}

    std::string script() {
        std::string text = generatedPrelude;
        for (const std::string type : numberTypes)
            text += fmt::format("{0} global_{0} = 3; array<{0}> all_{0} = {{1, 2, 3, 4}};\n", type);
        std::string calls;
        for (; m_functions < 4; ++m_functions) {
            text += function();
            calls += fmt::format("try {{ print(\"\" + work{}(turn - 2, turn * 0.75, leaves[turn & 3], turn)); }} catch "
                                 "{{ print(getExceptionInfo()); }}\n",
                                 m_functions);
        }
        return text +
               "void main() { @leaves[1] = Leaf(); @leaves[2] = Noisy(9);\nfor (int turn = 0; turn < 6; turn++) {\n" +
               calls + "}\nprint(\"\" + work3(1, 2, null, 3)); }\n";
    }

private:
    const auto& oneOf(const auto& choices) { return choices[m_random.below(choices.size())]; }
    bool isOneIn(int count) { return m_random.below(count) == 0; }
    static std::string stemOf(const std::string& type) { return type == "Leaf@" ? "leaf" : type; }
    static bool isNumber(const std::string& type) { return !literals.contains(type); }

    std::string function() {
        const char* result = oneOf(numberTypes);
        std::string text =
            fmt::format("{} work{}(int int_0, double double_0, Leaf@ leaf_1, int8 int8_0) {{\nRule@ rule = triple;\n",
                        result, m_functions);
        std::string report = "print(\"\"";
        std::vector<std::string> types(numberTypes.begin(), numberTypes.end());
        types.insert(types.end(), otherTypes.begin(), otherTypes.end());
        for (const std::string& type : types) {
            for (int index = 0; index < 3; ++index) {
                const std::string name = fmt::format("{}_{}", stemOf(type), index);
                if (text.find(' ' + name) == std::string::npos)
                    text += fmt::format("{} {} = {}; ", type, name, literal(type));
                // Printing takes a variable's address, which would keep it out of a register.
                if (type != "Leaf@" && !isOneIn(3))
                    report += fmt::format(" + \" \" + {}", isNumber(type) ? "(" + name + " + 0)" : name);
            }
        }
        for (int count = 0; count < 8; ++count)
            text += '\n' + (isOneIn(2) ? expand("try $ catch {}", 3) : statement(3));
        return text + '\n' + report + ");\nreturn " + expression(result, 2) + ";\n}\n";
    }

    std::string literal(const std::string& type) {
        return isNumber(type) ? type + '(' + oneOf(literals.at("number")) + ')' : oneOf(literals.at(type));
    }

    std::string place(const std::string& type) {
        if (placePatterns.contains(type) && isOneIn(5)) return oneOf(placePatterns.at(type));
        if (isNumber(type) && isOneIn(5)) return isOneIn(2) ? "global_" + type : "all_" + type + "[int_2 & 3]";
        return fmt::format("{}_{}", stemOf(type), m_random.below(3));
    }

    std::string expression(const std::string& type, int depth) {
        if (depth <= 0 || isOneIn(5)) return isOneIn(5) ? literal(type) : place(type);
        if (!isNumber(type)) return '(' + expand(oneOf(expressionPatterns.at(type)), depth - 1) + ')';
        if (m_functions > 0 && isOneIn(150)) {
            return type + expand(fmt::format("(work{}(<int>, <double>, <Leaf@>, <int8>))", m_random.below(m_functions)),
                                 depth - 1);
        }
        const bool isSpecial = expressionPatterns.contains(type) && isOneIn(3);
        return type + '(' + expand(oneOf(expressionPatterns.at(isSpecial ? type : "number")), depth - 1, type) + ')';
    }

    std::string statement(int depth) {
        return depth > 0 && isOneIn(3) ? expand(oneOf(compoundStatements), depth) : expand(oneOf(simpleStatements), 3);
    }

    std::string expand(const std::string& pattern, int depth, const std::string& own = "") {
        const std::map<std::string, std::string> chosen{{"T", own.empty() ? oneOf(numberTypes) : own},
                                                        {"U", oneOf(numberTypes)},
                                                        {"W", numberTypes[m_random.below(8)]}};
        const std::string unique = std::to_string(++m_names);
        std::string text;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            const char mark = pattern[at];
            const std::size_t end = pattern.find(mark == '<' ? '>' : ']', at);
            std::string type = end == std::string::npos ? "" : pattern.substr(at + 1, end - at - 1);
            if (chosen.contains(type)) type = chosen.at(type);
            const bool isType = literals.contains(type) || std::ranges::count(numberTypes, type) > 0;
            if ((mark == '<' || mark == '[') && isType) {
                text += mark == '<' ? expression(type, std::min(depth, 3)) : place(type);
                at = end;
            } else if (mark == '$') {
                text += "{\n" + statement(depth - 1) + '\n';
                text += statement(depth - 1) + "\n}";
            } else {
                text += mark == '#' ? unique : mark == '`' ? chosen.at("T") : std::string(1, mark);
            }
        }
        return text;
    }

    Random m_random;
    int m_functions = 0;
    int m_names = 0;
};

} // namespace

std::string generateScript(std::uint64_t seed) {
    return Generator(seed).script();
}

} // namespace fulcrum::support
