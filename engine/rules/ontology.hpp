#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace fulcrum::rules {

/// A symbol and a text are both strings, and the symbol nil is the empty one. A list is of symbols.
using Value = std::variant<bool, double, std::string, std::vector<std::string>>;

struct Slot {
    enum class Type : std::uint8_t { Symbol, Text, Number, Flag, List };

    std::string name;
    Type type = Type::Symbol;
    std::vector<std::string> choices{}; ///< If there are any, a symbol must be one of them.

    Value initial() const;
    /// Both throw InputError unless the value fits.
    void checkType(const Value& value) const;
    void check(const Value& value) const;
};

struct Concept {
    static constexpr std::size_t idSlot = 0;

    std::string name;
    std::vector<std::string> ancestors{};
    std::vector<Slot> slots{{"id"}};
    bool isOrder = false; ///< A fact of it is carried out once, and then removed.

    /// Throws InputError for an unknown name.
    std::size_t slotNamed(const std::string& slot) const;
    std::vector<Value> initialValues() const;
};

struct Fact {
    std::size_t kind; ///< Its concept's place in the ontology.
    std::vector<Value> values;

    const std::string& id() const { return std::get<std::string>(values[Concept::idSlot]); }
};

/// What rules can know of, whichever host they run on.
struct Ontology {
    /// Throws InputError with the file, line and cause.
    static Ontology parse(std::string text, std::string fileName);

    /// Throws InputError for an unknown name.
    std::size_t conceptNamed(const std::string& name) const;
    /// As a rule would write it.
    std::string describe(const Fact& fact) const;

    std::vector<Concept> concepts;
    std::vector<Fact> facts;
};

/// The template that says which concepts each fact of a family belongs to.
inline constexpr const char* kinship = "is-a";

} // namespace fulcrum::rules
