#pragma once

#include "core/diagnostic.hpp"
#include "rules/ontology.hpp"

#include <functional>
#include <optional>
#include <string>

namespace fulcrum::rules {

/// Words in a host's own language, with placeholders for the slots of a fact.
struct Sentence {
    /// There is one more piece than there are placeholders.
    std::vector<std::string> pieces;
    std::vector<std::size_t> slots;
    std::vector<Slot::Type> types;
    std::optional<Slot::Type> result; ///< Nothing for a command.
    SourceLocation place{};
};

/// Says a sentence about a fact. It may throw InputError.
using Saying = std::function<Value(const std::vector<Value>& fact)>;
/// A host: it reads each sentence once, before any value is known, so that no value can ever be read as words. It
/// throws InputError for one that it does not understand.
using Translator = std::function<Saying(const Sentence&)>;

/// How the facts of one concept stand for things in a world. Any saying may be empty.
struct ConceptMapping {
    std::size_t kind;
    Saying ids{};     ///< Lists the things that there are.
    Saying changed{}; ///< Lists those that may have changed, come or gone since the last step. If empty, any may have.
    Saying added{};   ///< For a fact that appears, and so for each order.
    Saying removed{};
    std::vector<Saying> reads{}; ///< By slot, as are the writes.
    std::vector<Saying> writes{};
};

/// Throws InputError with the file, line and cause.
std::vector<ConceptMapping> parseMapping(std::string text, std::string fileName, const Ontology& ontology,
                                         const Translator& host);

} // namespace fulcrum::rules
