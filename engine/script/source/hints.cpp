#include "script/source/hints.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fulcrum::script {
namespace {

struct Advice {
    std::string_view cue;
    const char* hint;
};

/// Names from Python, Java and C++.
constexpr std::array foreignNames{
    Advice{"True", "write true"},
    Advice{"False", "write false"},
    Advice{"None", "write null"},
    Advice{"nullptr", "write null"},
    Advice{"NULL", "write null"},
    Advice{"boolean", "write bool"},
    Advice{"long", "write int64"},
    Advice{"var", "write auto, or the variable's type"},
    Advice{"let", "write auto, or the variable's type"},
    Advice{"len", "write items.length()"},
    Advice{"size", "write length()"},
    Advice{"append", "an array has insertLast(value)"},
    Advice{"push_back", "an array has insertLast(value)"},
    Advice{"add", "an array has insertLast(value), a Set has insert(value) and a Queue has push(value)"},
    Advice{"empty", "write isEmpty()"},
    Advice{"List", "write array<T>"},
    Advice{"ArrayList", "write array<T>"},
    Advice{"vector", "write array<T>"},
    Advice{"HashMap", "write Dictionary<K, V>"},
    Advice{"dictionary", "write Dictionary<K, V>"},
    Advice{"HashSet", "write Set<T>"},
    Advice{"Math", "maths functions are global: write sqrt(x), and PI for the constant"},
    Advice{"math", "maths functions are global: write sqrt(x), and PI for the constant"},
    Advice{"isinstance", "write cast<Player>(other) !is null"},
    Advice{"System", "write print(text)"},
    Advice{"println", "write print(text)"},
    Advice{"printf", "write print(\"cost: \" + cost)"},
    Advice{"INFINITY", "write INF"},
    Advice{"rand", "write random::below(n) or random::uniform()"},
};

/// Words that, on a line that does not parse, show which language its author was thinking in.
constexpr std::array foreignSyntax{
    Advice{"new", "there is no 'new': write Node@ node = Node();"},
    Advice{"def", "a function starts with its return type: void f() { ... }"},
    Advice{"elif", "write 'else if'"},
    Advice{"extends", "write class Child : Parent"},
    Advice{"implements", "write class Child : Interface"},
    Advice{"public", "members are public unless marked private; leave 'public' out"},
    Advice{"static", "there is no 'static': use a global, or a namespace"},
    Advice{"struct", "write class"},
    Advice{"System", "write print(text)"},
    Advice{"instanceof", "write cast<Player>(other) !is null"},
    Advice{"foreach", "there is no for-each loop: write for (int i = 0; i < items.length(); i++)"},
};

/// Parts of AngelScript's messages.
constexpr std::array messageAdvice{
    Advice{"must be of boolean type", "a condition must be a bool: write 'count != 0' or 'handle !is null'"},
    Advice{"appropriate opAssign", "to point a handle at an object, write '@handle = object'"},
    Advice{"implicitly converted to handle", "compare handles with 'is' and '!is'"},
    Advice{"invalid operation on method", "a method is called with parentheses, as in length()"},
    Advice{"appropriate opEquals", "compare handles with 'is' and '!is'"},
    Advice{"data type can't be", "an engine object is held by a handle: put @ after the type"},
    Advice{"parameter type can't be", "an engine object is passed by a handle: put @ after the type"},
    Advice{"object handle is not supported", "numbers, strings and Vec2 are values: leave the @ out"},
    Advice{"can use &inout", "write '&in' to pass a value in, or '&out' to pass one back"},
    Advice{"signed/Unsigned mismatch", "lengths and indices are int here: declare the variable as int"},
    Advice{"both expressions have the same type",
           "both sides of the ':' need one type: write 1.0, not 1, beside a double"},
    Advice{"not all paths return", "add a return statement at the end"},
    Advice{"is not initialized", "it is used in its own initialiser; did you mean to assign to an outer variable?"},
    Advice{"property has no set accessor", "this property is read-only"},
    Advice{"multiple matching signatures", "if one of these is built in, rename your own function or delete it"},
    Advice{"non-const method call on read-only", "this object is const here: work on a copy"},
};

constexpr std::array<std::string_view, 6> primitiveTypes{"int", "uint", "int64", "float", "double", "bool"};
/// The classes whose objects have fields, from a datablock or a mission.
constexpr std::array<std::string_view, 6> typesWithFields{"SimObject", "StaticShape", "Item",
                                                          "Trigger",   "Player",      "AIPlayer"};
constexpr const char* includeAdvice =
    R"(if another file declares it, include that file, as in #include "provided/NAME.as")";

bool says(const Diagnostic& diagnostic, std::string_view part) {
    return lowercase(diagnostic.message).find(lowercase(part)) != std::string::npos;
}

/// The name that a message quotes first, without its scope or arguments.
std::string_view quotedName(std::string_view message) {
    const std::vector<std::string_view> parts = split(message, "'");
    if (parts.size() < 3) return {};
    const std::vector<std::string_view> names = identifiersIn(parts[1].substr(0, parts[1].find('(')));
    return names.empty() ? std::string_view{} : names.back();
}

/// The first token at or after the place.
Tokens::const_iterator tokenAt(const Source& source, const SourceLocation& at) {
    return std::ranges::lower_bound(source.tokens(), std::pair(at.line, at.column), {},
                                    [](const Token& token) { return std::pair(token.line, token.column); });
}

bool isOnLine(const Source& source, int line, std::string_view word) {
    return std::ranges::any_of(source.tokens(), [&](const Token& each) { return each.line == line && each == word; });
}

/// Whether `word` is written after a '.' on that line.
bool isMember(const Source& source, int line, std::string_view word) {
    const auto isAccess = [&](const Token& a, const Token& b) { return b.line == line && a == "." && b == word; };
    return std::ranges::adjacent_find(source.tokens(), isAccess) != source.tokens().end();
}

/// Whether `keyword name` is written anywhere in the module.
bool isDeclaredAs(const HintContext& context, std::string_view keyword, std::string_view name) {
    const auto declares = [&](const Token& a, const Token& b) { return a == keyword && b == name; };
    return std::ranges::any_of(context.module, [&](const auto& source) {
        return std::ranges::adjacent_find(source->tokens(), declares) != source->tokens().end();
    });
}

/// The words of the class round a token, without those in its methods' parameters and bodies.
std::set<std::string_view> outlineOfClassAt(const Tokens& tokens, Tokens::const_iterator inside) {
    auto at = inside;
    while (at != tokens.begin() && *at != "class") --at;
    if (*at != "class") return {};
    std::set<std::string_view> outline;
    for (int depth = 0; at != tokens.end(); ++at) {
        if (*at == "{" || *at == "(") ++depth;
        if ((*at == "}" || *at == ")") && --depth == 0) break;
        if (depth <= 1 && at->kind == Token::Kind::Word) outline.insert(at->text);
    }
    return at > inside ? outline : std::set<std::string_view>();
}

/// If not, a member's name is only a coincidence: `list.add` is no use of a crowd's `add`.
bool canHold(const HintContext& context, std::string_view type) {
    return std::ranges::any_of(context.catalog.bindings(), [&](const Binding& binding) {
        return binding.isType() && binding.name == type && context.topics.contains(binding.topic);
    });
}

bool explainWithheld(Diagnostic& diagnostic, const HintContext& context, std::string_view name) {
    const int line = diagnostic.location.line;
    const bool wantsMember = isMember(context.source, line, name);
    const Binding* withheld = nullptr;
    for (const Binding& binding : context.catalog.bindings()) {
        const bool isInSpace = *binding.space && isOnLine(context.source, line, binding.space);
        const bool isNamed = binding.name == name
                                 ? wantsMember == (*binding.owner != 0) && (isInSpace || wantsMember || !*binding.space)
                                 : binding.space == name && isOnLine(context.source, line, binding.name);
        if (!isNamed || !*binding.doc || (*binding.owner && !canHold(context, binding.ownerName()))) continue;
        if (context.topics.contains(binding.topic)) return false;
        withheld = &binding;
    }
    if (!withheld) return false;
    diagnostic.message = fmt::format("'{}' is withheld from this script",
                                     *withheld->owner ? std::string(withheld->name) : withheld->fullName());
    diagnostic.hint = fmt::format("it belongs to the API topic '{}'; this script may use: {}", withheld->topic,
                                  join({context.topics.begin(), context.topics.end()}, ", "));
    diagnostic.notes.clear();
    return true;
}

std::string suggestName(const HintContext& context, std::string_view name, bool wantsMember) {
    std::set<std::string> names;
    std::string elsewhere;
    for (const Binding& binding : context.catalog.bindings()) {
        if (!context.topics.contains(binding.topic) || !*binding.doc) continue;
        if (wantsMember == (*binding.owner != 0)) names.emplace(binding.name);
        if (binding.name != name || wantsMember) continue;
        if (!*binding.owner && *binding.space) return fmt::format("did you mean '{}'?", binding.fullName());
        if (*binding.owner)
            elsewhere =
                fmt::format("declare it first; or, for an object's member, write the object too, as in self.{}", name);
    }
    for (const auto& source : context.module) {
        for (const Token& token : source->tokens()) {
            if (token.kind == Token::Kind::Word) names.emplace(token.text);
        }
    }
    const auto* foreign = std::ranges::find(foreignNames, name, &Advice::cue);
    if (foreign != foreignNames.end()) return foreign->hint;
    const std::string hint = didYouMean(name, {names.begin(), names.end()});
    return hint.empty() ? elsewhere : hint;
}

/// For `object.name`, where the name belongs to another object or is reached in another way.
std::string suggestAccess(const Diagnostic& diagnostic, const HintContext& context, Tokens::const_iterator object) {
    const std::string_view name = object[2].text;
    const std::set<std::string_view> outline = outlineOfClassAt(context.source.tokens(), object);
    if (*object == "self" && outline.contains(name))
        return fmt::format("'{}' belongs to your own class: leave out 'self.'", name);

    const bool isInBehavior =
        std::ranges::any_of(outline, [](std::string_view word) { return word.ends_with("Behavior"); });
    std::vector<std::string> members;
    for (const Binding& binding : context.catalog.bindings()) {
        if (!context.topics.contains(binding.topic) || !*binding.owner) continue;
        if (std::ranges::count(typesWithFields, binding.ownerName()) == 0) continue;
        members.emplace_back(binding.name);
        if (*object == "this" && isInBehavior && binding.name == name)
            return fmt::format("'this' is the behaviour, and 'self' is its object: write self.{}", name);
        const bool isProperty = std::string_view(binding.declaration).ends_with(" property");
        if (isProperty && name.starts_with("get") && equalsIgnoringCase(name.substr(3), binding.name))
            return fmt::format("it is a property: write {}, with no parentheses", binding.name);
    }
    const bool hasFields = std::ranges::any_of(typesWithFields, [&](std::string_view type) {
        return says(diagnostic, fmt::format("is not a member of '{}'", type));
    });
    if (!hasFields) return {};
    if (std::string hint = didYouMean(name, members); !hint.empty()) return hint;
    return fmt::format(R"(if it is a field, read it as in getInt("{0}"), and change it with setField("{0}", value))",
                       name);
}

/// For a name that is on either side of a '.'. Empty when the '.' has nothing to do with it.
std::string suggestRoundDot(const Diagnostic& diagnostic, const HintContext& context, std::string_view name) {
    const Tokens& tokens = context.source.tokens();
    for (auto at = tokenAt(context.source, {{}, diagnostic.location.line, 1}); tokens.end() - at > 2; ++at) {
        if (at->line != diagnostic.location.line) break;
        if (at[1] != ".") continue;
        if (at[2] == name) return suggestAccess(diagnostic, context, at);
        if (*at != name) continue;
        const bool isBuiltIn = std::ranges::any_of(context.catalog.bindings(), [&](const Binding& binding) {
            return binding.space == name && !*binding.owner && binding.name == at[2].text;
        });
        if (isBuiltIn || isDeclaredAs(context, "namespace", name))
            return fmt::format("'{0}' is a namespace: write {0}::{1}", name, at[2].text);
    }
    return {};
}

/// Only another type will do: `Polar` is no slip for the function `polar`.
std::string suggestType(const HintContext& context, std::string_view name) {
    const auto* foreign = std::ranges::find(foreignNames, name, &Advice::cue);
    if (foreign != foreignNames.end()) return foreign->hint;
    std::set<std::string> types;
    for (const std::string_view type : primitiveTypes) types.emplace(type);
    types.emplace("void");
    for (const Binding& binding : context.catalog.bindings()) {
        const bool isType = binding.isType() || binding.kind == Binding::Kind::Prelude;
        if (!isType || !context.topics.contains(binding.topic) || !*binding.doc) continue;
        if (binding.name == name && *binding.space) return fmt::format("did you mean '{}'?", binding.fullName());
        types.emplace(binding.name);
    }
    for (const auto& source : context.module) {
        const Tokens& tokens = source->tokens();
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            const Token& keyword = tokens[index - 1];
            if (keyword == "class" || keyword == "enum" || keyword == "interface") types.emplace(tokens[index].text);
        }
    }
    const std::string hint = didYouMean(name, {types.begin(), types.end()});
    return hint.empty() ? std::string(includeAdvice) : hint;
}

