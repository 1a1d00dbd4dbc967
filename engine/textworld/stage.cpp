#include "textworld/stage.hpp"

#include "core/diagnostic.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::textworld {
namespace {

using rules::Value;
using Names = std::vector<std::string>;
using Type = rules::Slot::Type;

constexpr double stepSeconds = 0.032;

std::string textIn(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* names = std::get_if<Names>(&value)) return join(*names, " ");
    return std::get<std::string>(value);
}

double numberIn(const Value& value) {
    const std::string text = textIn(value);
    const std::optional<double> number = text.empty() ? 0 : parseNumber(text);
    if (!number || std::abs(*number) > 1e15)
        throw InputError(fmt::format("'{}' is not a number of at most 1e15", text));
    return *number;
}

} // namespace

Value converted(const Value& value, Type type) {
    if (type == Type::Number) return numberIn(value);
    if (type == Type::List && std::holds_alternative<Names>(value)) return value;
    const std::string text = textIn(value);
    if (type == Type::List) return wordsIn(text);
    if (type != Type::Flag) return text;
    const std::optional<bool> flag = text.empty() ? false : parseBool(lowercase(text));
    if (!flag) throw InputError(fmt::format("'{}' is neither true nor false", text));
    return *flag;
}

Names wordsIn(std::string_view line) {
    const std::vector<std::string_view> parts = split(line, "\"");
    if (parts.size() % 2 == 0) throw InputError("a quote is not closed");
    Names all;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const std::string_view word : part % 2 == 1 ? std::vector{parts[part]} : words(parts[part]))
            all.emplace_back(word);
    }
    return all;
}

struct Stage::Verb {
    std::string name;
    std::string parameters; ///< "..." for any number.
    Value (*act)(Stage&, const Arguments&);
};

const std::vector<Stage::Verb>& Stage::verbs() {
    using Given = const Arguments&;
    static const Value done = true;
    static const std::vector<Verb> all{
        {"put", "THING X Y",
         [](Stage& self, Given given) {
             self.m_things[textIn(given[0])].spot = {numberIn(given[1]), numberIn(given[2])};
             return done;
         }},
        {"remove", "THING",
         [](Stage& self, Given given) -> Value { return self.m_things.erase(textIn(given[0])) > 0; }},
        {"wall", "X Y X Y",
         [](Stage& self, Given given) {
             self.m_walls.push_back(
                 {{numberIn(given[0]), numberIn(given[1])}, {numberIn(given[2]), numberIn(given[3])}});
             return done;
         }},
        {"set", "THING PROPERTY VALUE",
         [](Stage& self, Given given) { return self.thing(given[0]).properties[textIn(given[1])] = given[2]; }},
        {"walk", "THING TARGET",
         [](Stage& self, Given given) {
             self.thing(given[0]).destination = self.thing(given[1]).spot;
             return done;
         }},
        {"say", "...",
         [](Stage& self, Given given) {
             Names parts;
             for (const Value& each : given) parts.push_back(textIn(each));
             self.m_output << printable(join(parts, " ")) << '\n';
             return done;
         }},
        {"look", "",
         [](Stage& self, Given) {
             self.drawMap();
             return done;
         }},
        // From here on, they are questions.
        {"get", "THING PROPERTY",
         [](Stage& self, Given given) {
             return self.thing(given[0]).properties.try_emplace(textIn(given[1]), std::string()).first->second;
         }},
        {"seconds", "", [](Stage& self, Given) -> Value { return std::floor(self.m_ticks * stepSeconds + 1e-9); }},
        {"moving", "THING",
         [](Stage& self, Given given) -> Value { return self.thing(given[0]).destination.has_value(); }},
        {"distance", "THING THING", [](Stage& self, Given given) -> Value { return self.gap(given[0], given[1]); }},
        {"near", "THING THING RANGE",
         [](Stage& self, Given given) -> Value { return self.gap(given[0], given[1]) <= numberIn(given[2]); }},
        {"sees", "THING THING", [](Stage& self, Given given) -> Value { return self.sees(given[0], given[1]); }},
        {"all", "GROUP",
         [](Stage& self, Given given) -> Value {
             return self.members(given[0], [](const std::string&) { return true; });
         }},
        {"within", "THING GROUP RANGE",
         [](Stage& self, Given given) -> Value {
             return self.members(
                 given[1], [&](const std::string& other) { return self.gap(given[0], other) <= numberIn(given[2]); });
         }},
        {"visible", "THING GROUP",
         [](Stage& self, Given given) -> Value {
             return self.members(given[1], [&](const std::string& other) { return self.sees(given[0], other); });
         }},
    };
    return all;
}

