#include "textworld/player.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::textworld {

Player::Player(const std::filesystem::path& ontology, const std::filesystem::path& rules,
               const std::filesystem::path& mapping, std::ostream& output)
    : m_output(output), m_stage(output),
      m_session(rules::Ontology::parse(readText(ontology), ontology.string()), {readText(rules), rules.string()}),
      m_adapter(m_session,
                rules::parseMapping(readText(mapping), mapping.string(), m_session.ontology(),
                                    [this](const rules::Sentence& sentence) { return translate(sentence); })) {}

rules::Saying Player::translate(const rules::Sentence& sentence) {
    std::vector<std::variant<std::string, std::size_t>> parts; // Words, and the slots of placeholders.
    for (std::size_t piece = 0; piece < sentence.pieces.size(); ++piece) {
        for (const std::string& word : wordsIn(sentence.pieces[piece])) parts.emplace_back(word);
        if (piece < sentence.slots.size()) parts.emplace_back(sentence.slots[piece]);
    }
    if (parts.empty() || parts.front().index() != 0) throw InputError("a sentence starts with a verb");
    const std::string verb = std::get<std::string>(parts.front());
    parts.erase(parts.begin());
    Stage::checkVerb(verb, parts.size());
    return [this, verb, parts, result = sentence.result](const std::vector<rules::Value>& fact) {
        Stage::Arguments arguments;
        for (const auto& part : parts)
            arguments.push_back(part.index() == 0 ? std::get<std::string>(part) : fact[std::get<std::size_t>(part)]);
        const rules::Value value = m_stage.perform(verb, arguments);
        return result ? converted(value, *result) : value;
    };
}

void Player::tick() {
    m_adapter.step();
    m_output << printable(m_session.takeOutput());
    for (const rules::Fact& order : m_adapter.orders())
        m_output << fmt::format("tick {}: {}\n", m_stage.ticks() + 1, printable(m_session.ontology().describe(order)));
    m_stage.advance();
}

void Player::change(const std::vector<std::string>& given) {
    if (given.size() != 5) throw InputError("write it as: change CONCEPT ID SLOT VALUE");
    const std::size_t kind = m_session.ontology().conceptNamed(given[1]);
    const rules::Concept& shape = m_session.ontology().concepts[kind];
    std::optional<rules::Session::Known> known = m_session.find(kind, given[2]);
    if (!known) throw InputError(fmt::format("there is no {} '{}'", given[1], given[2]));
    const std::size_t slot = shape.slotNamed(given[3]);
    known->fact.values[slot] = converted(given[4], shape.slots[slot].type);
    m_session.replace(known->number, known->fact);
}

void Player::obey(std::string_view line) {
    line = trimmed(line);
    if (line.empty() || line.starts_with('#')) return;
    m_session.beginTurn();
    if (line.starts_with('(')) return void(m_output << indented(printable(m_session.evaluate(std::string(line))), ""));
    const std::vector<std::string> given = wordsIn(line);
    if (given[0] == "change") return change(given);
    if (given[0] == "tick") {
        const std::int64_t count = given.size() == 1 ? 1 : parseInteger(given[1]).value_or(-1);
        if (given.size() > 2 || count < 0 || count > 1'000'000)
            throw InputError("write it as: tick N, with N at most 1,000,000");
        for (std::int64_t each = 0; each < count; ++each) tick();
    } else if (given[0] == "facts") {
        for (std::size_t kind = 0; kind < m_session.ontology().concepts.size(); ++kind) {
            for (const auto& known : m_session.factsOf(kind))
                m_output << printable(m_session.ontology().describe(known.fact)) << '\n';
        }
    } else {
        const rules::Value value = m_stage.perform(given[0], {given.begin() + 1, given.end()});
        if (Stage::isQuestion(given[0])) m_stage.perform("say", {value});
    }
}

void Player::obeyFile(const std::filesystem::path& file) {
    const std::string text = readText(file);
    int number = 0;
    for (const std::string_view line : split(text, "\n")) {
        ++number;
        try {
            obey(line);
        } catch (const InputError& error) {
            Diagnostic placed = error.diagnostic();
            if (!placed.location.file.empty() && placed.location.file != "<typed>") throw;
            placed.location = {file.string(), number};
            throw InputError(placed.quoting(text));
        }
    }
}

bool Player::obeyAll(std::istream& input, std::ostream& errors) {
    bool isFaultless = true;
    for (std::vector<char> line(100'001); input.getline(line.data(), std::ssize(line));) {
        try {
            obey(line.data());
        } catch (const InputError& error) {
            errors << describe(error.diagnostic());
            isFaultless = false;
        }
    }
    if (!input.eof()) throw InputError("a line of commands has at most 100,000 bytes");
    return isFaultless;
}

} // namespace fulcrum::textworld