void explainUnknownName(Diagnostic& diagnostic, const HintContext& context) {
    const std::string name(quotedName(diagnostic.message));
    if (explainWithheld(diagnostic, context, name) || !diagnostic.notes.empty()) return;
    const bool wantsMember = isMember(context.source, diagnostic.location.line, name);
    diagnostic.hint = says(diagnostic, "is not a data type") ? suggestType(context, name)
                                                             : suggestRoundDot(diagnostic, context, name);
    if (diagnostic.hint.empty()) diagnostic.hint = suggestName(context, name, wantsMember);
    if (diagnostic.hint.empty() && says(diagnostic, "namespace '")) diagnostic.hint = includeAdvice;
    if (says(diagnostic, "no matching symbol")) {
        diagnostic.message =
            fmt::format(fmt::runtime(wantsMember ? "this object has no '{}'" : "'{}' is not declared"), name);
    }
}

/// The parser takes `HashMap<int, ...` for a comparison, and trips only later.
bool explainUnknownTemplate(Diagnostic& diagnostic, const HintContext& context) {
    const Tokens& tokens = context.source.tokens();
    const auto end = tokenAt(context.source, diagnostic.location);
    for (auto at = tokenAt(context.source, {{}, diagnostic.location.line, 1}); at < end && tokens.end() - at > 3;
         ++at) {
        if (at->kind != Token::Kind::Word || at[1] != "<" || (at[3] != "," && at[3] != ">" && at[3] != "@")) continue;
        const auto& bindings = context.catalog.bindings();
        if (*at == "cast" || std::ranges::find(bindings, at->text, &Binding::name) != bindings.end()) continue;
        diagnostic.message = fmt::format("there is no container '{}'", at->text);
        diagnostic.location.column = at->column;
        diagnostic.hint = suggestName(context, at->text, false);
        return true;
    }
    return false;
}