void Stage::checkVerb(const std::string& verb, std::size_t argumentCount) {
    const auto found = std::ranges::find(verbs(), verb, &Verb::name);
    if (found == verbs().end()) {
        Names names;
        for (const Verb& each : verbs()) names.push_back(each.name);
        throw InputError(fmt::format("the text world has no verb '{}'", verb), suggestOrList(verb, names));
    }
    if (found->parameters != "..." && words(found->parameters).size() != argumentCount)
        throw InputError(fmt::format("write it as: {} {}", verb, found->parameters));
}

bool Stage::isQuestion(const std::string& verb) {
    return std::ranges::find(verbs(), verb, &Verb::name) >= std::ranges::find(verbs(), "get", &Verb::name);
}

Value Stage::perform(const std::string& verb, const Arguments& arguments) {
    checkVerb(verb, arguments.size());
    return std::ranges::find(verbs(), verb, &Verb::name)->act(*this, arguments);
}

Stage::Thing& Stage::thing(const Value& name) {
    const auto found = m_things.find(textIn(name));
    if (found == m_things.end())
        throw InputError(fmt::format("there is no thing '{}'", textIn(name)), "'put' makes one");
    return found->second;
}

double Stage::gap(const Value& first, const Value& second) {
    return std::hypot(thing(first).spot.x - thing(second).spot.x, thing(first).spot.y - thing(second).spot.y);
}

bool Stage::sees(const Value& first, const Value& second) {
    const auto parts = [](Spot from, Spot to, Spot a, Spot b) {
        const auto side = [&](Spot spot) {
            return (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);
        };
        return side(a) * side(b) < 0;
    };
    const Spot eye = thing(first).spot;
    const Spot target = thing(second).spot;
    return std::ranges::none_of(m_walls, [&](const auto& wall) {
        return parts(eye, target, wall.first, wall.second) && parts(wall.first, wall.second, eye, target);
    });
}

Names Stage::members(const Value& group, const std::function<bool(const std::string&)>& counts) {
    Names names;
    for (auto& [name, each] : m_things) {
        if (each.properties.contains("group") && textIn(each.properties["group"]) == textIn(group) && counts(name))
            names.push_back(name);
    }
    return names;
}

void Stage::advance() {
    ++m_ticks;
    for (auto& [name, each] : m_things) {
        if (!each.destination) continue;
        const double stride =
            stepSeconds * (each.properties.contains("speed") ? numberIn(each.properties["speed"]) : 1);
        const Spot way{each.destination->x - each.spot.x, each.destination->y - each.spot.y};
        const double left = std::hypot(way.x, way.y);
        const double share = left <= std::abs(stride) ? 1 : stride / left;
        each.spot = {each.spot.x + way.x * share, each.spot.y + way.y * share};
        if (share == 1) each.destination.reset();
    }
}

void Stage::drawMap() {
    constexpr int columns = 64;
    constexpr int rows = 20;
    std::vector<std::pair<Spot, char>> marks;
    for (const auto& [from, to] : m_walls) {
        for (int step = 0; step <= 2 * columns; ++step)
            marks.push_back(
                {{std::lerp(from.x, to.x, 0.5 * step / columns), std::lerp(from.y, to.y, 0.5 * step / columns)}, '#'});
    }
    for (const auto& [name, each] : m_things)
        marks.emplace_back(each.spot, name.empty() || name[0] < '!' ? '?' : name[0]);
    Spot low{HUGE_VAL, HUGE_VAL};
    Spot high{-HUGE_VAL, -HUGE_VAL};
    for (const auto& [spot, letter] : marks) {
        low = {std::min(low.x, spot.x - 1), std::min(low.y, spot.y - 1)};
        high = {std::max(high.x, spot.x + 1), std::max(high.y, spot.y + 1)};
    }
    Names lines(rows, std::string(columns, '.'));
    // Very far out, the margin is lost in rounding and the share may be NaN, which fmin drops.
    const auto placeOf = [](double share, int count) { return static_cast<int>(std::fmin(share * count, count - 1)); };
    for (const auto& [spot, letter] : marks)
        lines[placeOf((high.y - spot.y) / (high.y - low.y), rows)]
             [placeOf((spot.x - low.x) / (high.x - low.x), columns)] = letter;
    m_output << join(lines, "\n") << '\n';
}

} // namespace fulcrum::textworld
