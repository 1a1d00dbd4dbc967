#include "lms/sheet.hpp"

#include "core/decode.hpp"
#include "core/diagnostic.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <csv.h>

#include <algorithm>
#include <optional>

namespace fulcrum::lms {
namespace {

using Rows = std::vector<Sheet::Row>;

/// Nothing if a quote is out of place.
std::optional<Rows> parseCsv(std::string_view text, char delimiter) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, delimiter);
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
    const auto onCell = [](void* cell, std::size_t length, void* rows) {
        static_cast<Rows*>(rows)->back().emplace_back(length > 0 ? static_cast<const char*>(cell) : "", length);
    };
    const auto onRow = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
    Rows rows(1);
    const bool isWhole = csv_parse(&parser, text.data(), text.size(), onCell, onRow, &rows) == text.size() &&
                         csv_fini(&parser, onCell, onRow, &rows) == 0;
    csv_free(&parser);
    rows.pop_back();
    return isWhole ? std::optional(std::move(rows)) : std::nullopt;
}

std::size_t widthOf(const Rows& rows) {
    std::size_t widest = 0;
    for (const Sheet::Row& row : rows) {
        // Numbers do not count, or decimal commas would look like columns.
        widest = std::max<std::size_t>(widest, std::ranges::count_if(row, [](const std::string& cell) {
                                           return !cell.empty() && cell.find_first_of("0123456789") != 0;
                                       }));
    }
    return widest;
}

} // namespace

Sheet Sheet::read(const std::filesystem::path& file) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    requireFile(file);
    std::string text = readBytes(file);
    if (text.starts_with("PK\x03\x04")) {
        throw InputError(Diagnostic{"this is a workbook or an archive", {file.string()}, "save the gradebook as CSV"});
    }
    // Cells stay bytes, so that a name in any code page comes back unchanged. UTF-16 alone cannot be split that way.
    if (text.find('\0') != std::string::npos) text = decodeText(text);

    Sheet sheet;
    if (text.starts_with(utf8Mark)) sheet.mark = utf8Mark;
    if (text.find("\r\n") != std::string::npos) sheet.lineEnd = "\r\n";
    text = replaced(text.substr(sheet.mark.size()), "\r\n", "\n");
    for (const char delimiter : {',', ';', '\t'}) {
        std::optional<Rows> rows = parseCsv(text, delimiter);
        if (!rows || widthOf(*rows) <= widthOf(sheet.rows)) continue;
        sheet.rows = std::move(*rows);
        sheet.delimiter = delimiter;
    }
    if (widthOf(sheet.rows) < 2) {
        throw InputError(Diagnostic{"this is not a table: it is empty, cut off, or has a quote out of place",
                                    {file.string()},
                                    "export it again, as CSV"});
    }
    return sheet;
}

std::string Sheet::bytes() const {
    std::string text = mark;
    const std::string special{delimiter, '"', '\r', '\n'};
    for (const Row& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != &row.front()) text += delimiter;
            text += cell.find_first_of(special) == std::string::npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
        }
        text += lineEnd;
    }
    return text;
}

} // namespace fulcrum::lms