/// `final double x` and `(Player) other`, whose words all have other uses here.
bool explainJava(Diagnostic& diagnostic, const HintContext& context) {
    const Tokens& tokens = context.source.tokens();
    const int line = diagnostic.location.line;
    const auto isWord = [&](const Token& token) { return token.kind == Token::Kind::Word && token.line == line; };
    for (auto at = tokenAt(context.source, {{}, line, 1}); tokens.end() - at > 4 && at->line == line; ++at) {
        if (*at == "final" && isWord(at[1]) && at[1] != "class" && at[1] != "override") {
            diagnostic.hint = "write const in place of final";
            return true;
        }
        const bool startsValue = *at == "=" || *at == "(" || *at == "," || *at == "return";
        if (!startsValue || at[1] != "(" || !isWord(at[2]) || at[3] != ")" || !isWord(at[4])) continue;
        if (at[4] == "is" || at[4] == "and" || at[4] == "or") continue;
        diagnostic.hint = std::ranges::count(primitiveTypes, at[2].text) > 0
                              ? fmt::format("a conversion is written {}(value)", at[2].text)
                              : fmt::format("a cast is written cast<{}>({})", at[2].text, at[4].text);
        return true;
    }
    return false;
}

void explainSyntax(Diagnostic& diagnostic, const HintContext& context) {
    if (explainUnknownTemplate(diagnostic, context) || explainJava(diagnostic, context)) return;
    const int line = diagnostic.location.line;
    for (const Advice& advice : foreignSyntax) {
        if (isOnLine(context.source, line, advice.cue)) diagnostic.hint = advice.hint;
    }
    const Tokens& tokens = context.source.tokens();
    const auto token = tokenAt(context.source, diagnostic.location);
    if (token == tokens.end() || token == tokens.begin() || !diagnostic.hint.empty()) return;
    const Token& previous = *(token - 1);
    const auto isOn = [&](std::string_view word) { return isOnLine(context.source, line, word); };
    if (isOn("for") && (isOn("in") || (isOn(":") && !isOn("?")))) {
        diagnostic.hint = foreignSyntax.back().hint;
    } else if (says(diagnostic, "';'") && previous.line < line) {
        diagnostic.message = "expected ';' at the end of this line";
        diagnostic.location.line = previous.line;
        diagnostic.location.column = previous.column + static_cast<int>(previous.text.size());
    } else if (says(diagnostic, "reserved keyword") && token->kind == Token::Kind::Word) {
        diagnostic.hint = fmt::format("'{}' is a word of the language, so it cannot be a name", token->text);
    }
}

