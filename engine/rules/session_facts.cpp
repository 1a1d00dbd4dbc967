// The part of Session that passes facts in and out. They go as values, and never as text for CLIPS to parse.

#include "rules/session.hpp"

#include <algorithm>
#include <cmath>

#include "rules/clips.hpp"

namespace fulcrum::rules {
namespace {

void* symbolFor(void* clips, const std::string& name) {
    return EnvAddSymbol(clips, name.empty() ? "nil" : name.c_str());
}

std::string nameIn(const field& symbol) {
    const std::string name = symbol.type == SYMBOL || symbol.type == STRING ? ValueToString(symbol.value) : "";
    return symbol.type == SYMBOL && name == "nil" ? "" : name;
}

// A whole number is an integer, since the pattern 3 does not match 3.0.
DATA_OBJECT toClips(void* clips, const Value& value, Slot::Type type) {
    DATA_OBJECT made{nullptr, SYMBOL, nullptr, 0, -1, nullptr};
    if (const auto* flag = std::get_if<bool>(&value)) {
        made.value = *flag ? EnvTrueSymbol(clips) : EnvFalseSymbol(clips);
    } else if (const auto* number = std::get_if<double>(&value)) {
        made.type = *number == std::floor(*number) && std::abs(*number) < 1e15 ? INTEGER : FLOAT;
        made.value =
            made.type == INTEGER ? EnvAddLong(clips, static_cast<long long>(*number)) : EnvAddDouble(clips, *number);
    } else if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        made.type = MULTIFIELD;
        made.value = EnvCreateMultifield(clips, std::ssize(*list));
        for (const std::string& name : *list)
            static_cast<multifield*>(made.value)->theFields[++made.end] = {SYMBOL, symbolFor(clips, name)};
    } else {
        const auto& text = std::get<std::string>(value);
        made.type = type == Slot::Type::Text ? STRING : SYMBOL;
        made.value = type == Slot::Type::Text ? EnvAddSymbol(clips, text.c_str()) : symbolFor(clips, text);
    }
    return made;
}

// CLIPS reports a value of the wrong type, but keeps the fact.
Value fromClips(void* clips, const field& held, Slot::Type type) {
    if (type == Slot::Type::Flag) return held.value == EnvTrueSymbol(clips);
    if (type == Slot::Type::Number)
        return held.type == INTEGER ? static_cast<double>(ValueToLong(held.value))
               : held.type == FLOAT ? ValueToDouble(held.value)
                                    : 0.0;
    if (type != Slot::Type::List) return nameIn(held);
    std::vector<std::string> names;
    const auto* list = static_cast<const multifield*>(held.value);
    for (long index = 0; held.type == MULTIFIELD && index < list->multifieldLength; ++index)
        names.push_back(nameIn(list->theFields[index]));
    return names;
}

const field* fieldsOf(const fact* held) {
    return held->theProposition.theFields;
}

void* assertFact(void* clips, void* shape, const std::vector<Slot>& slots, const std::vector<Value>& values) {
    EnvIncrementGCLocks(clips);
    fact* made = EnvCreateFact(clips, shape);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        DATA_OBJECT value = toClips(clips, values[slot], slots[slot].type);
        EnvPutFactSlot(clips, made, slots[slot].name.c_str(), &value);
    }
    void* asserted = EnvAssert(clips, made);
    EnvDecrementGCLocks(clips);
    return asserted;
}

} // namespace

std::vector<Session::Known> Session::factsOf(std::size_t kind, std::int64_t knownUpTo) {
    const std::vector<Slot>& slots = m_ontology.concepts[kind].slots;
    std::vector<Known> all;
    guard([&] {
        for (const fact* each = static_cast<deftemplate*>(m_templates[kind])->factList; each;
             each = each->nextTemplateFact) {
            Known& known = all.emplace_back(Known{each->factIndex, {kind, {}}});
            for (std::size_t slot = 0; known.number > knownUpTo && slot < slots.size(); ++slot)
                known.fact.values.push_back(fromClips(m_clips, fieldsOf(each)[slot], slots[slot].type));
        }
    });
    return all;
}

bool Session::isUnchanged(std::size_t kind, std::size_t count, std::int64_t knownUpTo) const {
    if (m_breach) throw InputError(*m_breach);
    for (const fact* each = static_cast<deftemplate*>(m_templates[kind])->factList; each;
         each = each->nextTemplateFact) {
        if (each->factIndex > knownUpTo || count-- == 0) return false;
    }
    return count == 0;
}

std::optional<Session::Known> Session::find(std::size_t kind, const std::string& id) {
    for (Known& known : factsOf(kind)) {
        if (known.fact.id() == id) return std::move(known);
    }
    return {};
}

std::int64_t Session::insert(const Fact& fact) {
    m_cage.charge(8);
    void* asserted = assertFact(m_clips, m_templates[fact.kind], m_ontology.concepts[fact.kind].slots, fact.values);
    return asserted ? EnvFactIndex(m_clips, asserted) : -1;
}

void Session::noteKinship(const Fact& fact, bool holds) {
    const Concept& kind = m_ontology.concepts[fact.kind];
    if (kind.ancestors.empty()) return;
    std::vector<std::string> family = kind.ancestors;
    family.push_back(kind.name);
    auto* shape = static_cast<deftemplate*>(EnvFindDeftemplate(m_clips, kinship));
    for (const std::string& name : family) {
        if (holds) assertFact(m_clips, shape, {{"id"}, {"concept"}}, {fact.id(), name});
        for (struct fact* each = holds ? nullptr : shape->factList; each; each = each->nextTemplateFact) {
            if (nameIn(fieldsOf(each)[0]) != fact.id() || nameIn(fieldsOf(each)[1]) != name) continue;
            EnvRetract(m_clips, each);
            break;
        }
    }
}

std::int64_t Session::add(const Fact& fact) {
    const std::int64_t number = replace(-1, fact);
    guard([&] { noteKinship(fact, true); });
    return number;
}

std::int64_t Session::replace(std::int64_t number, const Fact& fact) {
    const std::vector<Slot>& slots = m_ontology.concepts[fact.kind].slots;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) slots[slot].check(fact.values[slot]);
    guard([&] {
        if (void* old = number < 0 ? nullptr : FindIndexedFact(m_clips, number)) EnvRetract(m_clips, old);
        number = insert(fact);
    });
    return number;
}

void Session::remove(const Known& known) {
    guard([&] {
        if (void* old = FindIndexedFact(m_clips, known.number)) EnvRetract(m_clips, old);
        noteKinship(known.fact, false);
    });
}

} // namespace fulcrum::rules
