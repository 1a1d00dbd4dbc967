#include "core/toml_table.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <chrono>
#include <sstream>

namespace fulcrum {
namespace {

const toml::table& asTable(const void* table) {
    return *static_cast<const toml::table*>(table);
}

toml::source_position positionOf(const toml::table& table, std::string_view key) {
    const auto entry = table.find(key);
    return entry == table.end() ? table.source().begin : entry->first.source().begin;
}

} // namespace

struct TomlTable::Document {
    std::string text;
    std::string fileName;
    toml::table root{};
    toml::table empty{};

    /// The rest of the text from there. toml++ counts columns in characters.
    std::string_view from(toml::source_position position) const {
        const std::vector<std::string_view> lines = split(text, "\n");
        if (position.line == 0 || position.line > lines.size()) return {};
        std::string_view rest = lines[position.line - 1];
        for (std::size_t column = 1; column < position.column && !rest.empty(); ++column) {
            do rest.remove_prefix(1);
            while (!rest.empty() && isContinuationByte(rest.front()));
        }
        return rest;
    }

    InputError errorAt(toml::source_position position, Diagnostic diagnostic) const {
        diagnostic.location = {fileName, static_cast<int>(position.line), static_cast<int>(position.column)};
        return InputError(diagnostic.quoting(text));
    }
};

TomlTable::TomlTable(std::string text, std::string fileName) {
    const auto document = std::make_shared<Document>(Document{std::move(text), std::move(fileName)});
    // toml++ bounds the nesting of brackets, but not that of a.dotted.key, and would overflow the stack.
    int line = 0;
    for (const std::string_view each : split(document->text, "\n")) {
        ++line;
        if (std::ranges::count(each, '.') <= 1000) continue;
        throw InputError(Diagnostic{"this line has more than 1,000 dots, which could nest keys too deeply",
                                    {document->fileName, line}});
    }
    try {
        document->root = toml::parse(document->text);
    } catch (const toml::parse_error& error) {
        const std::string_view rest = document->from(error.source().begin);
        const bool isStray = !rest.empty() && static_cast<unsigned char>(rest.front()) >= 0x80;
        throw document->errorAt(error.source().begin,
                                isStray ? describeStrayCharacter(rest) : Diagnostic{std::string(error.description())});
    }
    m_document = document;
    m_table = &document->root;
}

SourceLocation TomlTable::locationOf(std::string_view key) const {
    return m_document->errorAt(positionOf(asTable(m_table), key), {}).diagnostic().location;
}

void TomlTable::refuse(std::string_view key, std::string message, std::string hint) const {
    throw m_document->errorAt(positionOf(asTable(m_table), key),
                              {.message = std::move(message), .hint = std::move(hint)});
}

void TomlTable::allowOnly(const std::vector<std::string>& keys) const {
    for (const std::string& key : this->keys()) {
        if (std::ranges::find(keys, key) != keys.end()) continue;
        refuse(key, fmt::format("there is no setting '{}' here", key), suggestOrList(key, keys));
    }
}

void TomlTable::checkFormat(int newest) const {
    const std::int64_t format = integer("format", 1, 1'000'000, 1);
    if (format <= newest) return;
    refuse("format", fmt::format("this file has format {}, and this Fulcrum reads up to {}", format, newest),
           "update Fulcrum");
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<const toml::key*> sorted;
    for (const auto& entry : asTable(m_table)) sorted.push_back(&entry.first);
    std::ranges::sort(sorted,
                      [](const toml::key* a, const toml::key* b) { return a->source().begin < b->source().begin; });
    std::vector<std::string> keys;
    keys.reserve(sorted.size());
    for (const toml::key* key : sorted) keys.emplace_back(key->str());
    return keys;
}

bool TomlTable::has(std::string_view key) const {
    return asTable(m_table).contains(key);
}

template <class Value>
Value TomlTable::valueOf(std::string_view key, std::optional<Value> otherwise, std::string_view kind) const {
    const toml::node* node = asTable(m_table).get(key);
    if (!node && otherwise) return *otherwise;
    if (!node) refuse(key, fmt::format("'{}' is missing", key));
    const std::optional<Value> value = node->value<Value>();
    if (!value || node->is_boolean()) refuse(key, fmt::format("'{}' must be {}", key, kind));
    return *value;
}

std::string TomlTable::text(std::string_view key, std::optional<std::string> otherwise) const {
    return valueOf(key, std::move(otherwise), "text in quotes");
}

std::string TomlTable::anyText(std::string_view key) const {
    const auto value = asTable(m_table)[key];
    if (value.is_boolean()) return value.value_or(false) ? "true" : "false";
    return value.is_number() ? fmt::format("{}", value.value_or(0.0)) : text(key);
}

std::string toToml(const std::map<std::string, std::string>& entries) {
    toml::table table;
    for (const auto& [key, value] : entries) table.insert(key, value);
    std::ostringstream text;
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

double TomlTable::number(std::string_view key, double least, double most, std::optional<double> otherwise) const {
    const double value = valueOf(key, otherwise, "a number, without quotes");
    if (value >= least && value <= most) return value;
    refuse(key, fmt::format("'{}' must be from {} to {}", key, least, most));
}

std::int64_t TomlTable::integer(std::string_view key, std::int64_t least, std::int64_t most,
                                std::optional<std::int64_t> otherwise) const {
    const std::int64_t value = valueOf(key, otherwise, "a whole number, without quotes");
    if (value >= least && value <= most) return value;
    refuse(key, fmt::format("'{}' must be from {} to {}", key, withCommas(least), withCommas(most)));
}

bool TomlTable::flag(std::string_view key) const {
    const toml::node* node = asTable(m_table).get(key);
    if (node && !node->is_boolean()) refuse(key, fmt::format("'{}' must be true or false, without quotes", key));
    return node && node->as_boolean()->get();
}

std::optional<DateTime> TomlTable::dateTime(std::string_view key) const {
    const toml::node* node = asTable(m_table).get(key);
    if (!node) return std::nullopt;
    if (!node->is_date() && !node->is_date_time()) {
        refuse(key, fmt::format("'{}' must be a date or a time, without quotes", key),
               "write it like 2027-02-28T23:59:00");
    }
    const toml::date_time written =
        node->is_date() ? toml::date_time(node->as_date()->get(), toml::time{23, 59, 59}) : node->as_date_time()->get();
    using namespace std::chrono;
    const sys_days date = year(written.date.year) / written.date.month / written.date.day;
    const sys_seconds wall =
        date + hours(written.time.hour) + minutes(written.time.minute) + seconds(written.time.second);
    DateTime result{wall.time_since_epoch().count()};
    if (written.offset) result.offsetMinutes = written.offset->minutes;
    return result;
}

std::string TomlTable::choice(std::string_view key, const std::vector<std::string>& choices) const {
    std::string value = text(key, choices.front());
    if (std::ranges::find(choices, value) != choices.end()) return value;
    refuse(key, fmt::format("'{}' cannot be '{}'", key, value), suggestOrList(value, choices));
}

bool TomlTable::isList(std::string_view key) const {
    return asTable(m_table).get_as<toml::array>(key) != nullptr;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    if (!has(key)) return {};
    const toml::array* array = asTable(m_table).get_as<toml::array>(key);
    if (!array || (!array->empty() && !array->is_homogeneous(toml::node_type::string))) {
        refuse(key, fmt::format(R"('{}' must be a list of texts, such as ["a", "b"])", key));
    }
    std::vector<std::string> texts;
    for (const toml::node& node : *array) texts.push_back(node.as_string()->get());
    return texts;
}

TomlTable TomlTable::table(std::string_view key) const {
    const toml::table* inner = has(key) ? asTable(m_table).get_as<toml::table>(key) : &m_document->empty;
    if (!inner) refuse(key, fmt::format("'{0}' must be a table, under the heading [{0}]", key));
    return {m_document, inner};
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    if (!has(key)) return {};
    const toml::array* array = asTable(m_table).get_as<toml::array>(key);
    if (!array || !array->is_array_of_tables())
        refuse(key, fmt::format("write each '{0}' under a heading [[{0}]]", key));
    std::vector<TomlTable> tables;
    for (const toml::node& node : *array) tables.push_back({m_document, node.as_table()});
    return tables;
}

} // namespace fulcrum