void explainOverride(Diagnostic& diagnostic, const HintContext& context) {
    const std::string_view name = quotedName(diagnostic.message);
    std::vector<std::string> callbacks;
    for (const auto& source : context.module) {
        if (!source->name().starts_with('<')) continue;
        for (const std::string_view line : split(source->text(), "\n")) {
            const std::string_view declaration = trimmed(line.substr(0, line.find('{')));
            if (!declaration.starts_with("void ")) continue;
            callbacks.emplace_back(identifiersIn(declaration)[1]);
            if (callbacks.back() == name) diagnostic.hint = fmt::format("it must be declared as '{}'", declaration);
        }
    }
    if (diagnostic.hint.empty()) diagnostic.hint = suggestOrList(name, callbacks);
    // AngelScript points at the class.
    const Tokens& tokens = context.source.tokens();
    const auto method = std::find(tokenAt(context.source, diagnostic.location), tokens.end(), name);
    if (method != tokens.end()) diagnostic.location = {diagnostic.location.file, method->line, method->column};
}

/// AngelScript takes a method without its parentheses for a value of the type "array::length".
bool explainUncalledMethod(Diagnostic& diagnostic, const HintContext& context) {
    const Tokens& tokens = context.source.tokens();
    for (auto at = tokenAt(context.source, {{}, diagnostic.location.line, 1}); tokens.end() - at > 2; ++at) {
        if (at->line != diagnostic.location.line) break;
        if (*at != "." || at[2] == "(" || !says(diagnostic, fmt::format("::{}", at[1].text))) continue;
        diagnostic.hint = fmt::format("'{0}' is a method: write {0}()", at[1].text);
        return true;
    }
    return false;
}

