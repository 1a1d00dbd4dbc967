#include "rules/ontology.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"
#include "rules/blaming.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum::rules {
namespace {

constexpr std::size_t mostConcepts = 200;
constexpr std::size_t mostSlots = 50;
constexpr std::size_t longestValue = 1000;
/// In the order of Slot::Type.
const std::vector<std::string> typeNames{"symbol", "text", "number", "flag", "list"};

/// It is written into CLIPS's source, so it must be one token there.
void requireName(const TomlTable& table, const std::string& key, const std::string& name) {
    const auto isLetter = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    };
    const auto fits = [&](char letter) {
        return isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
    };
    if (name.empty() || name.size() > 100 || !isLetter(name.front()) || !std::ranges::all_of(name, fits))
        table.refuse(key, fmt::format("'{}' cannot be a name", name),
                     "start with a letter, and use letters, digits, - and _");
}

Slot readSlot(const TomlTable& slots, const std::string& name) {
    requireName(slots, name, name);
    if (!slots.isList(name)) {
        const auto type = std::ranges::find(typeNames, slots.choice(name, typeNames)) - typeNames.begin();
        return {name, static_cast<Slot::Type>(type)};
    }
    Slot slot{name, Slot::Type::Symbol, slots.texts(name)};
    if (slot.choices.empty()) slots.refuse(name, "a list of choices needs at least one");
    for (const std::string& choice : slot.choices) requireName(slots, name, choice);
    return slot;
}

Concept readConcept(const TomlTable& all, const std::string& name, const Ontology& known) {
    constexpr std::array reserved{kinship,  "and",     "or",      "not",    "test",        "exists",
                                  "forall", "logical", "declare", "object", "initial-fact"};
    requireName(all, name, name);
    if (std::ranges::count(reserved, name) > 0)
        all.refuse(name, fmt::format("'{}' is a word of the rules' language", name));
    const TomlTable table = all.table(name);
    table.allowOnly({"is", "order", "slots"});
    Concept made{name};
    if (table.has("is")) {
        const auto parent = std::ranges::find(known.concepts, table.text("is"), &Concept::name);
        if (parent == known.concepts.end())
            table.refuse("is", fmt::format("no concept '{}' comes before this one", table.text("is")));
        made = {name, parent->ancestors, parent->slots, parent->isOrder};
        made.ancestors.push_back(parent->name);
    }
    made.isOrder = made.isOrder || table.flag("order");
    const TomlTable slots = table.table("slots");
    for (const std::string& slot : slots.keys()) {
        if (slot == "concept") slots.refuse(slot, "a fact's `concept` says what it is, so no slot can have that name");
        if (std::ranges::count(made.slots, slot, &Slot::name) > 0)
            slots.refuse(slot, fmt::format("'{}' has a slot '{}' already", name, slot));
        if (made.slots.size() == mostSlots) slots.refuse(slot, "a concept has at most 50 slots");
        made.slots.push_back(readSlot(slots, slot));
    }
    return made;
}

/// No rule could name a symbol that has a space in it.
void requireSpellable(const Slot& slot, const Value& value) {
    std::vector<std::string> symbols;
    if (slot.type == Slot::Type::List) symbols = std::get<std::vector<std::string>>(value);
    if (slot.type == Slot::Type::Symbol) symbols = {std::get<std::string>(value)};
    for (const std::string& symbol : symbols) {
        if (symbol.find_first_of(" \t\n") == std::string::npos) continue;
        throw InputError(fmt::format("'{}' is a symbol, and so cannot have a space", symbol),
                         R"(join its words with -, or give the slot the type "text")");
    }
}

Value readValue(const TomlTable& table, const Slot& slot) {
    switch (slot.type) {
    case Slot::Type::Number: return table.number(slot.name, -1e15, 1e15);
    case Slot::Type::Flag: return table.flag(slot.name);
    case Slot::Type::List: return table.texts(slot.name);
    default: return slot.choices.empty() ? table.text(slot.name) : table.choice(slot.name, slot.choices);
    }
}

