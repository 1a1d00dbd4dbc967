#include "rules/mapping.hpp"

#include "core/toml_table.hpp"
#include "rules/blaming.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::rules {
namespace {

Sentence sentenceIn(std::string_view text, const Concept& kind, std::optional<Slot::Type> result) {
    constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    Sentence sentence{{""}, {}, {}, result};
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = text[at] == '@' ? text.find_first_not_of(nameLetters, at + 1) : at;
        if (end > at + 1 && end < text.size() && text[end] == '@') {
            if (quote != 0)
                throw InputError("a placeholder cannot be inside quotes", "it stands for a value, and not for words");
            sentence.slots.push_back(kind.slotNamed(std::string(text.substr(at + 1, end - at - 1))));
            sentence.types.push_back(kind.slots[sentence.slots.back()].type);
            sentence.pieces.emplace_back();
            at = end;
            continue;
        }
        const bool isQuote = (text[at] == '"' || text[at] == '\'') && (at == 0 || text[at - 1] != '\\');
        if (isQuote && (quote == 0 || quote == text[at])) quote = quote == 0 ? text[at] : '\0';
        sentence.pieces.back() += text[at];
    }
    return sentence;
}

ConceptMapping readConceptMapping(const TomlTable& table, std::size_t index, const Concept& kind,
                                  const Translator& host) {
    const auto say = [&](const TomlTable& within, const std::string& key, std::optional<Slot::Type> result) -> Saying {
        if (!within.has(key)) return {};
        const std::string text = within.text(key);
        const Saying saying = blaming(within, key, [&] {
            Sentence sentence = sentenceIn(text, kind, result);
            sentence.place = within.locationOf(key);
            return host(sentence);
        });
        return [saying, within, key](const std::vector<Value>& fact) {
            return blaming(within, key, [&] { return saying(fact); });
        };
    };
    if (kind.isOrder) {
        table.allowOnly({"do"});
        return {.kind = index, .added = say(table, "do", {})};
    }
    table.allowOnly({"ids", "changed", "added", "removed", "read", "write"});
    ConceptMapping mapping{index, say(table, "ids", Slot::Type::List), say(table, "changed", Slot::Type::List),
                           say(table, "added", {}), say(table, "removed", {})};
    std::vector<std::string> names;
    for (const Slot& slot : kind.slots) {
        if (slot.name != "id") names.push_back(slot.name);
    }
    const TomlTable reads = table.table("read");
    const TomlTable writes = table.table("write");
    reads.allowOnly(names);
    writes.allowOnly(names);
    for (const Slot& slot : kind.slots) {
        mapping.reads.push_back(say(reads, slot.name, slot.type));
        mapping.writes.push_back(say(writes, slot.name, {}));
    }
    return mapping;
}

} // namespace

std::vector<ConceptMapping> parseMapping(std::string text, std::string fileName, const Ontology& ontology,
                                         const Translator& host) {
    const TomlTable root(std::move(text), std::move(fileName));
    root.checkFormat(1);
    root.allowOnly({"format", "concept"});
    const TomlTable all = root.table("concept");
    std::vector<ConceptMapping> mappings;
    for (const std::string& name : all.keys()) {
        const std::size_t kind = blaming(all, name, [&] { return ontology.conceptNamed(name); });
        mappings.push_back(readConceptMapping(all.table(name), kind, ontology.concepts[kind], host));
    }
    return mappings;
}

} // namespace fulcrum::rules