/// A bare method is reported as in "no matching signatures to 'Item::schedule(double, Coin::comeBack)'".
bool explainScheduledMethod(Diagnostic& diagnostic, const HintContext& context) {
    if (!says(diagnostic, "no matching signatures") || quotedName(diagnostic.message) != "schedule") return false;
    const std::string method(identifiersIn(diagnostic.message).back());
    const int line = diagnostic.location.line;
    if (!says(diagnostic, "::" + method + ")") || !isOnLine(context.source, line, method)) return false;
    diagnostic.hint = isMember(context.source, line, "schedule")
                          ? fmt::format("put the method's name in quotes: \"{}\"", method)
                          : fmt::format("bind the method to its object: sim::Action(this.{})", method);
    return true;
}

void explainConflict(Diagnostic& diagnostic, const HintContext& context) {
    const std::string name(quotedName(diagnostic.message));
    for (const Binding& binding : context.catalog.bindings()) {
        if (binding.name != name || *binding.owner || *binding.space) continue;
        diagnostic.message = fmt::format("the name '{}' is built in", name);
        diagnostic.hint = "use the built-in one, or give yours another name";
    }
}

} // namespace

void improve(Diagnostic& diagnostic, const HintContext& context) {
    for (const Advice& advice : messageAdvice) {
        if (says(diagnostic, advice.cue)) diagnostic.hint = advice.hint;
    }
    if (says(diagnostic, "illegal operation") && isOnLine(context.source, diagnostic.location.line, "^"))
        diagnostic.hint = "'^' is exclusive or; for a power, write x ** 2";
    if (!diagnostic.hint.empty() || explainScheduledMethod(diagnostic, context)) return;
    if (explainUncalledMethod(diagnostic, context)) return;
    if (says(diagnostic, "no matching symbol") || says(diagnostic, "is not a member") ||
        says(diagnostic, "is not a data type") || says(diagnostic, "no matching signatures") ||
        says(diagnostic, "namespace '") || says(diagnostic, "unknown scope") || says(diagnostic, "is not available")) {
        explainUnknownName(diagnostic, context);
    } else if (says(diagnostic, "expected")) {
        explainSyntax(diagnostic, context);
    } else if (says(diagnostic, "marked as override")) {
        explainOverride(diagnostic, context);
    } else if (says(diagnostic, "name conflict")) {
        explainConflict(diagnostic, context);
    }
}

} // namespace fulcrum::script