Fact readFact(const TomlTable& table, const Ontology& ontology) {
    std::vector<std::string> names;
    for (const Concept& each : ontology.concepts) names.push_back(each.name);
    if (!table.has("concept") || names.empty()) table.refuse("concept", "a fact needs one of the ontology's concepts");
    const std::size_t kind = ontology.conceptNamed(table.choice("concept", names));
    const std::vector<Slot>& slots = ontology.concepts[kind].slots;
    std::vector<std::string> keys{"concept"};
    for (const Slot& slot : slots) keys.push_back(slot.name);
    table.allowOnly(keys);
    Fact fact{kind, {}};
    for (const Slot& slot : slots) {
        fact.values.push_back(table.has(slot.name) ? readValue(table, slot) : slot.initial());
        blaming(table, slot.name, [&] {
            slot.check(fact.values.back());
            requireSpellable(slot, fact.values.back());
        });
    }
    const auto isTwin = [&](const Fact& other) { return other.kind == kind && other.id() == fact.id(); };
    if (!fact.id().empty() && std::ranges::any_of(ontology.facts, isTwin))
        table.refuse("id", fmt::format("there is a {} '{}' already", ontology.concepts[kind].name, fact.id()));
    return fact;
}

std::string shown(const Value& value, Slot::Type type) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "TRUE" : "FALSE";
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) return join(*list, " ");
    const auto& text = std::get<std::string>(value);
    if (type == Slot::Type::Text) return '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
    return text.empty() ? "nil" : text;
}

} // namespace

Value Slot::initial() const {
    switch (type) {
    case Type::Number: return 0.0;
    case Type::Flag: return false;
    case Type::List: return std::vector<std::string>{};
    default: return choices.empty() ? "" : choices.front();
    }
}

void Slot::checkType(const Value& value) const {
    if (value.index() != initial().index())
        throw InputError(fmt::format("the slot '{}' holds a {}", name, typeNames[static_cast<int>(type)]));
}

void Slot::check(const Value& value) const {
    checkType(value);
    if (const auto* number = std::get_if<double>(&value); number && !std::isfinite(*number))
        throw InputError(fmt::format("the slot '{}' cannot hold NaN or an infinity", name));
    const auto checkText = [&](const std::string& text) {
        if (text.size() > longestValue || text.find('\0') != std::string::npos)
            throw InputError(fmt::format("the slot '{}' holds at most 1,000 bytes, none of them zero", name));
        if (!choices.empty() && std::ranges::count(choices, text.empty() ? std::string("nil") : text) == 0)
            throw InputError(fmt::format("the slot '{}' cannot hold '{}'", name, text), suggestOrList(text, choices));
    };
    if (const auto* text = std::get_if<std::string>(&value)) checkText(*text);
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        if (list->size() > longestValue)
            throw InputError(fmt::format("the slot '{}' holds at most 1,000 symbols", name));
        std::ranges::for_each(*list, checkText);
    }
}

std::size_t Concept::slotNamed(const std::string& slot) const {
    const auto found = std::ranges::find(slots, slot, &Slot::name);
    if (found != slots.end()) return found - slots.begin();
    std::vector<std::string> names;
    for (const Slot& each : slots) names.push_back(each.name);
    throw InputError(fmt::format("the concept '{}' has no slot '{}'", name, slot), suggestOrList(slot, names));
}

std::vector<Value> Concept::initialValues() const {
    std::vector<Value> values;
    for (const Slot& slot : slots) values.push_back(slot.initial());
    return values;
}

Ontology Ontology::parse(std::string text, std::string fileName) {
    const TomlTable root(std::move(text), std::move(fileName));
    root.checkFormat(1);
    root.allowOnly({"format", "concept", "fact"});
    Ontology ontology;
    const TomlTable all = root.table("concept");
    for (const std::string& name : all.keys()) {
        if (ontology.concepts.size() == mostConcepts) all.refuse(name, "an ontology has at most 200 concepts");
        ontology.concepts.push_back(readConcept(all, name, ontology));
    }
    const std::vector<TomlTable> facts = root.tables("fact");
    if (facts.size() > 10'000) root.refuse("fact", "an ontology has at most 10,000 facts");
    for (const TomlTable& fact : facts) ontology.facts.push_back(readFact(fact, ontology));
    return ontology;
}

std::size_t Ontology::conceptNamed(const std::string& name) const {
    const auto found = std::ranges::find(concepts, name, &Concept::name);
    if (found != concepts.end()) return found - concepts.begin();
    std::vector<std::string> names;
    for (const Concept& each : concepts) names.push_back(each.name);
    throw InputError(fmt::format("the ontology has no concept '{}'", name), suggestOrList(name, names));
}

std::string Ontology::describe(const Fact& fact) const {
    const Concept& kind = concepts[fact.kind];
    std::string text = "(" + kind.name;
    for (std::size_t slot = fact.id().empty() ? 1 : 0; slot < kind.slots.size(); ++slot) {
        const std::string value = shown(fact.values[slot], kind.slots[slot].type);
        text += fmt::format(" ({}{}{})", kind.slots[slot].name, value.empty() ? "" : " ", value);
    }
    return text + ")";
}

} // namespace fulcrum::rules
