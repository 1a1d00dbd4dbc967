#pragma once

#include "core/diagnostic.hpp"

#include "core/diagnostic.hpp"

#include <map>
#include <memory>
#include <optional>

namespace fulcrum {

struct DateTime {
    std::int64_t wallSeconds = 0;       ///< Since 1970, as a clock in its own zone reads.
    std::optional<int> offsetMinutes{}; ///< East of UTC, if it was given.
};

/// One table of a TOML file that a user wrote. Every fault is an InputError with the file, line and cause.
class TomlTable {
public:
    TomlTable(std::string text, std::string fileName);

    /// Refuses any other key, with the one that was probably meant.
    void allowOnly(const std::vector<std::string>& keys) const;
    /// Checks `format`, which is 1 when it is left out.
    void checkFormat(int newest) const;

    /// In the order that they were written.
    std::vector<std::string> keys() const;
    bool has(std::string_view key) const;
    bool isList(std::string_view key) const;

    /// Without `otherwise`, the key must be there.
    std::string text(std::string_view key, std::optional<std::string> otherwise = {}) const;
    /// Text as it is, or a number or a flag as text.
    std::string anyText(std::string_view key) const;
    double number(std::string_view key, double least, double most, std::optional<double> otherwise = {}) const;
    std::int64_t integer(std::string_view key, std::int64_t least, std::int64_t most,
                         std::optional<std::int64_t> otherwise = {}) const;
    bool flag(std::string_view key) const; ///< False when it is missing.
    /// A date alone means its last second.
    std::optional<DateTime> dateTime(std::string_view key) const;
    /// The first choice is the default.
    std::string choice(std::string_view key, const std::vector<std::string>& choices) const;

    /// These are empty when the key is missing.
    std::vector<std::string> texts(std::string_view key) const;
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// Of the key, or of the table if it lacks that.
    SourceLocation locationOf(std::string_view key) const;
    /// Placed there.
    [[noreturn]] void refuse(std::string_view key, std::string message, std::string hint = {}) const;

private:
    struct Document;

    TomlTable(std::shared_ptr<const Document> document, const void* table)
        : m_document(std::move(document)), m_table(table) {}

    template <class Value>
    Value valueOf(std::string_view key, std::optional<Value> otherwise, std::string_view kind) const;

    std::shared_ptr<const Document> m_document;
    const void* m_table; ///< A toml::table of the document, whose header is too heavy to include here.
};

/// A `key = "value"` line for each.
std::string toToml(const std::map<std::string, std::string>& entries);

} // namespace fulcrum
